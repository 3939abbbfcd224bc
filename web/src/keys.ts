// The keyboard, wherever the focus is and whatever the layout of the keys.

import type { App } from "./app.js";
import { element } from "./dom.js";
import type { Menu } from "./menu.js";

function destination(key: string, cell: number, size: number): number | undefined {
  const column = cell % size;
  const destinations: Partial<Record<string, number>> = {
    ArrowUp: cell - size,
    ArrowDown: cell + size,
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    Home: cell - column,
    End: cell - column + size - 1,
  };
  return destinations[key];
}

/** A digit's key is that digit, even where it needs Shift or Num Lock. A letter of another alphabet is its key's Latin one. */
function symbolOf({ key, code }: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return (/^\d$/.test(key) ? key : (digit ?? letter ?? (code === "NumpadDecimal" ? "." : key))).toUpperCase();
}

/** Shift makes a pencilmark, unless the digit needed it. On the numeric pad Windows hides Shift, and gives arrows. */
function isMark(event: KeyboardEvent): boolean {
  const isPad = event.code.startsWith("Numpad");
  if (/^\d$/.test(event.key)) return isPad && event.shiftKey;
  return event.shiftKey || (isPad && event.getModifierState("NumLock"));
}

/** Returns whether the key was used. */
function pressInGrid({ board, mode, layout }: App, event: KeyboardEvent, isOnControl: boolean): boolean {
  const symbol = symbolOf(event);
  const digit = layout.symbols.indexOf(symbol) + 1;
  const cell = isOnControl ? undefined : destination(event.key, board.selected, layout.size);
  if (mode.type && digit > 0) mode.type(digit, isMark(event));
  else if (mode.type && (["0", "."].includes(symbol) || (symbol === " " && !isOnControl))) mode.type(0, false);
  else if (mode.erase && ["BACKSPACE", "DELETE"].includes(symbol)) mode.erase(symbol === "BACKSPACE");
  else if (cell !== undefined) board.select(cell);
  else return !event.repeat || "NB".includes(symbol) ? (mode.shortcut?.(symbol) ?? false) : false;
  if (!isOnControl) board.focus();
  return true;
}

/** Returns whether the key was used. */
function press(app: App, menu: Menu, event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey || element("main").inert || !(target instanceof Element) || target.closest("dialog[open]")) return false;
  const symbol = symbolOf(event);
  if (symbol === "ESCAPE") {
    for (const work of [app.help, menu]) work.cancel();
    app.notices.clear();
  }
  if (!ctrlKey && !metaKey) return pressInGrid(app, event, target.matches("main :is(button, input), header button"));
  const isTravel = symbol === "Z" || symbol === "Y";
  if (isTravel) app.travel(symbol === "Y" || shiftKey ? 1 : -1);
  return isTravel;
}

export function connectKeys(app: App, menu: Menu): void {
  document.addEventListener("keydown", (event) => {
    if (press(app, menu, event)) event.preventDefault();
  });
  // A click on a button leaves the arrows and the space bar to the grid, so that mouse and keyboard can be mixed.
  element("main").addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    app.board.focus(false);
  });
}

// The keyboard, wherever the focus is and whatever the layout of the keys.

import type { App } from "./app.js";
import { element } from "./dom.js";
import type { Layer } from "./position.js";
import type { Job } from "./status.js";

/** Down and right. Home and End go all the way. */
const DIRECTIONS: Partial<Record<string, number[]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};
const ZOOMS: Partial<Record<string, -1 | 1>> = { "+": 1, "=": 1, "-": -1 };

/** A digit's key is that digit, even where it needs Shift or Num Lock. A letter of another alphabet is its key's Latin one. */
function symbolOf({ key, code }: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return (/^\d$/.test(key) ? key : (digit ?? letter ?? (code === "NumpadDecimal" ? "." : key))).toUpperCase();
}

/**
 * Ctrl makes a corner mark, and Shift a centre mark unless the digit needed it. On the numeric pad Windows hides Shift,
 * and gives arrows.
 */
function layerOf(event: KeyboardEvent): Layer | undefined {
  if (event.ctrlKey || event.metaKey) return "corners";
  const isPad = event.code.startsWith("Numpad");
  if (/^\d$/.test(event.key)) return isPad && event.shiftKey ? "marks" : undefined;
  return event.shiftKey || (isPad && event.getModifierState("NumLock")) ? "marks" : undefined;
}

/** With Shift the selection grows. For a diagonal step of a line, Ctrl and Shift pass a cell without taking it. */
function move({ selection, mode, zoom }: App, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const ahead = selection.ahead(mode.puzzle, DIRECTIONS[key] ?? []);
  const cell = ahead.at(key.startsWith("Arrow") ? 0 : -1) ?? selection.cursor;
  if (!shiftKey) selection.set([cell]);
  else if (ctrlKey || metaKey) selection.set([...selection.cells.slice(0, -1), cell]);
  else selection.extend(cell, mode.draws === "line");
  zoom.reveal(cell);
}

/** Returns whether the key was used. */
function pressInGrid(app: App, event: KeyboardEvent, isOnControl: boolean): boolean {
  const [{ mode, selection, zoom }, symbol] = [app, symbolOf(event)];
  const key = (mode.keys?.() ?? []).findIndex((it) => it.symbol === symbol) + 1;
  if (key > 0) mode.type?.(key, layerOf(event));
  else if (mode.type && (["0", "."].includes(symbol) || (symbol === " " && !isOnControl))) mode.type(0);
  else if (mode.erase && ["BACKSPACE", "DELETE"].includes(symbol)) mode.erase(symbol === "BACKSPACE");
  else if (DIRECTIONS[event.key] && !isOnControl) move(app, event);
  else if (symbol === "ENTER" && !isOnControl) mode.finishStroke?.(-1);
  else if (ZOOMS[symbol]) zoom.step(ZOOMS[symbol]);
  else return !event.repeat || "NB".includes(symbol) ? (mode.shortcut?.(symbol) ?? false) : false;
  if (key > 0) zoom.reveal(selection.cursor);
  if (!isOnControl) app.focusGrid(true);
  return true;
}

/** Returns whether the key was used. */
function press(app: App, fetching: Job, event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey || !(target instanceof Element) || target.closest("dialog[open], textarea")) return false;
  const symbol = symbolOf(event);
  if (symbol === "ESCAPE") {
    for (const work of [app.help, fetching]) work.cancel();
    app.notices.clear();
  }
  // A list takes letters to find its items.
  if (app.isEmpty || (target.matches("select") && !/^[\d.]$/.test(symbol))) return false;
  const isOnControl = target.matches("a, button, input, summary");
  const isForGrid = /^[1-9]$/.test(symbol) || (shiftKey && event.key.startsWith("Arrow"));
  if ((!ctrlKey && !metaKey) || isForGrid) return pressInGrid(app, event, isOnControl);
  if (symbol === "Z" || symbol === "Y") app.mode.travel?.(symbol === "Y" || shiftKey ? 1 : -1);
  else if (symbol === "A" && app.mode.takesSeveral) app.selection.set([...app.puzzle.allowed.keys()]);
  else return false;
  return true;
}

export function connectKeys(app: App, fetching: Job): void {
  document.addEventListener("keydown", (event) => {
    if (press(app, fetching, event)) event.preventDefault();
  });
  // A click on a button leaves the arrows and the space bar to the grid, so that mouse and keyboard can be mixed.
  element("main").addEventListener("mousedown", (event) => {
    if (app.isEmpty || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    app.focusGrid(false);
  });
}

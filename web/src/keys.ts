// The keyboard, and the keypad on the screen.

import type { App } from "./app.js";
import { button, create, element } from "./dom.js";
import { DIGITS, columnOf } from "./grid.js";

const BLANKS = ["0", ".", " ", "Delete"];

function destination(key: string, cell: number): number | undefined {
  const column = columnOf(cell);
  const destinations: Partial<Record<string, number>> = {
    ArrowUp: cell - 9,
    ArrowDown: cell + 9,
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < 8 ? cell + 1 : cell,
    Home: cell - column,
    End: cell - column + 8,
  };
  return destinations[key];
}

/** Returns whether the key was used. */
function pressInGrid({ board, mode }: App, { key, code, shiftKey }: KeyboardEvent): boolean {
  const cell = destination(key, board.selected);
  if (cell !== undefined) board.select(cell);
  // The character decides before the key's place does, since some layouts need Shift for a digit.
  else if (/^[1-9]$/.test(key)) mode.type?.(Number(key), false);
  else if (BLANKS.includes(key)) mode.type?.(0, false);
  else if (shiftKey && /^Digit[1-9]$/.test(code)) mode.type?.(Number(code.at(-1)), true);
  else if (key === "Backspace") mode.backspace?.();
  else return mode.shortcut?.(key.toLowerCase()) ?? false;
  return true;
}

/** Returns whether the key was used. */
function press(app: App, event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = event.key.toLowerCase();
  if (key === "escape") {
    app.status.clear();
    return app.mode.shortcut?.(key) ?? false;
  }
  if (altKey || target instanceof HTMLTextAreaElement) return false;
  if (ctrlKey || metaKey) {
    const isTravel = key === "z" || key === "y";
    if (isTravel) app.travel(key === "y" || shiftKey ? 1 : -1);
    return isTravel;
  }
  return target instanceof Node && app.board.grid.contains(target) && pressInGrid(app, event);
}

export function connectKeys(app: App): void {
  document.addEventListener("keydown", (event) => {
    if (press(app, event)) event.preventDefault();
  });
  for (const digit of DIGITS) {
    const key = create("button", "", String(digit));
    key.addEventListener("click", () => app.mode.type?.(digit, false));
    element("digits").append(key);
  }
  button("erase", () => app.mode.type?.(0, false));
  // A click on the keypad leaves the focus in the grid, so that mouse and keyboard can be mixed.
  element("keypad").addEventListener("mousedown", (event) => event.preventDefault());
}

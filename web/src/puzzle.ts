import { ALL, CELLS, DIGITS, type Digits, type Masks, loneDigit, maskOf } from "./grid.js";

/** What each cell may hold: one digit for a given and all for a blank. A pencilmark puzzle has other sets too. */
export type Puzzle = Masks;

export const EMPTY: Puzzle = CELLS.map(() => ALL);

export const givensOf = (puzzle: Puzzle): Digits => puzzle.map(loneDigit);
export const isEmpty = (puzzle: Puzzle): boolean => puzzle.every((mask) => mask === ALL);
export const hasPencilmarks = (puzzle: Puzzle): boolean => puzzle.some((mask) => mask !== ALL && !loneDigit(mask));

/** 81 symbols, or 729 for pencilmarks. Blanks are zeros, because mail and chat programs cut final dots off a link. */
export function toLine(puzzle: Puzzle): string {
  if (!hasPencilmarks(puzzle)) return givensOf(puzzle).join("");
  return puzzle.flatMap((mask) => DIGITS.map((digit) => (mask & maskOf(digit) ? digit : 0))).join("");
}

/** From a line that the engine wrote. */
export function fromLine(line: string): Puzzle {
  const masks = Array.from(line, (symbol) => maskOf(Number(symbol) || 0));
  if (masks.length === CELLS.length) return masks.map((mask) => mask || ALL);
  return CELLS.map((cell) => masks.slice(9 * cell, 9 * cell + 9).reduce((all, mask) => all | mask));
}

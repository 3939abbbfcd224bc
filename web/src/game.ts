// A puzzle with what has been written on it, and the ways to write. A change makes a new game, so undo is a list.
//
// Only the player changes pencilmarks. A digit hides those that it rules out, so they are back when it is erased.

import type { Layout, Step } from "./ninefold/index.js";
import { type Digits, type Masks, hasPencilmarks, loneDigit, maskOf, maskOfAll, seenFrom } from "./puzzle.js";

export interface Game {
  /** What the puzzle allows in each cell. */
  readonly allowed: Masks;
  /** The givens and the entries. */
  readonly digits: Digits;
  readonly marks: Masks;
  /** Whether the marks began as every candidate, so that one that is missing has been struck out. */
  readonly isMarkedInFull: boolean;
}

export function start(layout: Layout, allowed: Masks = layout.allowed.map(maskOfAll)): Game {
  const game = { allowed, digits: allowed.map(loneDigit), marks: allowed.map(() => 0), isMarkedInFull: false };
  return hasPencilmarks(layout, allowed) ? markAll(game) : game;
}

export const markAll = (game: Game): Game => ({ ...game, marks: game.allowed, isMarkedInFull: true });

export function visibleMarks(layout: Layout, { digits, marks }: Game): Masks {
  return marks.map((mask, cell) => (digits[cell] ? 0 : mask & ~seenFrom(layout, cell, digits)));
}

export function place(game: Game, cell: number, digit: number): Game {
  return { ...game, digits: game.digits.with(cell, digit) };
}

/** The entries and marks of the other cells stay. */
export function setAllowed(game: Game, cell: number, mask: number): Game {
  const marks = game.marks.with(cell, game.isMarkedInFull ? mask : 0);
  return { ...place(game, cell, loneDigit(mask)), allowed: game.allowed.with(cell, mask), marks };
}

/** Takes out the cell's digit, or else its pencilmarks, which are then no longer a full list. */
export function erase(game: Game, cell: number): Game {
  return game.digits[cell] ? place(game, cell, 0) : { ...game, marks: game.marks.with(cell, 0), isMarkedInFull: false };
}

export function toggleMark(game: Game, cell: number, digit: number): Game {
  return { ...game, marks: game.marks.with(cell, game.marks[cell] ^ maskOf(digit)) };
}

export function applyStep(game: Game, step: Step): Game {
  const marks = [...game.marks];
  for (const { cell, digit } of step.removals) marks[cell] &= ~maskOf(digit);
  return step.placements.reduce<Game>((before, { cell, digit }) => place(before, cell, digit), { ...game, marks });
}

/** The position before each step, and after the last, with the candidates that the engine reasoned from. */
export function positionsOf(game: Game, pencilmarks: number[][], steps: Step[]): Game[] {
  const positions = [{ ...game, marks: pencilmarks.map(maskOfAll) } as Game];
  steps.forEach((step, at) => positions.push(applyStep(positions[at], step)));
  return positions;
}

export function hasProgress({ allowed, digits, marks }: Game): boolean {
  const isWritten = (cell: number): boolean => digits[cell] > 0 || (marks[cell] > 0 && marks[cell] !== allowed[cell]);
  return allowed.some((mask, cell) => !loneDigit(mask) && isWritten(cell));
}

// A puzzle with what has been written on it, and the ways to write. A change makes a new game, so undo is a list.

import { ALL, CELLS, type Digits, type Masks, PEERS, clashes, loneDigit, maskOf, seenFrom } from "./grid.js";
import type { Step } from "./protocol.js";
import { type Puzzle, givensOf, hasPencilmarks } from "./puzzle.js";

export interface Game {
  readonly puzzle: Puzzle;
  /** The givens and the entries. */
  readonly digits: Digits;
  /** A filled cell keeps its pencilmarks, for when it is erased. */
  readonly marks: Masks;
}

export function start(puzzle: Puzzle): Game {
  const game = { puzzle, digits: givensOf(puzzle), marks: CELLS.map(() => 0) };
  return hasPencilmarks(puzzle) ? markAll(game) : game;
}

/** Pencils in each of `allowed` that no peer holds. */
export function markAll(game: Game, allowed: Masks = game.puzzle): Game {
  return { ...game, marks: allowed.map((mask, cell) => (game.digits[cell] ? 0 : mask & ~seenFrom(cell, game.digits))) };
}

/** The digit leaves the pencilmarks of the cell's peers. */
export function place(game: Game, cell: number, digit: number): Game {
  const marks = game.marks.map((mask, other) => (PEERS[cell].includes(other) ? mask & ~maskOf(digit) : mask));
  return { ...game, digits: game.digits.with(cell, digit), marks };
}

/** Takes out the cell's digit, or else its pencilmarks. */
export function erase(game: Game, cell: number): Game {
  return game.digits[cell] ? place(game, cell, 0) : { ...game, marks: game.marks.with(cell, 0) };
}

export function toggleMark(game: Game, cell: number, digit: number): Game {
  return { ...game, marks: game.marks.with(cell, game.marks[cell] ^ maskOf(digit)) };
}

export function applyStep(game: Game, step: Step): Game {
  const marks = [...game.marks];
  for (const { cell, digit } of step.removals) marks[cell] &= ~maskOf(digit);
  return step.placements.reduce<Game>((before, { cell, digit }) => place(before, cell, digit), { ...game, marks });
}

export function isSolved({ puzzle, digits }: Game): boolean {
  return CELLS.every((cell) => puzzle[cell] & maskOf(digits[cell]) && !clashes(cell, digits));
}

/** The position to ask a hint for, and the same as the engine will understand it. */
export function positionForHint(game: Game): { position: Masks; understood: Game } {
  // Pencilmarks in only some cells are a player's notes, and rule nothing out.
  const isFullyMarked = CELLS.every((cell) => game.digits[cell] || game.marks[cell]);
  // The engine takes a lone candidate for a placed digit. Adding the peers' digits, which it removes, prevents that.
  const open = (cell: number): number => (isFullyMarked ? game.marks[cell] | seenFrom(cell, game.digits) : ALL);
  const position = CELLS.map((cell) => maskOf(game.digits[cell]) || open(cell));
  const allowed = position.map((mask, cell) => mask & game.puzzle[cell]);
  return { position, understood: markAll({ ...game, digits: allowed.map(loneDigit) }, allowed) };
}

/** Where an explanation begins. Among pencilmarks, a lone candidate that a peer shares is placed by a step. */
export function startOfExplanation(puzzle: Puzzle): Game {
  const isPencilled = hasPencilmarks(puzzle);
  const isOpen = (cell: number): boolean => isPencilled && PEERS[cell].some((peer) => puzzle[peer] & puzzle[cell]);
  return markAll({ ...start(puzzle), digits: givensOf(puzzle).map((digit, cell) => (isOpen(cell) ? 0 : digit)) });
}

// What stands in a puzzle's cells, and the ways to write there. A change makes a new position, so undo is a list.
//
// Only the player changes pencilmarks. A digit hides those that it rules out, so they are back when it is erased.

import type { Step } from "ninefold";
import { type Digits, type Masks, type Puzzle, anyDigit, givensOf, loneDigit, maskOf, seenFrom } from "./puzzle.js";

export interface Position {
  /** The givens and the entries. */
  readonly digits: Digits;
  /** The centre marks, which hints take for candidates. */
  readonly marks: Masks;
  readonly corners: Masks;
  readonly colours: Masks;
  /** Whether the marks began as every candidate, so that one that is missing has been struck out. */
  readonly isMarkedInFull: boolean;
}

export const LAYERS = ["digits", "marks", "corners", "colours"] as const;
export type Layer = (typeof LAYERS)[number];

export function positionOf(digits: Digits): Position {
  const none = digits.map(() => 0);
  return { digits, marks: none, corners: none, colours: none, isMarkedInFull: false };
}

/** The candidates that a puzzle states are pencilled in. If most cells have some, so are all. */
export function start(puzzle: Puzzle): Position {
  const position = positionOf(givensOf(puzzle));
  const marks = puzzle.allowed.map((mask) => (loneDigit(mask) || mask === anyDigit(puzzle) ? 0 : mask));
  const isMostly = 2 * marks.filter(Boolean).length > position.digits.filter((digit) => !digit).length;
  return isMostly ? withAllMarks(position, puzzle.allowed) : { ...position, marks };
}

export const withAllMarks = (position: Position, marks: Masks): Position => ({
  ...position,
  marks,
  isMarkedInFull: true,
});

/** The givens stay as they are. */
export function withEntries(puzzle: Puzzle, position: Position, entries: Digits): Position {
  return { ...position, digits: givensOf(puzzle).map((given, cell) => given || entries[cell]) };
}

export function visibleMarks(puzzle: Puzzle, position: Position, layer: "marks" | "corners" = "marks"): Masks {
  const { digits } = position;
  return position[layer].map((mask, cell) => (digits[cell] || !mask ? 0 : mask & ~seenFrom(puzzle, cell, digits)));
}

export function changedCells(before: Position, after: Position): number[] {
  return [...after.digits.keys()].filter((cell) => LAYERS.some((layer) => before[layer][cell] !== after[layer][cell]));
}

function update(position: Position, layer: Layer, cells: number[], change: (value: number) => number): Position {
  return { ...position, [layer]: position[layer].map((value, cell) => (cells.includes(cell) ? change(value) : value)) };
}

/** A mark or a colour is added to all the cells that can take it, or taken from them if they all have it. */
export function write(puzzle: Puzzle, position: Position, layer: Layer, selection: number[], digit: number): Position {
  const { digits } = position;
  const mask = maskOf(digit);
  const cells = selection.filter((cell) => {
    if (layer === "colours") return true;
    if (layer === "digits") return !loneDigit(puzzle.allowed[cell]);
    return !digits[cell] && !(seenFrom(puzzle, cell, digits) & mask);
  });
  if (layer === "digits") return update(position, layer, cells, () => digit);
  const allHaveIt = cells.every((cell) => position[layer][cell] & mask);
  return update(position, layer, cells, (value) => (allHaveIt ? value & ~mask : value | mask));
}

/** Empties one layer of the cells: `first` if it shows anything there, or else the topmost that does. */
export function erase(puzzle: Puzzle, position: Position, first: Layer, selection: number[]): Position {
  for (const layer of [first, ...LAYERS]) {
    const isInReach = (cell: number): boolean =>
      layer === "colours" || (layer === "digits" ? !loneDigit(puzzle.allowed[cell]) : !position.digits[cell]);
    const cells = selection.filter((cell) => position[layer][cell] && isInReach(cell));
    const isMarkedInFull = position.isMarkedInFull && layer !== "marks";
    if (cells.length > 0) return { ...update(position, layer, cells, () => 0), isMarkedInFull };
  }
  return position;
}

export function applyStep(position: Position, step: Step): Position {
  const [digits, marks, corners] = [[...position.digits], [...position.marks], [...position.corners]];
  for (const { cell, digit } of step.placements) digits[cell] = digit;
  for (const { cell, digit } of step.removals) {
    marks[cell] &= ~maskOf(digit);
    corners[cell] &= ~maskOf(digit);
  }
  return { ...position, digits, marks, corners };
}

/** The position before each step, and after the last, with the candidates that the engine reasoned from. */
export function positionsOf(digits: Digits, candidates: Masks, steps: Step[]): Position[] {
  const positions = [withAllMarks(positionOf(digits), candidates)];
  steps.forEach((step, at) => positions.push(applyStep(positions[at], step)));
  return positions;
}

// Where pencilmarks stand in a cell. Lengths are in hundredths of a cell.

import type { Candidate } from "ninefold";
import type { Puzzle } from "../puzzle.js";

export type Point = readonly [x: number, y: number];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The width of a digit, and the height of a line of them, for a type size of 1. */
const [DIGIT_WIDTH, LINE_HEIGHT] = [0.66, 0.92];
const LARGEST_TYPE = 34;

/** The width and the height that the cell's clues leave free. */
function freeIn({ room }: Puzzle, cell: number): Point {
  const [left, top, right, bottom] = room[cell];
  return [100 - left - right, 100 - top - bottom];
}

/** Where each digit has a place of its own: the places in one row, and the rows. */
export function marksAcross(size: number): [columns: number, rows: number] {
  const columns = Math.ceil(Math.sqrt(size));
  return [columns, Math.ceil(size / columns)];
}

/** The largest type in which so many columns and rows of marks fit a cell. */
export function typeSize(puzzle: Puzzle, cell: number, columns: number, rows: number): number {
  const [width, height] = freeIn(puzzle, cell);
  return Math.min(LARGEST_TYPE, width / columns / DIGIT_WIDTH, height / rows / LINE_HEIGHT);
}

/** The middle of a candidate's own place, from the top left of the grid. */
export function placeOf(puzzle: Puzzle, { cell, digit }: Candidate): Point {
  const [[row, column], [left, top], [width, height]] = [puzzle.places[cell], puzzle.room[cell], freeIn(puzzle, cell)];
  const [columns, rows] = marksAcross(puzzle.size);
  return [
    100 * column + left + (width * (((digit - 1) % columns) + 0.5)) / columns,
    100 * row + top + (height * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
  ];
}

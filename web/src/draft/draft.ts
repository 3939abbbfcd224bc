// A puzzle that is being typed or drawn. It is no game, and has no entries but those that a picture showed.

import type { Constraint, PuzzleRecord } from "ninefold";
import { type Digits, type Masks, type Puzzle, anyDigit, loneDigit, maskOf } from "../puzzle.js";

export interface Photo {
  /** The grid, cut out and made square, as a `data:` address. */
  image: string;
  /** Why the reader is unsure, if it is. */
  message?: string;
  entries: Digits;
  doubtful: number[];
}

export interface Draft {
  /** The board, the setter's texts, and every rule as one of `constraints`. Its cells are blank. */
  rules: PuzzleRecord;
  allowed: Masks;
  /** For each cell its region from 1, or 0 while it has none. */
  regions?: number[];
  photo?: Photo;
}

/** Its digits, its cells, and what else its record says. */
type Board = [size: number, cells: number, keys?: Partial<PuzzleRecord>];

function square(size: number): [string, Board] {
  return [`${size}×${size}`, [size, size * size, size === 5 || size === 7 ? { box: "none" } : {}]];
}

export const BOARDS = new Map<string, Board>([
  ...[4, 5, 6, 7, 8, 9, 10, 12, 16, 25].map(square),
  ["Samurai", [9, 369, { layout: "samurai" }]],
  ["Twodoku", [9, 153, { layout: "twodoku" }]],
  ["Butterfly", [9, 144, { layout: "butterfly" }]],
  ["Flower", [9, 189, { layout: "flower" }]],
  ["Sohei", [9, 288, { layout: "sohei" }]],
  ["Windmill", [9, 333, { layout: "windmill" }]],
]);

export function blankDraft(board: string): Draft {
  const [size, cells, keys] = BOARDS.get(board) ?? [9, 81];
  const rules: PuzzleRecord = { puzzle: ".".repeat(cells), symbols: "digits", ...keys };
  return { rules, allowed: Array<number>(cells).fill(anyDigit({ size })) };
}

export function boardOf({ rules, allowed }: Draft): string {
  const fits = ([, [, cells, keys]]: [string, Board]): boolean =>
    cells === allowed.length && keys?.layout === rules.layout && !rules.shape && !rules.grids;
  return [...BOARDS].find(fits)?.[0] ?? "";
}

export function draftOf({ record, allowed, houses, size }: Puzzle): Draft {
  const { variants = [], cages = [], constraints = [], regions, ...rest } = record;
  const clues = [
    ...variants.map((type) => ({ type })),
    ...cages.map(({ cells, sum }) => ({ type: "cage", cells, value: sum })),
    ...constraints.filter(({ type }) => type !== "candidates"),
  ];
  const areas = houses.filter(({ name }) => name.startsWith("region"));
  const regionOf = (cell: number): number => 1 + areas.findIndex(({ cells }) => cells.includes(cell));
  const rules = { ...rest, puzzle: ".".repeat(allowed.length) };
  // Only a square grid's regions can be drawn anew.
  if (allowed.length !== size ** 2) return withClues({ rules: { ...rules, regions }, allowed }, clues);
  return withClues({ rules, allowed, regions: regions ? allowed.map((_, cell) => regionOf(cell)) : undefined }, clues);
}

export const cluesOf = ({ rules }: Draft): Constraint[] => rules.constraints ?? [];

export function withClues(draft: Draft, clues: Constraint[]): Draft {
  return { ...draft, rules: { ...draft.rules, constraints: clues.length > 0 ? clues : undefined } };
}

/** How many regions are still to be drawn, or have the wrong number of cells. */
export function unfinishedRegions({ regions }: Draft): number {
  if (!regions) return 0;
  const numbers = Array.from({ length: Math.sqrt(regions.length) }, (_, at) => at + 1);
  return numbers.filter((number) => regions.filter((it) => it === number).length !== numbers.length).length;
}

/** The draft without its givens, as the engine takes it. Until its regions are finished it has none, and no boxes. */
export function rulesOf(draft: Draft): PuzzleRecord {
  const { rules, regions } = draft;
  if (!regions) return rules;
  return unfinishedRegions(draft) > 0 ? { ...rules, box: "none" } : { ...rules, box: undefined, regions };
}

export function isWrittenOn(draft: Draft): boolean {
  const { rules, allowed, regions, photo } = draft;
  const hasGivens = allowed.some((mask) => mask !== allowed[0] || loneDigit(mask));
  return hasGivens || Boolean(rules.constraints ?? regions ?? photo ?? rules.title ?? rules.author ?? rules.rules);
}

export const isPlayable = (draft: Draft): boolean => isWrittenOn(draft) && unfinishedRegions(draft) === 0;

/** Whoever writes in a cell has looked at it, so it is no longer in doubt. */
export function withCell(draft: Draft, puzzle: Puzzle, cell: number, given: number, entry = 0): Draft {
  const allowed = draft.allowed.with(cell, maskOf(given) || anyDigit(puzzle));
  if (!draft.photo) return { ...draft, allowed };
  const { entries, doubtful } = draft.photo;
  const photo = { ...draft.photo, entries: entries.with(cell, entry), doubtful: doubtful.filter((it) => it !== cell) };
  return { ...draft, allowed, photo };
}

/** A digit is a given, unless it mends a picture's entry. Where the givens are sure, an unread cell is such an entry. */
export function withDigit(draft: Draft, puzzle: Puzzle, cell: number, digit: number): Draft {
  const { entries = [], doubtful = [], message } = draft.photo ?? {};
  const isEntry = entries[cell] || (doubtful.includes(cell) && !message && !loneDigit(draft.allowed[cell]));
  return isEntry ? withCell(draft, puzzle, cell, 0, digit) : withCell(draft, puzzle, cell, digit);
}

// A puzzle as the page holds it: the library's layout for its size and rules, and what each cell may hold.

import type { Layout, PuzzleRecord } from "./ninefold/index.js";

/** For each cell its digit, or 0. */
export type Digits = readonly number[];
/** For each cell a set of digits, with bit 0 for the digit 1. */
export type Masks = readonly number[];

/** The blank, 0, is the empty set. */
export const maskOf = (digit: number): number => (1 << digit) >> 1;
export const maskOfAll = (digits: readonly number[]): number => digits.reduce((all, it) => all | maskOf(it), 0);
/** 0 unless the set has exactly one member. */
export const loneDigit = (mask: number): number => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask));
export const anyDigit = ({ size }: Layout): number => 2 ** size - 1;

export function digitsIn(mask: number): number[] {
  return Array.from({ length: 32 - Math.clz32(mask) }, (_, at) => at + 1).filter((digit) => mask & maskOf(digit));
}

/** The digits that are placed in a cell's peers. */
export function seenFrom({ peers }: Layout, cell: number, digits: Digits): number {
  return peers[cell].reduce((seen, peer) => seen | maskOf(digits[peer]), 0);
}

/** A cell has one digit if it is a given, and all if it is a blank. A pencilmark puzzle has other sets too. */
export function hasPencilmarks(layout: Layout, allowed: Masks): boolean {
  return allowed.some((mask) => mask !== anyDigit(layout) && !loneDigit(mask));
}

export const isEmpty = (layout: Layout, allowed: Masks): boolean =>
  isClassic(layout) && allowed.every((mask) => mask === anyDigit(layout));

export function isClassic({ size, rules, record }: Layout): boolean {
  const hasUsualBoxes = !record.regions && !record.box;
  return size === 9 && rules.length === 0 && hasUsualBoxes && !record.imported_with && record.symbols === "digits";
}

/** The layout's rules with these digits. An empty cell is held to its `candidates`, where those are not all. */
export function recordOf(layout: Layout, digits: Digits, candidates: Masks): PuzzleRecord {
  const { record, symbols } = layout;
  const isNarrowed = (cell: number): boolean => !digits[cell] && candidates[cell] !== anyDigit(layout);
  const narrowed = [...digits.keys()].filter(isNarrowed);
  const constraints = [
    ...(record.constraints ?? []).filter(({ type }) => type !== "candidates"),
    ...narrowed.map((cell) => ({ type: "candidates", cells: [cell], digits: digitsIn(candidates[cell]) })),
  ];
  const puzzle = digits.map((digit) => symbols[digit - 1] ?? ".").join("");
  return { ...record, puzzle, constraints: constraints.length > 0 ? constraints : undefined };
}

/**
 * The puzzle as text, for the engine, for links and for storage: a record, or for a classic puzzle 81 digits, or 729
 * for pencilmarks. Blanks there are zeros, because mail and chat programs cut final dots off a link.
 */
export function textOf(layout: Layout, allowed: Masks): string {
  const givens = allowed.map(loneDigit);
  if (!isClassic(layout)) return JSON.stringify(recordOf(layout, givens, allowed));
  if (!hasPencilmarks(layout, allowed)) return givens.join("");
  return allowed.flatMap((mask) => layout.symbols.map((symbol, at) => (mask & (1 << at) ? symbol : 0))).join("");
}

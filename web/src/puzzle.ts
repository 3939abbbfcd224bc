// A puzzle as the page holds it. Here digits count from 1 for the lowest, even where the puzzle has 0 to 8.

import type { Layout, PuzzleRecord, SetterText } from "ninefold";

/** For each cell its digit, or 0. */
export type Digits = readonly number[];
/** For each cell a set of digits, with bit 0 for the digit 1. */
export type Masks = readonly number[];

export interface Puzzle extends Omit<Layout, "allowed" | "givens" | "clashing" | "messages"> {
  /** A cell has one digit if it is a given, and all if it is a blank. A pencilmark puzzle has other sets too. */
  readonly allowed: Masks;
  /** For the engine, for links and for storage. */
  readonly text: string;
}

type WithRecord = Pick<Layout, "record">;

/** The blank, 0, is the empty set. */
export const maskOf = (digit: number): number => (1 << digit) >> 1;
/** 0 unless the set has exactly one member. */
export const loneDigit = (mask: number): number => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask));
export const anyDigit = ({ size }: Pick<Layout, "size">): number => 2 ** size - 1;

export function digitsIn(mask: number): number[] {
  return Array.from({ length: 32 - Math.clz32(mask) }, (_, at) => at + 1).filter((digit) => mask & maskOf(digit));
}

/** What the engine's digits are above the page's. */
const offset = ({ record }: WithRecord): number => (record.digits?.[0] ?? 1) - 1;

/** From the engine's lists of digits. */
export function masksOf(puzzle: WithRecord, lists: number[][]): Masks {
  return lists.map((digits) => digits.reduce((mask, digit) => mask | maskOf(digit - offset(puzzle)), 0));
}

export const engineDigits = (puzzle: WithRecord, mask: number): number[] =>
  digitsIn(mask).map((digit) => digit + offset(puzzle));

/** An answer of the engine, with the page's digits in its candidates. */
export function inPageDigits<Answer>(puzzle: WithRecord, answer: Answer): Answer {
  if (offset(puzzle) === 0) return answer;
  const shift = (key: string, value: unknown): unknown => (key === "digit" ? Number(value) - offset(puzzle) : value);
  return JSON.parse(JSON.stringify(answer), shift) as Answer;
}

/** From a line in the puzzle's symbols, as the engine writes a solution. */
export const digitsOfLine = ({ symbols }: Puzzle, line: string): Digits =>
  Array.from(line, (symbol) => symbols.indexOf(symbol) + 1);

/** From a record's `entries` or stored `solution`, where A is 10 whatever the symbols are. */
export const digitsOfField = (puzzle: WithRecord, line: string): Digits =>
  Array.from(line, (symbol) => parseInt(symbol, 36) - offset(puzzle) || 0);

/** The digits that are placed in a cell's peers. */
export function seenFrom({ peers }: Puzzle, cell: number, digits: Digits): number {
  return peers[cell].reduce((seen, peer) => seen | maskOf(digits[peer]), 0);
}

export const setterSaid = ({ record }: WithRecord, key: SetterText): string =>
  record.imported_with?.[key] ?? record[key] ?? "";

export const givensOf = ({ allowed }: Puzzle): Digits => allowed.map(loneDigit);

export const cellAt = ({ places }: Puzzle, row: number, column: number): number =>
  places.findIndex((place) => place[0] === row && place[1] === column);

/** The rows and columns of its picture. */
export const extentOf = ({ places }: Puzzle): number[] =>
  [0, 1].map((axis) => 1 + Math.max(...places.map((place) => place[axis])));

export const isBlankClassic = ({ text }: Puzzle): boolean => /^0{81}$/.test(text);

export function puzzleOf(layout: Layout): Puzzle {
  const record: PuzzleRecord & { doubtful?: unknown } = { ...layout.record, entries: undefined, doubtful: undefined };
  // Only another program's solution says what its rules may not. Any other would be taken for a claim to test.
  if (!record.imported_with) record.solution = undefined;
  return withAllowed({ ...layout, record }, masksOf(layout, layout.allowed));
}

/** The same board and rules, with other givens. */
export function withAllowed(base: Omit<Puzzle, "allowed" | "text">, allowed: Masks): Puzzle {
  const narrowed = [...allowed.keys()].filter((cell) => !loneDigit(allowed[cell]) && allowed[cell] !== anyDigit(base));
  const rules = (base.record.constraints ?? []).filter(({ type }) => type !== "candidates");
  const marks = narrowed.map((it) => ({ type: "candidates", cells: [it], digits: engineDigits(base, allowed[it]) }));
  const line = allowed.map((mask) => base.symbols[loneDigit(mask) - 1] ?? ".").join("");
  const constraints = [...rules, ...marks];
  const record = { ...base.record, puzzle: line, constraints: constraints.length > 0 ? constraints : undefined };
  const keys = Object.entries(base.record).flatMap(([key, value]) => (value && key !== "constraints" ? [key] : []));
  const isClassic = allowed.length === 81 && keys.length === 2 && rules.length === 0 && record.symbols === "digits";
  return {
    ...base,
    record,
    allowed,
    text: isClassic ? classicText(allowed, marks.length > 0) : JSON.stringify(record),
  };
}

/** Blanks are zeros, because mail and chat programs cut final dots off a link. */
function classicText(allowed: Masks, hasPencilmarks: boolean): string {
  if (!hasPencilmarks) return allowed.map(loneDigit).join("");
  return allowed.flatMap((mask) => Array.from({ length: 9 }, (_, at) => (mask & (1 << at) ? at + 1 : 0))).join("");
}

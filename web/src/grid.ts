// The shape of the classic grid, as far as drawing and pencilmarks need it.

/** For each cell its digit, or 0. */
export type Digits = readonly number[];
/** For each cell a set of digits, with bit 0 for the digit 1. */
export type Masks = readonly number[];

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL = 0x1ff;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

/** In the engine's words. */
export function housesOf(cell: number): string[] {
  return [`row ${rowOf(cell) + 1}`, `column ${columnOf(cell) + 1}`, `box ${boxOf(cell) + 1}`];
}

export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && [rowOf, columnOf, boxOf].some((house) => house(cell) === house(other))),
);

/** The blank, 0, is the empty set. */
export const maskOf = (digit: number): number => (1 << digit) >> 1;
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => mask & maskOf(digit));
/** 0 unless the set has exactly one member. */
export const loneDigit = (mask: number): number => DIGITS.find((digit) => mask === maskOf(digit)) ?? 0;

/** The digits that are placed in a cell's peers. */
export function seenFrom(cell: number, digits: Digits): number {
  return PEERS[cell].reduce((seen, peer) => seen | maskOf(digits[peer]), 0);
}

export function clashes(cell: number, digits: Digits): boolean {
  return (maskOf(digits[cell]) & seenFrom(cell, digits)) !== 0;
}

// What the build has worked out, so that a classic puzzle is on show before the engine has loaded.

import type { Layout } from "ninefold";
import { type Puzzle, maskOf, puzzleOf, withAllowed } from "./puzzle.js";

declare const BUILT_IN: { classic: Layout; daily: string[] };

const MILLISECONDS_A_DAY = 86_400_000;

export const BLANK = puzzleOf(BUILT_IN.classic);

/** The puzzle, if the text is a plain line of 81 cells. */
export function classicPuzzle(text: string): Puzzle | undefined {
  if (!/^[\d.]{81}$/.test(text)) return undefined;
  return withAllowed(
    BLANK,
    BLANK.allowed.map((all, cell) => maskOf(Number(text[cell]) || 0) || all),
  );
}

/** It changes at the user's midnight. When the list starts again, the digits are renamed. */
export function puzzleOfTheDay(): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLISECONDS_A_DAY;
  const round = Math.floor(day / BUILT_IN.daily.length);
  const line = BUILT_IN.daily[day - round * BUILT_IN.daily.length];
  return line.replace(/\d/g, (digit) => String(((Number(digit) + round) % 9) + 1));
}

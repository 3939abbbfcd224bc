// The address that holds a puzzle. People keep these, so the form in docs/web.md must go on working.

import { type Puzzle, isEmpty, toLine } from "./puzzle.js";

export function linkTo(puzzle: Puzzle): string {
  const address = new URL(location.href);
  address.hash = isEmpty(puzzle) ? "" : `puzzle=${toLine(puzzle)}`;
  return address.href;
}

/** The text for the reader, if the page's address has one. */
export function linkedText(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("puzzle");
}

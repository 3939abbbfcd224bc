// The address that holds a puzzle. People keep these, so the form in docs/web.md must go on working.

export function linkTo(puzzle: string): string {
  const address = new URL(location.href);
  address.hash = puzzle && new URLSearchParams({ puzzle }).toString();
  return address.href;
}

/** The text for the reader, if the page's address has one. */
export function linkedText(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("puzzle");
}

// The games that the browser keeps, each under a key of its own. The form is in docs/web.md, and must go on being read.

import { type Game, hasProgress } from "./game.js";
import { History } from "./history.js";

const PREFIX = "ninefold.game.";
const VERSION = 1;
/** Of the puzzles that were only looked at, this many are kept. One that has been written on never goes by itself. */
const MOST_UNTOUCHED = 12;

export interface Kept {
  id: string;
  /** The puzzle, as a link has it. */
  puzzle: string;
  /** When it was last on show, in milliseconds since 1970. */
  seen: number;
  history: History<Game>;
}

type Change = [cell: number, allowed: number, digit: number, marks: number];

interface Stored {
  version: number;
  puzzle: string;
  seen: number;
  at: number;
  /** The first has every cell, and each later one those that it changed. */
  moves: { full: boolean; cells: Change[] }[];
}

/** It holds what could not be stored too, so that a visit to another puzzle loses nothing even then. */
const inMemory = new Map<string, Kept>();

function encode({ puzzle, seen, history: { values, at } }: Kept): Stored {
  const moves = values.map((game, number) => {
    const before = number > 0 ? values[number - 1] : undefined;
    const differs = (cell: number): boolean =>
      (["allowed", "digits", "marks"] as const).some((part) => game[part][cell] !== before?.[part][cell]);
    const change = (cell: number): Change => [cell, game.allowed[cell], game.digits[cell], game.marks[cell]];
    return { full: game.isMarkedInFull, cells: [...game.digits.keys()].filter(differs).map(change) };
  });
  return { version: VERSION, puzzle, seen, at, moves };
}

/** Throws if it is damaged, or of another version. */
function decode(id: string, { version, puzzle, seen, at, moves }: Stored): Kept {
  const count = moves[0].cells.length;
  const size = Math.sqrt(count);
  const bounds = [count, 2 ** size, size + 1, 2 ** size];
  const fits = (change: Change): boolean =>
    bounds.every((bound, part) => Number.isInteger(change[part]) && change[part] >= 0 && change[part] < bound);
  const isSound = Number.isInteger(size) && moves[0].cells.every(([cell], place) => cell === place);
  const isWhole = typeof puzzle === "string" && Number.isFinite(seen) && Number.isInteger(at) && at in moves;
  if (version !== VERSION || !isSound || !isWhole || !moves.every(({ cells }) => cells.every(fits))) {
    throw new Error("not a game");
  }
  const [allowed, digits, marks]: number[][] = [[], [], []];
  const games = moves.map(({ full, cells }) => {
    for (const [cell, ...parts] of cells) [allowed[cell], digits[cell], marks[cell]] = parts;
    return { allowed: [...allowed], digits: [...digits], marks: [...marks], isMarkedInFull: Boolean(full) };
  });
  return { id, puzzle, seen, history: new History(games, at) };
}

/** Storage may be forbidden, full or damaged. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The last that was seen comes first. */
export function keptGames(): Kept[] {
  const games = new Map(inMemory);
  for (const key of attempt(() => Object.keys(localStorage))?.filter((it) => it.startsWith(PREFIX)) ?? []) {
    const kept = attempt(() => decode(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key) ?? "") as Stored));
    if (kept && !games.has(kept.id)) games.set(kept.id, kept);
  }
  return [...games.values()].sort((a, b) => b.seen - a.seen);
}

/** Returns whether it will outlast the page. */
export function keep(kept: Kept): boolean {
  const isStored = attempt(() => (localStorage.setItem(PREFIX + kept.id, JSON.stringify(encode(kept))), true)) ?? false;
  if (isStored) inMemory.delete(kept.id);
  else inMemory.set(kept.id, kept);
  return isStored;
}

export function forget(id: string): void {
  inMemory.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

export function forgetUntouched(): void {
  const untouched = keptGames().filter(({ history }) => history.values.length === 1 && !hasProgress(history.current));
  for (const { id } of untouched.slice(MOST_UNTOUCHED)) forget(id);
}

/** Tells of each game that another tab has written to. */
export function watchOtherTabs(changed: (id: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue) changed(key.slice(PREFIX.length));
  });
}

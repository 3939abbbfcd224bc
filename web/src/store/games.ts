// The games that the browser keeps, each under a key of its own, and the file that takes them elsewhere.

import { type Facts, type Stored, isCurrent, isWorthKeeping } from "./format.js";
import { attempt, load, save } from "./storage.js";
import { migrate } from "./version1.js";

const PREFIX = "ninefold.game.";
/** Of the puzzles that were only looked at, this many are kept. One that has been written on never goes by itself. */
const MOST_UNTOUCHED = 12;

/** It holds what could not be stored, so that a visit to another puzzle loses nothing even then. */
const inMemory = new Map<string, Stored>();

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** None if the item is damaged, or of a later version. */
function gamesIn(item: unknown): Stored[] {
  return attempt(() => (isCurrent(item as Stored) ? [item as Stored] : migrate(item as Stored))) ?? [];
}

export function storedGame(id: string): Stored | undefined {
  if (inMemory.has(id)) return inMemory.get(id);
  const item = load(`game.${id}`);
  const [game, ...others] = gamesIn(item);
  if (game && game !== item) {
    // An item of version 1 is replaced only when all else that it held is safe.
    if (others.map((other, at) => keep(`${id}.${at}`, other)).every(Boolean)) keep(id, game);
    else inMemory.set(id, game);
  }
  return game;
}

/** The last that was seen comes first. */
export function storedGames(): [id: string, game: Stored][] {
  const games = new Map<string, Stored>();
  const keys = (): string[] => attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const ids = (): string[] => [...inMemory.keys(), ...keys().map((key) => key.slice(PREFIX.length))];
  // Reading an item of version 1 may add others, which the second pass finds.
  for (let pass = 0; pass < 2; pass++) {
    for (const id of ids().filter((id) => !games.has(id))) {
      const game = storedGame(id);
      if (game) games.set(id, game);
    }
  }
  return [...games].sort(([, a], [, b]) => b.seen - a.seen);
}

/** Returns whether it will outlast the page. */
export function keep(id: string, game: Stored): boolean {
  const isStored = save(`game.${id}`, game);
  if (isStored) inMemory.delete(id);
  else inMemory.set(id, game);
  return isStored;
}

/** Leaves the moves as they are stored, since another tab may have newer ones. */
export function amend(id: string, facts: Partial<Facts>): void {
  const game = storedGame(id);
  if (game) keep(id, { ...game, ...facts });
}

export function forget(id: string): void {
  inMemory.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

export function forgetUntouched(): void {
  const untouched = storedGames().filter(([, game]) => !isWorthKeeping(game));
  for (const [id] of untouched.slice(MOST_UNTOUCHED)) forget(id);
}

export const exportGames = (): string => JSON.stringify({ ninefold_games: storedGames().map(([, game]) => game) });

interface Imported {
  added: number;
  /** Those that could not be read. */
  damaged: number;
  isStored: boolean;
}

/** Adds the games that are not here yet, and replaces none. Returns nothing if the text is no export. */
export function importGames(text: string): Imported | "damaged" | undefined {
  const items = attempt(() => (JSON.parse(text) as { ninefold_games?: unknown }).ninefold_games);
  if (!Array.isArray(items)) return text.includes('"ninefold_games"') ? "damaged" : undefined;
  const contentOf = ({ puzzle, moves }: Stored): string => JSON.stringify([puzzle, moves]);
  const here = new Set(storedGames().map(([, game]) => contentOf(game)));
  const read = items.map(gamesIn);
  const added = read.flat().filter((game) => !here.has(contentOf(game)));
  const isStored = added.map((game) => keep(freshId(), game)).every(Boolean);
  return { added: added.length, damaged: read.filter((games) => games.length === 0).length, isStored };
}

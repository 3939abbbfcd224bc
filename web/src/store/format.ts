// A game as it is stored and exported. The form is in docs/web.md, and must go on being read.

import type { Level } from "ninefold";
import { History } from "../history.js";
import { LAYERS, type Position, changedCells, positionOf } from "../position.js";

const VERSION = 2;
const MOST_CELLS = 1024;
const MOST_DIGITS = 25;

/** All that is kept of a game but its moves. */
export interface Facts {
  /** As a link has it. */
  puzzle: string;
  /** When it was last on show, in milliseconds since 1970. */
  seen: number;
  seconds: number;
  hints: number;
  /** For a puzzle without a title: in English, what kind it is. */
  name?: string;
  level?: Level;
  /** The user typed or drew the puzzle. */
  own?: boolean;
  /** The page has filled in the solution. */
  revealed?: boolean;
  solved?: boolean;
}

export interface Move {
  full: boolean;
  /** The number of each cell that changed, and its values. The first move has every cell. */
  cells: number[][];
}

export interface Stored extends Facts {
  version: number;
  moves: Move[];
  at: number;
}

export function encode(facts: Facts, { values, at }: History<Position>): Stored {
  const moves = values.map((position, number) => {
    const cells = number === 0 ? [...position.digits.keys()] : changedCells(values[number - 1], position);
    return { full: position.isMarkedInFull, cells: cells.map((it) => [it, ...LAYERS.map((to) => position[to][it])]) };
  });
  return { ...facts, version: VERSION, moves, at };
}

export function historyOf({ moves, at }: Stored): History<Position> {
  let position = positionOf(moves[0].cells.map(() => 0));
  const positions = moves.map(({ full, cells }) => {
    position = { ...position, isMarkedInFull: Boolean(full) };
    LAYERS.forEach((layer, part) => {
      const changes = cells.filter((change) => position[layer][change[0]] !== change[1 + part]);
      // A long game shares the layers that a move leaves alone.
      if (changes.length === 0) return;
      const values = [...position[layer]];
      for (const change of changes) values[change[0]] = change[1 + part];
      position = { ...position, [layer]: values };
    });
    return position;
  });
  return new History(positions, at);
}

/** Whether the parts that every version has are sound. Each value of a cell must be below its bound. May throw. */
export function isSound({ puzzle, seen, moves, at }: Omit<Stored, "seconds" | "hints">, bounds: number[]): boolean {
  const count = moves[0].cells.length;
  const fits = (change: number[]): boolean =>
    [count, ...bounds].every(
      (bound, part) => Number.isInteger(change[part]) && change[part] >= 0 && change[part] < bound,
    );
  const hasEveryCell = count > 0 && count <= MOST_CELLS && moves[0].cells.every(([cell], place) => cell === place);
  const isWhole = typeof puzzle === "string" && Number.isFinite(seen) && Number.isInteger(at) && at in moves;
  return hasEveryCell && isWhole && moves.every(({ cells }) => cells.every(fits));
}

/** May throw instead of saying no. */
export function isCurrent(item: Stored): boolean {
  const masks = 2 ** MOST_DIGITS;
  const hasCounts = [item.seconds, item.hints].every((count) => Number.isFinite(count) && count >= 0);
  const hasNames = [item.name, item.level].every((name) => name === undefined || typeof name === "string");
  return item.version === VERSION && hasCounts && hasNames && isSound(item, [MOST_DIGITS + 1, masks, masks, masks]);
}

/** Such a game goes only when the user deletes it. */
export const isWorthKeeping = ({ moves, own }: Stored): boolean => moves.length > 1 || Boolean(own);

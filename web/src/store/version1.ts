// Version 1 kept the givens in a game's history, so one item can hold several puzzles, each with its moves.

import type { PuzzleRecord } from "ninefold";
import { History } from "../history.js";
import { type Position, changedCells, positionOf } from "../position.js";
import { type Masks, anyDigit, digitsIn, loneDigit } from "../puzzle.js";
import { type Stored, encode, isSound } from "./format.js";

interface State {
  allowed: Masks;
  position: Position;
}

function statesOf({ moves }: Stored): State[] {
  const [allowed, digits, marks]: number[][] = [[], [], []];
  return moves.map(({ full, cells }) => {
    for (const [cell, ...parts] of cells) [allowed[cell], digits[cell], marks[cell]] = parts;
    return { allowed: [...allowed], position: { ...positionOf([...digits]), marks: [...marks], isMarkedInFull: full } };
  });
}

/** The item's puzzle, with other givens. */
function textWith(puzzle: string, allowed: Masks): string {
  const record = (puzzle.startsWith("{") ? JSON.parse(puzzle) : {}) as Partial<PuzzleRecord>;
  const constraints = record.constraints?.filter(({ type }) => type !== "candidates");
  const size = Math.sqrt(allowed.length);
  const cells = allowed.map((mask) => (mask === anyDigit({ size }) ? 0 : loneDigit(mask) || digitsIn(mask)));
  return JSON.stringify({ ...record, constraints, puzzle: cells });
}

/** The player's part of each state, on the given puzzle. A change of the givens alone is no move. */
function historyOn(allowed: Masks, states: State[], at: number): History<Position> {
  const history = new History([positionOf(allowed.map(loneDigit))]);
  states.forEach((state, number) => {
    const entry = (cell: number): number => (loneDigit(state.allowed[cell]) ? 0 : state.position.digits[cell]);
    const position = { ...state.position, digits: allowed.map((mask, cell) => loneDigit(mask) || entry(cell)) };
    if (number === 0) history.values[0] = position;
    else if (changedCells(history.values.at(-1)!, position).length > 0) history.values.push(position);
    if (number === at) history.at = history.values.length - 1;
  });
  return history;
}

/**
 * The games of an item of version 1: first the one on show, then one for each other puzzle that was played on, or
 * that Redo would end at. May throw if the item is damaged.
 */
export function migrate(item: Stored): Stored[] {
  const size = Math.sqrt(item.moves[0].cells.length);
  if (item.version !== 1 || !Number.isInteger(size) || !isSound(item, [2 ** size, size + 1, 2 ** size])) return [];
  const states = statesOf(item);
  const keys = states.map(({ allowed }) => allowed.join());
  const wasPlayed = (key: string, at: number): boolean => key === keys[at - 1] || at === keys.length - 1;
  return [...new Set([keys[item.at], ...keys.filter(wasPlayed)])].map((key, number) => {
    const last = keys.lastIndexOf(key);
    const puzzle = number === 0 ? item.puzzle : textWith(item.puzzle, states[last].allowed);
    const facts = { puzzle, seen: item.seen - number, seconds: 0, hints: 0, own: new Set(keys).size > 1 };
    return encode(facts, historyOn(states[last].allowed, states.slice(0, last + 1), number === 0 ? item.at : last));
  });
}

// Puzzles from photos and screenshots. This is a module of its own, so that only those who need it load it.

import { type PuzzleRecord, solveMany } from "../index.js";
import { loader } from "./engine.js";
import { read } from "./wasm/ninefold.js";

/** What a canvas's `getImageData` gives. `data` may also be RGB, or grey with or without alpha. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** One grid from a picture, as a record that any function takes. If its status is `unsure`, their answers are too. */
export interface Reading extends PuzzleRecord {
  status: "solved" | "unsure";
  /** Why it is unsure. `puzzle` is then the best guess. */
  message?: string;
  entries: string;
  /** The cells that could not be read clearly, which a person should check. */
  doubtful: number[];
  /** The grid's corners in the picture, clockwise from the corner of its first cell. */
  corners: [x: number, y: number][];
}

interface Grid extends Pick<Reading, "box" | "doubtful" | "corners"> {
  givens: number[];
  entries: number[];
  doubt: string | null;
}

/** The same limit as on the command line. */
const MOST_PIXELS = 250_000_000;

function line(digits: Iterable<number>): string {
  return Array.from(digits, (digit) => digit || ".").join("");
}

function onlySolution(givens: Uint8Array, rows: number, columns: number): Uint8Array | undefined {
  const [solution] = solveMany([{ puzzle: line(givens), box: [rows, columns] }], { unique: true });
  return solution === null ? undefined : Uint8Array.from(solution, Number);
}

function reading({ givens, entries, doubt, ...rest }: Grid): Reading {
  const record = { puzzle: line(givens), entries: line(entries), ...rest };
  if (doubt === null) return { ...record, status: "solved" };
  return { ...record, status: "unsure", message: doubt, imported_with: { unread: [doubt] } };
}

/** Like `init` of `ninefold`, but for `ninefold/picture.wasm`. Reading a picture needs both modules. */
export function init(source?: string | object): Promise<void> {
  return loader.init(source);
}

/**
 * Reads every complete grid in a picture, in reading order. `messages` says if there is none, or if one was skipped.
 */
export function readPicture({ data, width, height }: Pixels): { records: Reading[]; messages: string[] } {
  const isSize = [width, height].every((length) => Number.isInteger(length) && length > 0);
  if (!isSize || !ArrayBuffer.isView(data) || ![1, 2, 3, 4].includes(data.byteLength / (width * height))) {
    throw new RangeError("data must have from 1 to 4 bytes for each of width * height pixels");
  }
  if (width * height > MOST_PIXELS) throw new RangeError("the picture exceeds the limit of 250 million pixels");
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const json = loader.run(() => read(bytes, width, height, { onlySolution }));
  const reply = JSON.parse(json) as { grids: Grid[]; messages: string[] };
  return { records: reply.grids.map(reading), messages: reply.messages };
}

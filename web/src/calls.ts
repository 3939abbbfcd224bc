// What the page asks of a worker: the package's own functions, and a few jobs that take several of them.

import * as ninefold from "ninefold";
import type { Engine, Frame, Language, Layout, PuzzleRecord } from "ninefold";
import * as pictures from "ninefold/picture/index";

export const { candidates, check, count, explain, generate, hint, layout, rate, solutions } = ninefold;

/** A puzzle, how many records follow it, and what the reader said of those. */
interface Reading {
  layout: Layout;
  more: number;
  messages: string[];
}

/** The first puzzle of a text. */
export function read(text: string, lang: Language): Reading {
  let refusal: unknown;
  try {
    // Alone, it keeps its own symbols.
    const alone = layout(text, { lang });
    if (alone.record.symbols !== "numbers") return { layout: alone, more: 0, messages: alone.messages };
  } catch (error) {
    refusal = error;
  }
  const { records = [], messages } = ninefold.call({ command: "convert", text, symbols: "digits" });
  const failures = records.flatMap(({ result }) => result?.message ?? []);
  const first = records.find((record) => !record.result);
  if (!first) throw failures.length > 0 ? new RangeError(failures[0]) : refusal;
  const more = records.length - failures.length - 1;
  return { layout: layout({ ...first, symbols: "digits" }, { lang }), more, messages: [...failures, ...messages] };
}

export async function readPicture(
  module: WebAssembly.Module,
  pixels: pictures.Pixels,
): Promise<ReturnType<typeof pictures.readPicture>> {
  await pictures.init(module);
  return pictures.readPicture(pixels);
}

/** Nothing if SudokuPad's form cannot hold the puzzle. */
export function sudokuPadLink(puzzle: PuzzleRecord): string | undefined {
  return /^https:\S+/.exec(ninefold.call({ command: "convert", puzzle, format: "sudokupad" }).text ?? "")?.[0];
}

let traces: ninefold.Trace[] = [];

export function startTraces(puzzle: string, engines: Engine[], all: boolean): Frame[] {
  traces = engines.map((engine) => new ninefold.Trace(puzzle, { engine, all }));
  return advanceTraces(0);
}

export function advanceTraces(moves: number): Frame[] {
  return traces.map((trace) => trace.advance(moves));
}

export function tree(puzzle: string, engine: Engine, all: boolean, max_steps: number): string {
  return ninefold.call({ command: "tree", puzzle, engine, all, max_steps, legend: false }).text ?? "";
}

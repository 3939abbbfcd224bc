// What the page asks of a worker: the package's own functions, and a few jobs that take several of them.

import * as ninefold from "./ninefold/browser.js";
import type { Engine, Frame, GenerateOptions, Language, Layout, Level, PuzzleRecord } from "./ninefold/index.js";

export const { candidates, check, explain, hint, rate } = ninefold;

/** A puzzle, how many records follow it, and what the reader said of those. */
interface Reading {
  layout: Layout;
  more: number;
  messages: string[];
}

const OTHER_BOARD = "this page plays one square grid with the usual digits; the command line takes this puzzle";

/** The first puzzle of a text. */
export function read(text: string, lang: Language): Reading {
  const reading = readAnyBoard(text, lang);
  const { shape, layout, grids, digits } = reading.layout.record;
  if (shape ?? layout ?? grids ?? digits) throw new RangeError(OTHER_BOARD);
  return reading;
}

function readAnyBoard(text: string, lang: Language): Reading {
  const { records = [], messages } = ninefold.call({ command: "convert", text, symbols: "digits" });
  const failures = records.flatMap(({ result }) => result?.message ?? []);
  const first = records.find((record) => !record.result);
  let layout: Layout;
  try {
    // Alone, it keeps its own symbols.
    layout = ninefold.layout(text, { lang });
    if (layout.record.symbols !== "numbers") return { layout, more: 0, messages: layout.messages };
  } catch (error) {
    if (!first) throw failures.length > 0 ? new RangeError(failures[0]) : error;
  }
  layout = ninefold.layout({ ...(first as PuzzleRecord), symbols: "digits" }, { lang });
  return { layout, more: records.length - failures.length - 1, messages: [...failures, ...messages] };
}

/** These have the givens that a newspaper has: many, or for a killer none. */
const AS_PUBLISHED = ["", "x", "windoku", "jigsaw", "antiknight", "killer"];

export function generate(size: number, variant: string, difficulty: Level): string {
  // Other clues could do with few givens, but a beginner cannot.
  const [fewest, needsGivens] = [Math.ceil(size ** 2 / 4), difficulty === "easy" && !AS_PUBLISHED.includes(variant)];
  const givens: GenerateOptions["givens"] = needsGivens ? [fewest, fewest + size] : undefined;
  const made = ninefold.generate({ size, givens, difficulty, variants: variant || [] });
  if (made.status !== "solved") throw new RangeError(made.message);
  return JSON.stringify(made);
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

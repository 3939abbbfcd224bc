// Each function is one request to the library. A wrong option throws a `RangeError`.

import type * as Answers from "./answers.js";
import { loader } from "./engine.js";
import type * as Asked from "./options.js";
import * as engine from "./wasm/ninefold.js";

export type * from "./answers.js";
export type * from "./options.js";

/** A replacer for `JSON.stringify`, for values that it would refuse or silently change. */
function plain(_key: string, value: unknown): unknown {
  // JSON would turn NaN and Infinity into `null`, which is a blank cell, or an option that is not given.
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  if (value instanceof Set) return [...(value as Set<unknown>)];
  if (typeof value === "string" && /\p{Surrogate}/u.test(value)) return value.replace(/\p{Surrogate}/gu, "\uFFFD");
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}

/**
 * Compiles the engine without blocking. Only `ninefold/lean` needs it, and there it needs a `source`: the URL of
 * `ninefold/ninefold.wasm`, a `Response`, the bytes, a `WebAssembly.Module`, or a promise of one of those.
 * It may be called again after a failure. Once the engine runs, it does nothing.
 */
export function init(source?: string | object): Promise<void> {
  return loader.init(source);
}

/** Runs any command of the command line, as `docs/requests.md` describes. */
export function call(request: { command: string; [option: string]: unknown }): Answers.Reply {
  // By its name it would pass for a text, and give the same puzzle every time.
  if (Number.isNaN(request.seed)) throw new RangeError("seed: NaN is no seed");
  const json = JSON.stringify(request, plain);
  const reply = loader.run(() => {
    const text = engine.call(json);
    // Where other hosts throw, Chromium gives an empty string.
    if (text === "") throw new Error("the reply is too long for a string");
    return text;
  });
  return JSON.parse(reply) as Answers.Reply;
}

/** A new puzzle is the record itself, and any other answer is its `result`. */
function answersOf<Answer extends Answers.Answer>({ records = [], messages }: Answers.Reply): Answer[] {
  const answers = records.map((record) => (record.result ?? { ...record, status: "solved" }) as Answer);
  if (messages.length > 0 && answers.length > 0) answers[answers.length - 1].messages = messages;
  return answers;
}

function ask<Answer extends Answers.Answer>(command: string, puzzle: Asked.Puzzle, options?: object): Answer[] {
  return answersOf(call({ ...options, command, puzzles: [puzzle] }));
}

/**
 * Solves a puzzle, and gives the first solution found. A puzzle that comes with a label or other fields must have
 * exactly one solution, since that text may state a rule.
 */
export function solve(puzzle: Asked.Puzzle, options?: Asked.SolveOptions): Answers.Solved {
  const isLine = typeof puzzle === "string" && puzzle.length === 81 && !options;
  const solution = isLine && loader.run(() => engine.solve_line(puzzle));
  return solution ? { status: "solved", solution } : ask("solve", puzzle, options)[0];
}

/** Solves many puzzles, several times faster than one by one. A puzzle that fails gets `null`. */
export function solveMany(puzzles: Iterable<Asked.Puzzle>, options?: Asked.SolveOptions): (string | null)[] {
  // A string is left for the library to refuse, and not taken for a list of its characters.
  const list = typeof puzzles === "string" ? puzzles : [...puzzles];
  const { text = "" } = call({ ...options, command: "solve", puzzles: list, format: "line", max_bytes: 0 });
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => (/^[a-z]/.test(line) ? null : line));
}

/** Lists the solutions, up to `limit` (by default 1,000). If there are more, the last answer has `messages`. */
export function solutions(puzzle: Asked.Puzzle, options?: Asked.Options & { limit?: number }): Answers.Solved[] {
  return ask("solve", puzzle, { ...options, all: true });
}

/** Checks a puzzle. The status is `unique` if it has exactly one solution, and any claimed solution is right. */
export function check(puzzle: Asked.Puzzle, options?: Asked.CheckOptions): Answers.Verdict {
  return ask("check", puzzle, options)[0];
}

/** The number of solutions. */
export function count(puzzle: Asked.Puzzle, options?: Asked.CountOptions): Answers.Count {
  return ask("count", puzzle, options)[0];
}

/** For each cell, the digits that it holds in at least one solution. */
export function candidates(puzzle: Asked.Puzzle, options?: Asked.Options): Answers.Candidates {
  return ask("candidates", puzzle, options)[0];
}

/** Rates the difficulty: the level, the hardest technique, and on the scale `se` Sudoku Explainer's three ratings. */
export function rate(puzzle: Asked.Puzzle, options?: Asked.RateOptions): Answers.Grade {
  return ask("rate", puzzle, options)[0];
}

/** The next step from a player's position, or the player's mistakes. */
export function hint(position: Asked.Puzzle, options?: Asked.HintOptions): Answers.Hint {
  return ask("hint", position, options)[0];
}

/** Solves a puzzle step by step. If no technique applies, the steps end early, and the status is `unknown`. */
export function explain(puzzle: Asked.Puzzle, options?: Asked.ExplainOptions): Answers.Explanation {
  return ask("explain", puzzle, options)[0];
}

/** A new puzzle with exactly one solution. At the time limit its status is `unknown`, and its `puzzle` is empty. */
export function generate(options?: Asked.GenerateOptions): Answers.Generated {
  const reply = call({ ...options, command: "generate" });
  return answersOf<Answers.Generated>(reply).at(0) ?? { status: "unknown", message: reply.messages[0], puzzle: "" };
}

/** Makes `number` new puzzles, or fewer if the time runs out. */
export function generateMany(number: number, options?: Asked.GenerateOptions): Answers.Generated[] {
  return answersOf(call({ ...options, command: "generate", number }));
}

/** The puzzle without the givens and clues that it does not need. */
export function minimize(puzzle: Asked.Puzzle, options?: Asked.MinimizeOptions): Answers.NewPuzzle {
  return ask<Answers.NewPuzzle>("minimize", puzzle, options)[0];
}

/**
 * The canonical form of a 9x9, 6x6 or 4x4 grid with no extra rules. It is the same for all shuffled copies of the grid:
 * the copy that sorts first as a line.
 */
export function canon(puzzle: Asked.Puzzle, options?: Asked.Options): Answers.NewPuzzle {
  return ask<Answers.NewPuzzle>("canon", puzzle, options)[0];
}

/**
 * A disguised copy of a puzzle, with digits relabelled and rows and columns reordered at random. The puzzle must be a
 * square grid with boxes and no extra rules.
 */
export function shuffle(puzzle: Asked.Puzzle, options?: Asked.Options & { seed?: Asked.Seed }): Answers.NewPuzzle {
  return ask<Answers.NewPuzzle>("shuffle", puzzle, options)[0];
}

/** The moves of a textbook search, up to `max_steps` (by default 10,000). With `summary`, only its totals. */
export function trace(
  puzzle: Asked.Puzzle,
  options?: Asked.TraceOptions & { summary?: boolean; max_steps?: number },
): Answers.Moves {
  return ask("trace", puzzle, options)[0];
}

/** Draws the grid, or a `step` on it, as SVG. Throws if the puzzle cannot be read or an option is wrong. */
export function toSvg(puzzle: Asked.Puzzle, options?: Asked.DrawOptions): string {
  return call({ ...options, command: "draw", puzzles: [puzzle] }).text ?? "";
}

/** All that is needed to show a puzzle and let someone play it. Throws if the puzzle cannot be read. */
export function layout(puzzle: Asked.Puzzle, options?: Asked.Options & { lang?: Asked.Language }): Answers.Layout {
  const { records = [], messages } = call({ ...options, command: "layout", puzzles: [puzzle] });
  const { result, ...record } = records[0];
  return { ...(result as unknown as Answers.Layout), record, messages };
}

/** A textbook search that makes its moves on demand. The constructor throws if it does not support the puzzle. */
export class Trace {
  readonly #search: engine.Trace;
  readonly #restarts: number;

  constructor(puzzle: Asked.Puzzle, { engine: name = "backtrack", all = false, ...options }: Asked.TraceOptions = {}) {
    const { record } = layout(puzzle, options);
    const json = JSON.stringify(record);
    this.#search = loader.run(() => new engine.Trace(json, record.symbols ?? "digits", String(name), all));
    this.#restarts = loader.restarts;
  }

  /** Makes up to this many moves. Reaching a solution counts as a move. */
  advance(moves = 1): Answers.Frame {
    if (this.#restarts !== loader.restarts) {
      throw new Error("this Trace was lost when the engine restarted after a failed call: make a new one");
    }
    const count = Math.min(Math.max(moves, 0), 2 ** 32 - 1);
    return JSON.parse(loader.run(() => this.#search.advance(count))) as Answers.Frame;
  }
}

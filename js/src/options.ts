// What can be asked. The names are those of the command line, with `_` for `-`.

import type { Candidate, Step } from "./answers.js";

/** A puzzle with its rules, as in a JSON file. Cells count from 0 in reading order. */
export interface PuzzleRecord {
  puzzle: string;
  /** The rows and columns of a grid that is not square. */
  shape?: [rows: number, columns: number];
  /** Overlapping grids, by a name such as `samurai`, or by their top left cells. */
  layout?: string;
  grids?: [row: number, column: number][];
  digits?: [lowest: number, highest: number];
  box?: [rows: number, columns: number] | "none";
  variants?: string[];
  regions?: string | number[];
  cages?: { sum: number; cells: Cell[] }[];
  constraints?: Constraint[];
  title?: string;
  author?: string;
  /** The rules in the setter's words. */
  rules?: string;
  /**
   * It marks another program's puzzle, which is `unsure` if it may have lost a rule. It also holds a text that would
   * mislead in the record itself, such as a solution with blanks.
   */
  imported_with?: { drawings?: Drawing[]; unread?: string[] } & Pick<PuzzleRecord, SetterText>;
  /** A player's digits, as a line. `hint` takes them as the position. */
  entries?: string;
  /** Where the line alone would leave them open. */
  symbols?: Symbols;
  /** `check` tests it. */
  solution?: string;
}

export type SetterText = "title" | "author" | "rules" | "solution";

/** Its number, its name such as `"r1c2"`, or its row and column from 0. */
export type Cell = number | string | [row: number, column: number];

/** A rule. Its `type` tells which of the other keys it takes. */
export interface Constraint {
  type: string;
  cells?: Cell[];
  parts?: Cell[][];
  value?: number;
  digits?: number[];
  pairs?: number[][];
  counts?: number[][];
  coefficients?: number[];
  pattern?: string;
  start?: number | number[];
  accept?: number[];
  moves?: [from: number, digits: (number | "-")[], to: number][];
  constraints?: Constraint[];
  /** What the setter calls it, and tells the player. */
  name?: string;
  sentence?: string;
  /** It was inferred from the setter's drawings or prose. */
  inferred?: boolean;
}

/** A mark that a setter drew. Lengths are in cells, from the top left of the grid. */
export interface Drawing {
  type: "line" | "arrow" | "circle" | "rectangle" | "text" | "cage" | "hidden-cage";
  points: [x: number, y: number][];
  size?: [width: number, height: number];
  angle?: number;
  colour?: string;
  fill?: string;
  text?: string;
}

type Cells = ArrayLike<number | null>;

/** For each cell its digit, 0 or `null` for a blank, or its candidates. */
type Marks = readonly (number | null | readonly number[] | ReadonlySet<number>)[];

/** A record as a game keeps it. `hint` takes the player's `entries` and `pencilmarks` as the position. */
export interface Game extends Omit<PuzzleRecord, "puzzle" | "entries"> {
  puzzle: string | Cells | readonly Cells[] | Marks | readonly Marks[];
  entries?: string | Cells | readonly Cells[];
  /** An empty list is a cell that is filled, or has no marks. */
  pencilmarks?: Marks | readonly Marks[];
}

/** Text in any format, or a link; the cells or the rows, with 0 for a blank or a list of candidates; or a record. */
export type Puzzle = Game["puzzle"] | Game;

/** Any number or text, such as `"2027-01-01"` for the puzzle of that day. */
export type Seed = number | bigint | string;

export type Symbols = "digits" | "letters" | "hex" | "numbers";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Engine = "backtrack" | "mrv" | "dlx";
export type Language = "en" | "zh";

export interface Options {
  /** The rows and columns of a box. */
  box?: [rows: number, columns: number];
  /** Overlapping grids, such as `samurai`, where the text leaves that open. */
  layout?: string;
  /** Further rules that need no cells, such as `x`, `antiknight` or `non-consecutive`. */
  variants?: string | string[];
  input_symbols?: Symbols;
  /** The key that holds the puzzle, where a record has several that may. */
  column?: string;
  /** Answer the puzzle as it was read, even if its prose, drawings or other fields may state further rules. */
  as_read?: boolean;
  /** The seconds after which a puzzle is `unknown`: 60 by default, and 0 or `Infinity` for no limit. */
  timeout?: number;
}

export interface SolveOptions extends Options {
  /** Whether a puzzle with several solutions fails. */
  unique?: boolean;
  engine?: Engine | "auto";
}

export interface CheckOptions extends Options {
  /** A claimed solution: a grid in any form, prose with one in it, or moves such as `"r1c1: 5"`. */
  solution?: string | Cells | readonly Cells[] | readonly string[] | readonly Candidate[];
  /** Whether a puzzle with a given or a clue that it does not need fails. */
  minimal?: boolean;
}

export interface CountOptions extends Options {
  /** 1,000,000 by default, and 0 or `Infinity` for no limit. */
  limit?: number;
  estimate?: boolean;
}

export interface RateOptions extends Options {
  /** By default `se` for classic 9x9, and `player` for the rest. */
  scale?: "se" | "player";
  /** On the scale `se`, stop at the first harder step. */
  max?: number;
}

export interface ExplainOptions extends Options {
  /** `player` by default. */
  order?: "player" | "se";
  lang?: Language;
}

export interface HintOptions extends ExplainOptions {
  /** The puzzle that the player began with, so that a mistake is told first. */
  original?: Puzzle;
  /** Only the technique, and where to look. */
  nudge?: boolean;
  /** Every step that is open. */
  all?: boolean;
}

export interface DrawOptions extends Options, Pick<CheckOptions, "solution">, Pick<HintOptions, "original"> {
  /** One that `hint` or `explain` gave for this puzzle. It is drawn on the position before it. */
  step?: Pick<Step, "text">;
}

export interface TraceOptions extends Options {
  engine?: Engine;
  /** Whether to go on after a solution. */
  all?: boolean;
}

export interface MinimizeOptions extends Options {
  /** With one, the givens are tried in a random order. */
  seed?: Seed;
  /** One that the puzzle has, and must keep. */
  symmetry?: string;
}

export interface GenerateOptions {
  /** It gives the same puzzles as on the command line. */
  seed?: Seed;
  /** A range gives `generateMany` an even ramp, in rising order. By default, a variant is at most `medium`. */
  difficulty?: Level | `${Level}..${Level}`;
  rating?: [lowest: number, highest: number];
  technique?: string;
  symmetry?: string;
  /** The very cells of the givens: a classic puzzle, or 81 symbols with `x` for a given. */
  pattern?: string;
  givens?: [fewest: number, most: number];
  size?: number;
  box?: [rows: number, columns: number];
  /** Overlapping 9x9 grids, such as `samurai`. */
  layout?: string;
  /** Those of `Options`, and `killer`, `jigsaw`, `thermo`, `arrow`, `kropki` and more. */
  variants?: string | string[];
  symbols?: Symbols;
  /** Whether to find each puzzle's `effort`, and its `level` if it has none yet. */
  effort?: boolean;
  /** The seconds for the whole call. By default it ends after a minute with nothing new. */
  time_limit?: number;
}

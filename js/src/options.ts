// The types of puzzles and options. The options have the names of the command line, with `_` for `-`.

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
   * Marks a puzzle that was imported from another program, which gets the status `unsure` if a rule seems to have been
   * lost. It also holds any of the setter's text that would be misread in the record itself, such as a solution with
   * blanks.
   */
  imported_with?: { drawings?: Drawing[]; unread?: string[] } & Pick<PuzzleRecord, SetterText>;
  /** A player's digits, as a line. `hint` takes them as the position. */
  entries?: string;
  /** How `puzzle` writes its digits, if that is ambiguous. */
  symbols?: Symbols;
  /** A claimed solution, which `check` tests. */
  solution?: string;
}

export type SetterText = "title" | "author" | "rules" | "solution";

/** A cell, given by its index, by a name such as `"r1c2"`, or by its row and column from 0. */
export type Cell = number | string | [row: number, column: number];

/** A rule. Its `type` decides which of the other keys it takes. */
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
  /** The setter's own name for the rule, and the sentence that explains it to the player. */
  name?: string;
  sentence?: string;
  /** True if the rule was inferred from the setter's drawings or text. */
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

/** A puzzle with a player's progress. `hint` takes the `entries` and `pencilmarks` as the position. */
export interface Game extends Omit<PuzzleRecord, "puzzle" | "entries"> {
  puzzle: string | Cells | readonly Cells[] | Marks | readonly Marks[];
  entries?: string | Cells | readonly Cells[];
  /** An empty list is a cell that is filled, or has no marks. */
  pencilmarks?: Marks | readonly Marks[];
}

/**
 * A puzzle in one of three forms: text in any format, including a link; an array of cells or of rows, where a cell is a
 * digit, 0 for a blank, or a list of candidates; or a record.
 */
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
  /** The arrangement of overlapping grids, such as `samurai`, if the text does not show it. */
  layout?: string;
  /** Extra rules for the whole grid, such as `x`, `antiknight` or `non-consecutive`. */
  variants?: string | string[];
  input_symbols?: Symbols;
  /** The key that holds the puzzle, if a record has several that could. */
  column?: string;
  /** Use only the rules that were understood, even if the puzzle's text, drawings or other fields might state more. */
  as_read?: boolean;
  /** The time limit in seconds, after which the status is `unknown`: 60 by default, and 0 or `Infinity` for none. */
  timeout?: number;
}

export interface SolveOptions extends Options {
  /** Whether a puzzle with several solutions fails. */
  unique?: boolean;
  engine?: Engine | "auto";
}

export interface CheckOptions extends Options {
  /** A solution to test: a grid in any form, text that contains a grid, or moves such as `"r1c1: 5"`. */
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
  /** `se` for Sudoku Explainer's numbers (the default for classic 9x9), or `player` for a level and a technique. */
  scale?: "se" | "player";
  /** On the scale `se`, stop at the first step that is rated above this. */
  max?: number;
}

export interface ExplainOptions extends Options {
  /** Which techniques to use: `player` (the default), or `se` for the steps behind Sudoku Explainer's rating. */
  order?: "player" | "se";
  lang?: Language;
}

export interface HintOptions extends ExplainOptions {
  /** The puzzle that the player started from. With it, any mistake is pointed out first. */
  original?: Puzzle;
  /** Name only the technique and where to look, and not the result. */
  nudge?: boolean;
  /** List every available step, instead of only the next. */
  all?: boolean;
}

export interface DrawOptions extends Options, Pick<CheckOptions, "solution">, Pick<HintOptions, "original"> {
  /** A step that `hint` or `explain` gave for this puzzle. It is drawn on the position just before it. */
  step?: Pick<Step, "text">;
}

export interface TraceOptions extends Options {
  engine?: Engine;
  /** Whether to keep searching after the first solution. */
  all?: boolean;
}

export interface MinimizeOptions extends Options {
  /** With a seed, the givens are tried in a random order. */
  seed?: Seed;
  /** A symmetry that the puzzle has, and must keep. */
  symmetry?: string;
}

export interface GenerateOptions {
  /** The same seed gives the same puzzles, here and on the command line. */
  seed?: Seed;
  /** With a range, `generateMany` gives puzzles that get steadily harder. By default, a variant is at most `medium`. */
  difficulty?: Level | `${Level}..${Level}`;
  rating?: [lowest: number, highest: number];
  technique?: string;
  symmetry?: string;
  /** Exactly which cells hold givens: a classic puzzle, or 81 characters with `x` for each given. */
  pattern?: string;
  givens?: [fewest: number, most: number];
  size?: number;
  box?: [rows: number, columns: number];
  /** Overlapping 9x9 grids, such as `samurai`. */
  layout?: string;
  /** Extra rules: any that `Options` takes, and `killer`, `jigsaw`, `thermo`, `arrow`, `kropki` and more. */
  variants?: string | string[];
  symbols?: Symbols;
  /** Whether to find each puzzle's `effort`, and its `level` if it has none yet. */
  effort?: boolean;
  /** The time limit for the whole call, in seconds. By default it ends after a minute without a new puzzle. */
  time_limit?: number;
}

// The types of answers, which are the `result` of the command line's JSON.
// Cells count from 0 in reading order, and digits from 1.

import type { Constraint, Level, PuzzleRecord } from "./options.js";

export type Status =
  | "solved"
  | "unique"
  | "not-minimal"
  | "multiple"
  | "unsolvable"
  | "conflict"
  | "wrong-solution"
  | "unsure"
  | "unknown"
  | "invalid";

/** A rule with cells of its own, such as a cage or a dot. */
export interface Clue extends Constraint {
  cells?: number[];
  parts?: number[][];
  constraints?: Clue[];
}

/** A puzzle that fails does not throw. Its answer has a status, a message, and any help in finding the mistake. */
export interface Answer {
  status: Status;
  /** The cause of a failure. */
  message?: string;
  /** Warnings for the user, such as that a limit was reached. */
  messages?: string[];
  /** The kinds of rule that were inferred from a setter's drawings or prose. */
  inferred?: string[];
  /** The givens that clash. */
  clashing?: number[];
  /** The changes of one given that leave exactly one solution. */
  typos?: Candidate[];
  /** The givens, and the clues, whose removal alone makes the puzzle solvable. */
  suspects?: number[];
  suspect_clues?: Clue[];
  /** Givens and clues that have no solution even without the others. */
  contradicting?: number[];
  contradicting_clues?: Clue[];
  /** True if the search for a mistake reached its limit. What it found is right, but it may have missed some. */
  cut_short?: boolean;
  /** Two of several solutions, and the cells in which they differ. */
  solutions?: string[];
  differences?: number[];
}

export interface Solved extends Answer {
  solution?: string;
}

export interface Verdict extends Solved {
  /** With the option `minimal`: the givens and the clues of which any one could be removed. */
  redundant?: number[];
  redundant_clues?: Clue[];
  /**
   * With the option `solution`: how many cells it has right (`right_cells`), how many of the puzzle's blank cells it
   * has right (`right_blanks`), and how many blank cells there are (`blanks`).
   */
  right_cells?: number;
  right_blanks?: number;
  blanks?: number;
}

export interface Count extends Answer {
  count?: number;
  /** False if the limit was reached. */
  complete?: boolean;
  estimate?: number;
  error?: number;
}

export interface Candidates extends Answer {
  candidates?: number[][];
}

export interface Grade extends Answer {
  level?: Level;
  technique?: string | null;
  /** A number that grows with the time that a person takes. It is below 100 for a beginner's puzzle. */
  effort?: number;
  /**
   * Sudoku Explainer's ratings of the hardest step (`er`), the hardest step up to the first placement (`ep`), and the
   * first step (`ed`).
   */
  er?: number;
  ep?: number;
  ed?: number;
  /** If the puzzle is harder than the option `max`, this is that limit, and the other fields are missing. */
  above?: number;
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** One statement of a forcing chain: that a cell holds a digit, or does not. */
export interface Statement extends Candidate {
  holds: boolean;
  /** The earlier statements that it follows from. */
  premises: number[];
  cause: string;
}

/** One link of an alternating chain. */
export interface Link {
  strong: boolean;
  from: Candidate[];
  to: Candidate[];
  cause: string;
  /** If the cause is `set`: all the candidates of that almost locked set. */
  set?: Candidate[];
}

export interface Step {
  technique: string;
  title: string;
  rating: number;
  level?: Level;
  /** `text` is the whole step on one line. `paragraphs` is the same without its title, split into parts. */
  text: string;
  paragraphs: string[];
  placements: Candidate[];
  removals: Candidate[];
  /** The candidates, cells and houses that the step relies on. A house has a name such as `row 1`. */
  candidates: Candidate[];
  cells: number[];
  houses: string[];
  roles: Record<string, Candidate[] | string[]>;
  /** False if the step can be seen from the placed digits alone, without pencilmarks. */
  needs_pencilmarks: boolean;
  chains: Statement[][];
  links?: Link[];
  eureka?: string;
  /**
   * With the order `player`, the index of the paragraph that describes the first link, statement or consequence. The
   * following paragraphs describe the rest.
   */
  first_link?: number;
  rule?: { type: string; cells: number[] };
  consequences?: Omit<Step, "text" | "needs_pencilmarks">[];
}

export interface Explanation extends Answer {
  steps?: Step[];
  /** The index of the step that gives the puzzle its level. */
  hardest?: number;
  /** The candidates of each cell before the first step. A filled cell has none. `hint` takes them as a position. */
  pencilmarks?: number[][];
}

export interface Nudge {
  technique: string;
  title: string;
  text: string;
  houses: string[];
  cells: number[];
  digits: number[];
}

export interface Hint extends Explanation {
  kind?: "step" | "nudge" | "mistakes" | "finished";
  text?: string;
  nudges?: Nudge[];
  /**
   * The player's wrong digits (`wrong`), and the solution's digits that are missing from the pencilmarks (`removed`).
   */
  wrong?: Candidate[];
  removed?: Candidate[];
}

/** If its status is `solved`, this is a puzzle that can be passed to any function. */
export type NewPuzzle = Answer & PuzzleRecord;

export interface Generated extends NewPuzzle {
  givens?: number;
  level?: Level;
  rating?: number;
  technique?: string | null;
  effort?: number;
}

export interface Move extends Partial<Candidate> {
  move: "place" | "undo" | "solution";
}

export interface Totals {
  placements: number;
  undos: number;
  depth: number;
  /** The number of solutions so far, and whether the search has tried everything. */
  count: number;
  complete: boolean;
}

export type Moves = Solved & Partial<Totals> & { steps?: (Move & { depth: number })[] };

/** The current state of a `Trace`. */
export interface Frame extends Totals {
  digits: number[];
  last: Move | null;
  /** Whether it has no more moves to make. */
  over: boolean;
}

/** All that is needed to show a puzzle and let someone play it. */
export interface Layout {
  /** The puzzle in its plainest form. */
  record: PuzzleRecord;
  /** The number of digits. */
  size: number;
  /** The row and the column of each cell, from 0. */
  places: [row: number, column: number][];
  /** How each digit is written. */
  symbols: string[];
  /**
   * For each cell its given, the digits that the puzzle allows there, and the cells that must differ from it.
   * A blank is 0, or -1 where 0 is a digit.
   */
  givens: number[];
  allowed: number[][];
  peers: number[][];
  houses: { name: string; cells: number[] }[];
  clashing: number[];
  /** A sentence for each kind of extra rule. */
  rules: string[];
  /** The kinds of rule that were inferred from a setter's drawings or prose. */
  inferred: string[];
  /**
   * An SVG of the grid and its rules, without digits. `inset` is the fraction of its width that lies outside the cells
   * on each side.
   */
  svg: string;
  inset: number;
  /** The same drawing for a dark background, #1c212c. Light digits are readable on all its fills. */
  dark_svg: string;
  /** For each cell, the percentage to leave free on each side, so that pencilmarks hide no clue or wall. */
  room: [left: number, top: number, right: number, bottom: number][];
  messages: string[];
}

export interface Reply {
  /** What `--format json` writes, unless the request has another `format`, whose output is `text`. */
  records?: (PuzzleRecord & { result?: Answer })[];
  text?: string;
  /** From `print` with `split`: each SVG, under the suffix for its file's name. */
  files?: Record<string, string>;
  messages: string[];
}

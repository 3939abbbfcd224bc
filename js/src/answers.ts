// What is answered: the `result` of the command line's JSON. Cells count from 0 in reading order, and digits from 1.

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

/** A puzzle that fails throws nothing. It gets a status, a message, and whatever help there is. */
export interface Answer {
  status: Status;
  /** The cause of a failure. */
  message?: string;
  /** What else the user should be told, such as that a limit was reached. */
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
  /** True if the search for such help reached its limit. All that it names is right, but it may have missed some. */
  cut_short?: boolean;
  /** Two of several solutions, and the cells in which they differ. */
  solutions?: string[];
  differences?: number[];
}

export interface Solved extends Answer {
  solution?: string;
}

export interface Verdict extends Solved {
  /** The givens and the clues of which any one could go. */
  redundant?: number[];
  redundant_clues?: Clue[];
  /** For the option `solution`: the cells that it has right, those of them that are no givens, and all that are none. */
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
  /** It grows with the time that a person takes, and is below 100 for a beginner's puzzle. */
  effort?: number;
  /** On the scale `se`: the hardest step, the hardest up to the first placement, and the first. */
  er?: number;
  ep?: number;
  ed?: number;
  /** In place of all those, the `max` that the puzzle is harder than. */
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
  /** The whole step on one line, and the same without its title, in parts. */
  text: string;
  paragraphs: string[];
  placements: Candidate[];
  removals: Candidate[];
  /** The evidence. A house is named as in `row 1`. */
  candidates: Candidate[];
  cells: number[];
  houses: string[];
  roles: Record<string, Candidate[] | string[]>;
  /** False if the placed digits alone prove it. */
  needs_pencilmarks: boolean;
  chains: Statement[][];
  links?: Link[];
  eureka?: string;
  /** In the order `player`, which paragraph tells of the first link, statement or consequence. The rest follow. */
  first_link?: number;
  rule?: { type: string; cells: number[] };
  consequences?: Omit<Step, "text" | "needs_pencilmarks">[];
}

export interface Explanation extends Answer {
  steps?: Step[];
  /** Which of the steps gives the puzzle its level. */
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
  /** The wrong entries, and the true candidates that are missing. */
  wrong?: Candidate[];
  removed?: Candidate[];
}

/** If its status is `solved`, it is a record, and can be given to any function. */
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
  /** The solutions so far, and whether all has been tried. */
  count: number;
  complete: boolean;
}

export type Moves = Solved & Partial<Totals> & { steps?: (Move & { depth: number })[] };

/** Where a `Trace` stands. */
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
  /** A sentence for each kind of further rule. */
  rules: string[];
  /** The kinds of rule that were inferred from a setter's drawings or prose. */
  inferred: string[];
  /** The grid and its rules without digits, and the share of its width that lies outside the cells on each side. */
  svg: string;
  inset: number;
  /** The same drawing for a dark screen, on #1c212c. Light digits can be read over all that it fills. */
  dark_svg: string;
  /** For each cell, the hundredths of it to leave free on each side, so that pencilmarks hide no clue or wall. */
  room: [left: number, top: number, right: number, bottom: number][];
  messages: string[];
}

export interface Reply {
  /** What `--format json` writes, unless the request has another `format`, whose output is `text`. */
  records?: (PuzzleRecord & { result?: Answer })[];
  text?: string;
  /** From `print` with `split`: each SVG, by the ending of its name. */
  files?: Record<string, string>;
  messages: string[];
}

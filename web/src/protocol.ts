// What the page may ask of a worker, and the answers that `engine/src` gives. Cells count from 0 in reading order.

export interface Candidate {
  cell: number;
  digit: number;
}

/** One statement of a chain: that a cell holds a digit, or does not. */
export interface Link extends Candidate {
  holds: boolean;
  /** The earlier links that it follows from. */
  premises: number[];
}

export interface Step {
  title: string;
  rating: number;
  paragraphs: string[];
  placements: Candidate[];
  removals: Candidate[];
  /** The evidence, and the cells that it lies in. */
  candidates: Candidate[];
  cells: number[];
  /** Such as `row 1` or `box 9`. */
  houses: string[];
  chains: Link[][];
}

export interface Hint {
  text: string;
  /** One step, or none if the grid is finished, wrong or beyond the techniques. */
  steps: Step[];
  wrong?: Candidate[];
  removed?: Candidate[];
}

export type Verdict = { status: "unique" | "multiple" | "unsolvable" } | { status: "conflict"; message: string };

export interface Grade {
  rating: string;
  level: string;
  technique: string | null;
}

/** Where the textbook search stands. */
export interface Frame {
  digits: number[];
  /** The digit that was last placed or undone. */
  last: Candidate | null;
  placements: number;
  undos: number;
  isOver: boolean;
}

export interface Calls {
  read: (text: string) => { line: string; hasMore: boolean };
  check: (line: string) => Verdict;
  solve: (line: string) => number[];
  rate: (line: string) => Grade;
  hint: (position: string, original: string) => Hint;
  explain: (line: string) => Step[];
  generate: (level: string, seed: number) => string;
  startTrace: (line: string) => Frame;
  advanceTrace: (moves: number) => Frame;
}

export interface Request {
  name: keyof Calls;
  values: unknown[];
}

/** After a fatal error the worker is of no further use. */
export type Reply = { answer: unknown } | { error: string; isFatal: boolean };

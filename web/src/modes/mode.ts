import type { Analysis } from "../analysis.js";
import type { Board } from "../board/board.js";
import type { Scene } from "../board/scene.js";
import type { Selection } from "../board/selection.js";
import type { Zoom } from "../board/zoom.js";
import type { Game } from "../game.js";
import type { Key } from "../keypad.js";
import type { Layer, Position } from "../position.js";
import type { Puzzle } from "../puzzle.js";
import type { Reasoning } from "../reasoning.js";
import type { Job, Notices } from "../status.js";

export type ModeName = "enter" | "play" | "explain" | "backtrack";

/** What one tab does. */
export interface Mode {
  /** The puzzle on show: the draft's, or the game's. */
  readonly puzzle: Puzzle;
  /** Brings its controls and words up to date: after a change, and when an analysis has news. */
  show(): void;
  /** The game is about to change, or another tab to be chosen. */
  close?(): void;
  scene(): Scene;
  /** Returns whether the key, which is in capitals, means something here. */
  shortcut?(key: string): boolean;

  /** A mode without these has no keypad. */
  keys?(): Key[];
  /** The key with this number, from 1, for the selected cells. 0 is a blank. */
  type?(key: number, layer?: Layer): void;
  erase?(isBackwards: boolean): void;
  /** Undo is -1, and redo is 1. */
  travel?(direction: -1 | 1): void;

  /** Whether the button that selects several cells is on show. */
  readonly takesSeveral?: boolean;
  /** What a drag draws, if it does more than select. */
  readonly draws?: "line" | "area";
  /** A drag or a tap has ended. For a tap, `across` is the cell beyond the nearest wall, or else -1. */
  finishStroke?(across: number): void;
}

/** What the modes share. */
export interface Desk {
  readonly game: Game;
  /** The game's puzzle, with only the peers that can be trusted. */
  readonly puzzle: Puzzle;
  readonly analysis: Analysis;
  readonly mode: Mode;
  readonly board: Board;
  readonly selection: Selection;
  readonly zoom: Zoom;
  readonly reasoning: Reasoning;
  readonly notices: Notices;
  /** For work on the game as it stands, which any change cancels. */
  readonly help: Job;
  /** A move that can be undone. */
  change(position: Position): void;
  /** Saves the game once `alter` has changed its history. */
  changeHistory(alter: () => void): void;
  /** Plays on from a position, in a game of its own if this one has moves. */
  playFrom(position: Position): void;
  /** Shows the mode anew. */
  refresh(): void;
  draw(): void;
  focusGrid(isByKeyboard: boolean): void;
}

import type { Analysis } from "../analysis.js";
import type { Board } from "../board.js";
import type { Game } from "../game.js";
import type { Lesson } from "../lesson.js";
import type { Layout } from "../ninefold/index.js";
import type { Scene } from "../scene.js";
import type { Job, Notices } from "../status.js";

export type ModeName = "enter" | "play" | "explain" | "backtrack";

/** What one tab does. */
export interface Mode {
  /** Brings its panel and the lesson up to date: after a change, and when the analysis has news. */
  show?(): void;
  /** The game is about to change, or another tab to be chosen. */
  close?(): void;
  scene(): Scene;
  /** A digit for the selected cell, where 0 is a blank. A mode without this has no keypad. */
  type?(digit: number, asMark: boolean): void;
  erase?(isBackwards: boolean): void;
  /** Returns whether the key, which is in capitals, means something here. */
  shortcut?(key: string): boolean;
}

/** What the modes share. */
export interface Desk {
  readonly layout: Layout;
  readonly game: Game;
  /** The game's puzzle, as the engine takes it. */
  readonly puzzle: string;
  readonly analysis: Analysis;
  readonly board: Board;
  readonly lesson: Lesson;
  readonly notices: Notices;
  /** For work on the game as it stands, which any change cancels. */
  readonly help: Job;
  /** A change that can be undone. */
  change(game: Game): void;
  choose(mode: ModeName): void;
  draw(): void;
}

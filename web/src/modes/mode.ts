import type { Board } from "../board.js";
import type { Game } from "../game.js";
import type { Lesson } from "../lesson.js";
import type { Scene } from "../scene.js";
import type { Status } from "../status.js";

export type ModeName = "enter" | "play" | "explain" | "backtrack";

/** What one tab does. It is closed and opened again whenever the game changes. */
export interface Mode {
  open?(): void;
  close?(): void;
  scene(): Scene;
  /** A digit for the selected cell, where 0 is a blank. A mode without this has no keypad. */
  type?(digit: number, asMark: boolean): void;
  backspace?(): void;
  /** Returns whether the key means something here. */
  shortcut?(key: string): boolean;
}

/** What the modes share. */
export interface Desk {
  readonly game: Game;
  readonly board: Board;
  readonly lesson: Lesson;
  readonly status: Status;
  /** A change that can be undone. */
  change(game: Game): void;
  draw(): void;
}

import { button } from "../dom.js";
import { start } from "../game.js";
import { ALL, maskOf } from "../grid.js";
import { EMPTY } from "../puzzle.js";
import type { Scene } from "../scene.js";
import type { Desk, Mode } from "./mode.js";

/** Typing the givens. The selection moves on by itself, so that a puzzle can be typed as it is read. */
export class Enter implements Mode {
  constructor(private readonly desk: Desk) {
    button("clear", () => {
      desk.change(start(EMPTY));
      desk.board.select(0);
    });
  }

  scene(): Scene {
    return start(this.desk.game.puzzle);
  }

  type(digit: number): void {
    this.#setGiven(digit);
    this.desk.board.select(this.desk.board.selected + 1);
  }

  backspace(): void {
    const { board, game } = this.desk;
    if (game.puzzle[board.selected] === ALL) board.select(board.selected - 1);
    this.#setGiven(0);
  }

  #setGiven(digit: number): void {
    const { board, game } = this.desk;
    const mask = maskOf(digit) || ALL;
    if (game.puzzle[board.selected] !== mask) this.desk.change(start(game.puzzle.with(board.selected, mask)));
  }
}

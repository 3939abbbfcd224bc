import { button } from "../dom.js";
import { setAllowed, start } from "../game.js";
import { anyDigit, maskOf } from "../puzzle.js";
import type { Scene } from "../scene.js";
import type { Desk, Mode } from "./mode.js";
import { solve } from "./solve.js";

/** Typing the givens. The selection moves on by itself, so that a puzzle can be typed as it is read. */
export class Enter implements Mode {
  /** The cell that the selection last moved on from by itself. */
  #typedIn = NaN;

  constructor(private readonly desk: Desk) {
    button("blank", () => this.type(0));
    button("backspace", () => this.erase(true));
    button("enter-solve", () => solve(desk));
    button("start", () => desk.choose("play"));
  }

  scene(): Scene {
    return { ...start(this.desk.layout, this.desk.game.allowed), ...this.desk.analysis.doubts };
  }

  type(digit: number): void {
    this.#setGiven(digit);
    this.#typedIn = this.desk.board.selected;
    this.desk.board.select(this.#typedIn + 1);
  }

  erase(isBackwards: boolean): void {
    const { board, game, layout } = this.desk;
    const isAhead = board.selected === this.#typedIn + 1 || game.allowed[board.selected] === anyDigit(layout);
    if (isBackwards && isAhead) board.select(board.selected - 1);
    this.#setGiven(0);
  }

  #setGiven(digit: number): void {
    const { board, game, layout } = this.desk;
    const mask = maskOf(digit) || anyDigit(layout);
    if (game.allowed[board.selected] !== mask) this.desk.change(setAllowed(game, board.selected, mask));
  }
}

import { button, setText } from "../dom.js";
import { type Game, applyStep, erase, isSolved, markAll, place, positionForHint, start, toggleMark } from "../game.js";
import { loneDigit, maskOf } from "../grid.js";
import type { Hint } from "../protocol.js";
import { toLine } from "../puzzle.js";
import { type Scene, needsCandidates } from "../scene.js";
import type { Desk, Mode } from "./mode.js";

/** Entries, pencilmarks, hints, and the solution. */
export class Play implements Mode {
  readonly #pencil = button("pencil", () => this.#togglePencil());
  readonly #hintButton = button("hint", () => this.#askOrApply());
  #usesPencil = false;
  /** The hint on show, and the game that applying it would give. */
  #hint: { scene: Scene; outcome?: Game } | undefined;

  constructor(private readonly desk: Desk) {
    button("solve", () => this.#solve());
    button("mark-all", () => desk.change(markAll(desk.game)));
    button("restart", () => desk.change(start(desk.game.puzzle)));
  }

  open(): void {
    if (isSolved(this.desk.game)) this.desk.lesson.say("Solved: Every row, column and box holds each digit once.");
  }

  close(): void {
    this.#hint = undefined;
    setText(this.#hintButton, "Hint");
  }

  scene(): Scene {
    return this.#hint ? { ...this.#hint.scene, chains: this.desk.lesson.chains } : this.desk.game;
  }

  type(digit: number, asMark: boolean): void {
    const { game, board } = this.desk;
    const cell = board.selected;
    if (loneDigit(game.puzzle[cell])) return;
    if (digit === 0) {
      if (game.digits[cell] || game.marks[cell]) this.desk.change(erase(game, cell));
    } else if (asMark || this.#usesPencil) {
      if (!game.digits[cell]) this.desk.change(toggleMark(game, cell, digit));
    } else if (digit !== game.digits[cell]) {
      this.desk.change(place(game, cell, digit));
    }
  }

  backspace(): void {
    this.type(0, false);
  }

  shortcut(key: string): boolean {
    if (key === "h") this.#askOrApply();
    else if (key === "p") this.#togglePencil();
    else if (key === "escape" && this.#hint) this.#dismissHint();
    else return false;
    return true;
  }

  #togglePencil(): void {
    this.#usesPencil = !this.#usesPencil;
    this.#pencil.setAttribute("aria-pressed", String(this.#usesPencil));
  }

  #solve(): void {
    const { game, status } = this.desk;
    status.run(
      "Solving",
      (engine) => engine.call("solve", toLine(game.puzzle)),
      (digits) => this.desk.change({ ...game, digits }),
    );
  }

  #askOrApply(): void {
    if (this.#hint?.outcome) return this.desk.change(this.#hint.outcome);
    const { game, status } = this.desk;
    const { position, understood } = positionForHint(game);
    status.run(
      "Looking for a hint",
      (engine) => engine.call("hint", toLine(position), toLine(game.puzzle)),
      (hint) => this.#showHint(hint, understood),
    );
  }

  #showHint(hint: Hint, understood: Game): void {
    const { game, lesson } = this.desk;
    const step = hint.steps.at(0);
    if (step) {
      // The player's own pencilmarks give way to the full candidates only where the step needs those.
      const withOwnMarks = { ...understood, marks: game.marks };
      this.#hint = {
        scene: { ...(needsCandidates(step) ? understood : withOwnMarks), step },
        outcome: applyStep(step.removals.length > 0 ? understood : withOwnMarks, step),
      };
      lesson.teach(step);
    } else if (hint.wrong && hint.removed) {
      this.#hint = { scene: { ...game, mistakes: [...hint.wrong, ...hint.removed] } };
      lesson.say(hint.text);
    } else if (isSolved(understood) && !isSolved(game)) {
      this.#hint = { scene: markAll(game, understood.digits.map(maskOf)), outcome: understood };
      lesson.say("Last candidates: Each empty cell has only one candidate left.");
    } else {
      lesson.say(hint.text);
    }
    setText(this.#hintButton, this.#hint?.outcome ? "Apply hint" : "Hint");
    this.desk.draw();
  }

  #dismissHint(): void {
    this.close();
    this.desk.lesson.clear();
    this.desk.draw();
  }
}

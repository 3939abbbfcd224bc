import { button } from "../dom.js";
import { erase, markAll, place, start, toggleMark } from "../game.js";
import { loneDigit, maskOf, maskOfAll, seenFrom } from "../puzzle.js";
import type { Scene } from "../scene.js";
import { say } from "../words.js";
import { Hints } from "./hints.js";
import type { Desk, Mode } from "./mode.js";
import { solve } from "./solve.js";

/** Entries, pencilmarks, hints, and the solution. */
export class Play implements Mode {
  readonly #pencil = button("pencil", () => this.#togglePencil());
  readonly #hints: Hints;
  #usesPencil = false;

  constructor(private readonly desk: Desk) {
    this.#hints = new Hints(desk);
    button("erase", () => this.erase());
    button("solve", () => solve(desk));
    button("mark-all", () => desk.change(markAll(desk.game)));
    button("true-candidates", () => this.#markTrueCandidates());
    button("restart", () => desk.change(start(desk.layout, desk.game.allowed)));
  }

  /** Only the engine knows every rule, so it judges a full grid. */
  show(): void {
    const { game, layout, puzzle, help, lesson } = this.desk;
    if (game.digits.includes(0) || this.#hints.isOnShow) return;
    const solution = game.digits.map((digit) => layout.symbols[digit - 1]).join("");
    help.run(
      say("Checking"),
      (engine) => engine.call("check", puzzle, { solution, timeout: 0 }),
      ({ status }) => {
        if (status === "unique") lesson.say(say("Solved"), say("The grid keeps every rule."));
        else if (status === "multiple") lesson.say(say("Solved"), say("This is one of several solutions."));
        else lesson.say(say("Not yet"), say("The grid is full, but breaks a rule. Hint shows where."));
      },
    );
  }

  close(): void {
    this.#hints.dismiss();
  }

  scene(): Scene {
    return this.#hints.scene() ?? { ...this.desk.game, ...this.desk.analysis.doubts };
  }

  type(digit: number, asMark: boolean): void {
    const { game, board, layout } = this.desk;
    const cell = board.selected;
    if (loneDigit(game.allowed[cell])) return;
    if (digit === 0) {
      if (game.digits[cell] || game.marks[cell]) this.desk.change(erase(game, cell));
    } else if (!asMark && !this.#usesPencil) {
      if (digit !== game.digits[cell]) this.desk.change(place(game, cell, digit));
    } else if (seenFrom(layout, cell, game.digits) & maskOf(digit)) {
      this.desk.notices.tell(say("This cell already sees a {}.", layout.symbols[digit - 1]));
    } else if (!game.digits[cell]) {
      this.desk.change(toggleMark(game, cell, digit));
    }
  }

  erase(): void {
    this.type(0, false);
  }

  shortcut(key: string): boolean {
    if (key === "H") this.#hints.advance();
    else if (key === "Y") this.#hints.apply();
    else if (key === "P") this.#togglePencil();
    else if (key === "ESCAPE" && this.#hints.isOnShow) this.#dismissHint();
    else return false;
    return true;
  }

  #markTrueCandidates(): void {
    const { game, puzzle, help, notices } = this.desk;
    help.run(
      say("Solving"),
      (engine) => engine.call("candidates", puzzle, { timeout: 0 }),
      ({ candidates }) => {
        if (candidates) this.desk.change({ ...markAll(game), marks: candidates.map(maskOfAll) });
        else notices.tell(say("The puzzle has no solution."), "error");
      },
    );
  }

  #togglePencil(): void {
    this.#usesPencil = !this.#usesPencil;
    this.#pencil.setAttribute("aria-pressed", String(this.#usesPencil));
  }

  #dismissHint(): void {
    this.close();
    this.desk.lesson.clear();
    this.desk.draw();
  }
}

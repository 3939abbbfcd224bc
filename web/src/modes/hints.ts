import type { Hint } from "ninefold";
import { type Scene, sceneOfStep } from "../board/scene.js";
import { button, element, setEnabled, setText } from "../dom.js";
import type { Engine } from "../engine.js";
import { type Position, applyStep, positionsOf, visibleMarks } from "../position.js";
import { type Puzzle, engineDigits, inPageDigits, maskOf, masksOf } from "../puzzle.js";
import { lang, say } from "../words.js";
import type { Desk } from "./mode.js";

interface Advice {
  hint: Hint;
  nudge: Hint;
}

export async function hintFrom(
  engine: Engine,
  puzzle: Puzzle,
  position: Position,
  usesMarks: boolean,
  nudge = false,
): Promise<Hint> {
  const entries = position.digits.map((digit) => engineDigits(puzzle, maskOf(digit)).at(0) ?? null);
  const pencilmarks = usesMarks ? visibleMarks(puzzle, position).map((it) => engineDigits(puzzle, it)) : undefined;
  const options = { lang, nudge, timeout: 0 };
  return inPageDigits(puzzle, await engine.call("hint", { ...puzzle.record, entries, pencilmarks }, options));
}

/**
 * Pencilmarks count only when every empty cell has some. If a true digit is missing from them, that is a mistake only
 * where it was struck out of a full list: notes of the player's own making claim nothing.
 */
async function advise(engine: Engine, puzzle: Puzzle, position: Position): Promise<Advice> {
  let usesMarks = visibleMarks(puzzle, position).every((mask, cell) => mask || position.digits[cell]);
  let hint = await hintFrom(engine, puzzle, position, usesMarks);
  // A wrong digit hides true marks, so it is told alone.
  if (hint.removed?.length && (hint.wrong?.length || !position.isMarkedInFull)) {
    hint = await hintFrom(engine, puzzle, position, (usesMarks = false));
  }
  return { hint, nudge: await hintFrom(engine, puzzle, position, usesMarks, true) };
}

/** One hint, told by degrees: where to look, then each step. Only another button applies it. */
export class Hints {
  readonly #next = button("hint", (click) => click.detail < 2 && this.advance());
  readonly #apply = button("apply", (click) => click.detail < 2 && this.apply());
  /** `at` is the step on show, or -1 for the nudge. */
  #shown: (Advice & { positions: Position[]; at: number }) | undefined;

  constructor(private readonly desk: Desk) {}

  get isOnShow(): boolean {
    return this.#shown !== undefined;
  }

  advance(): void {
    const { puzzle, game, help, reasoning } = this.desk;
    if (this.#shown) {
      this.#shown.at = Math.min(this.#shown.at + 1, (this.#shown.hint.steps?.length ?? 0) - 1);
      return this.#tell();
    }
    help.run(
      say("Looking for a hint"),
      (engine) => advise(engine, puzzle, game.position),
      (advice) => {
        const { status, kind, steps = [], pencilmarks = [] } = advice.hint;
        if (status === "unsure") return reasoning.say(say("No hint"), say("Not all of the rules are understood."));
        if (!kind) return reasoning.say(say("No hint"), say("Hints need a puzzle with exactly one solution."));
        if (kind !== "finished") game.note({ hints: game.facts.hints + 1 });
        const positions = positionsOf(game.position.digits, masksOf(puzzle, pencilmarks), steps);
        this.#shown = { ...advice, positions, at: -1 };
        this.#tell();
      },
    );
  }

  apply(): void {
    const steps = this.#shown?.hint.steps ?? [];
    if (this.#isAllTold()) this.desk.change(steps.reduce(applyStep, this.desk.game.position));
  }

  dismiss(): void {
    this.#shown = undefined;
    this.#showButtons();
  }

  scene(): Scene | undefined {
    if (!this.#shown) return undefined;
    const [{ hint, nudge, positions, at }, { puzzle, game }] = [this.#shown, this.desk];
    if (at >= 0 && hint.steps) return sceneOfStep(puzzle, positions[at], hint.steps[at]);
    const mistakes = [...(hint.wrong ?? []), ...(hint.removed ?? [])];
    return { ...game.position, puzzle, focus: nudge.nudges?.at(0), mistakes };
  }

  #isAllTold(): boolean {
    return this.#shown !== undefined && this.#shown.at >= 0 && this.#shown.at + 1 === this.#shown.hint.steps?.length;
  }

  #tell(): void {
    const { hint, nudge, at = -1 } = this.#shown ?? {};
    const first = nudge?.nudges?.at(0);
    const [, heading = "", body = ""] = /^(?:([^:：]*)(?:: |：))?(.*)$/s.exec(first?.text ?? hint?.text ?? "") ?? [];
    if (at >= 0 && hint?.steps) this.desk.reasoning.teach(hint.steps[at]);
    else this.desk.reasoning.say(heading, body, first?.technique);
    this.#showButtons();
    this.desk.draw();
    // What a hint speaks of may lie anywhere on an enlarged board.
    if (at < 0 || !hint?.steps) return this.desk.zoom.fit();
    this.desk.zoom.toMarks();
    this.desk.zoom.toStep(hint.steps[at]);
  }

  /** Apply takes the place of Check while there are steps. */
  #showButtons(): void {
    const hasSteps = Boolean(this.#shown?.hint.steps?.length);
    const more = this.#shown?.at === -1 ? "Show step" : "Next step";
    setText(this.#next, say(hasSteps && !this.#isAllTold() ? more : "Hint"));
    setEnabled(this.#next, !this.#isAllTold());
    setEnabled(this.#apply, this.#isAllTold());
    [this.#apply.hidden, element("check").hidden] = [!hasSteps, hasSteps];
  }
}

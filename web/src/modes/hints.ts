import { button, setEnabled, setText } from "../dom.js";
import type { Engine } from "../engine.js";
import { type Game, applyStep, positionsOf, visibleMarks } from "../game.js";
import type { Hint } from "../ninefold/index.js";
import { anyDigit, recordOf } from "../puzzle.js";
import { type Scene, sceneOfStep } from "../scene.js";
import { lang, say } from "../words.js";
import type { Desk } from "./mode.js";

interface Advice {
  hint: Hint;
  nudge: Hint;
}

/**
 * Pencilmarks count only when every empty cell has some. If a true digit is missing from them, that is a mistake only
 * where it was struck out of a full list: notes of the player's own making claim nothing.
 */
async function advise(engine: Engine, { layout, game, puzzle }: Desk): Promise<Advice> {
  const options = { original: puzzle, lang, timeout: 0 };
  const marks = visibleMarks(layout, game);
  const ofDigits = recordOf(
    layout,
    game.digits,
    marks.map(() => anyDigit(layout)),
  );
  let position = marks.every((mask, cell) => mask || game.digits[cell])
    ? recordOf(layout, game.digits, marks)
    : ofDigits;
  let hint = await engine.call("hint", position, options);
  // A wrong digit hides true marks, so it is told alone.
  if (hint.removed?.length && (hint.wrong?.length || !game.isMarkedInFull)) {
    hint = await engine.call("hint", (position = ofDigits), options);
  }
  return { hint, nudge: await engine.call("hint", position, { ...options, nudge: true }) };
}

/** One hint, told by degrees: where to look, then each step. Only another button applies it. */
export class Hints {
  readonly #next = button("hint", (click) => click.detail < 2 && this.advance());
  readonly #apply = button("apply", (click) => click.detail < 2 && this.apply());
  /** `at` is the step on show, or -1 for the nudge. */
  #shown: (Advice & { positions: Game[]; at: number }) | undefined;

  constructor(private readonly desk: Desk) {}

  get isOnShow(): boolean {
    return this.#shown !== undefined;
  }

  advance(): void {
    const { desk } = this;
    if (this.#shown) {
      this.#shown.at = Math.min(this.#shown.at + 1, (this.#shown.hint.steps?.length ?? 0) - 1);
      return this.#tell();
    }
    desk.help.run(
      say("Looking for a hint"),
      (engine) => advise(engine, desk),
      (advice) => {
        const { kind, steps = [], pencilmarks = [] } = advice.hint;
        if (!kind) return desk.lesson.say(say("No hint"), say("Hints need a puzzle with exactly one solution."));
        this.#shown = { ...advice, positions: positionsOf(desk.game, pencilmarks, steps), at: -1 };
        this.#tell();
      },
    );
  }

  apply(): void {
    const steps = this.#shown?.hint.steps ?? [];
    if (this.#isAllTold()) this.desk.change(steps.reduce(applyStep, this.desk.game));
  }

  dismiss(): void {
    this.#shown = undefined;
    this.#showButtons();
  }

  scene(): Scene | undefined {
    if (!this.#shown) return undefined;
    const { hint, nudge, positions, at } = this.#shown;
    if (at >= 0 && hint.steps) return sceneOfStep(positions[at], hint.steps[at]);
    return {
      ...this.desk.game,
      focus: nudge.nudges?.at(0),
      mistakes: [...(hint.wrong ?? []), ...(hint.removed ?? [])],
    };
  }

  #isAllTold(): boolean {
    return this.#shown !== undefined && this.#shown.at >= 0 && this.#shown.at + 1 === this.#shown.hint.steps?.length;
  }

  #tell(): void {
    const { hint, nudge, at = -1 } = this.#shown ?? {};
    const text = nudge?.nudges?.at(0)?.text ?? hint?.text ?? "";
    const [, heading = "", body = ""] = /^(?:([^:：]*)(?:: |：))?(.*)$/s.exec(text) ?? [];
    if (at >= 0 && hint?.steps) this.desk.lesson.teach(hint.steps[at]);
    else this.desk.lesson.say(heading, body);
    this.#showButtons();
    this.desk.draw();
  }

  #showButtons(): void {
    const hasSteps = Boolean(this.#shown?.hint.steps?.length);
    const more = this.#shown?.at === -1 ? "Show step" : "Next step";
    setText(this.#next, say(hasSteps && !this.#isAllTold() ? more : "Hint"));
    setEnabled(this.#next, !this.#isAllTold());
    setEnabled(this.#apply, this.#isAllTold());
  }
}

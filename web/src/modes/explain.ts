import { button, byId, element, setEnabled, setText } from "../dom.js";
import { type Game, applyStep, isSolved, start, startOfExplanation } from "../game.js";
import type { Step } from "../protocol.js";
import { type Puzzle, toLine } from "../puzzle.js";
import { type Scene, needsCandidates } from "../scene.js";
import type { Desk, Mode } from "./mode.js";

interface Explanation {
  puzzle: Puzzle;
  steps: Step[];
  /** The grid before each step, and after the last. */
  positions: Game[];
  at: number;
}

/** Going back and forth through the steps from the givens to the solution. */
export class Explain implements Mode {
  readonly #controls = element("explain-controls");
  readonly #counter = element("step-counter");
  readonly #slider = byId("step", HTMLInputElement);
  readonly #askButton = button("ask-explanation", () => this.open());
  readonly #previous = button("previous", () => this.#move(-1));
  readonly #next = button("next", () => this.#move(1));
  /** Kept while the puzzle stays the same, since a hard one takes long to explain. */
  #explanation: Explanation | undefined;

  constructor(private readonly desk: Desk) {
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    button("hardest", () => {
      const ratings = this.#explanation?.steps.map((step) => step.rating) ?? [];
      this.#goTo(ratings.indexOf(Math.max(...ratings)));
    });
  }

  open(): void {
    const { puzzle } = this.desk.game;
    if (this.#explanation?.puzzle !== puzzle) this.#explanation = undefined;
    this.#controls.hidden = !this.#explanation;
    this.#askButton.hidden = !this.#controls.hidden;
    if (this.#explanation) return this.#goTo(this.#explanation.at);
    this.desk.status.run(
      "Explaining",
      (engine) => engine.call("explain", toLine(puzzle)),
      (steps) => {
        const positions = [startOfExplanation(puzzle)];
        steps.forEach((step, at) => positions.push(applyStep(positions[at], step)));
        this.#explanation = { puzzle, steps, positions, at: 0 };
        const hadFocus = document.activeElement === this.#askButton;
        this.open();
        if (hadFocus) this.#next.focus();
      },
    );
  }

  scene(): Scene {
    if (!this.#explanation) return start(this.desk.game.puzzle);
    const { steps, positions, at } = this.#explanation;
    const [position, step] = [positions[at], steps.at(at)];
    if (!step) return position;
    const marks = needsCandidates(step) ? position.marks : position.marks.map(() => 0);
    return { ...position, marks, step, chains: this.desk.lesson.chains };
  }

  shortcut(key: string): boolean {
    if (key === "n") this.#move(1);
    else if (key === "b") this.#move(-1);
    else return false;
    return true;
  }

  #move(by: number): void {
    if (this.#explanation) this.#goTo(this.#explanation.at + by);
  }

  #goTo(at: number): void {
    if (!this.#explanation || !(at in this.#explanation.positions)) return;
    this.#explanation.at = at;
    const { steps, positions } = this.#explanation;
    const step = steps.at(at);
    if (step) this.desk.lesson.teach(step);
    else if (isSolved(positions[at])) this.desk.lesson.say("Solved: The grid is full.");
    else this.desk.lesson.say("Stuck: None of the techniques applies here.");

    const place = step ? `Step ${at + 1} of ${steps.length}` : "The end";
    setText(this.#counter, place);
    this.#slider.max = String(steps.length);
    this.#slider.valueAsNumber = at;
    this.#slider.setAttribute("aria-valuetext", place);
    setEnabled(this.#previous, at > 0);
    setEnabled(this.#next, step !== undefined);
    this.desk.draw();
  }
}

import { button, byId, element, setEnabled, setText } from "../dom.js";
import { type Game, positionsOf, start } from "../game.js";
import type { Explanation } from "../ninefold/index.js";
import { type Scene, sceneOfStep } from "../scene.js";
import { say } from "../words.js";
import type { Desk, Mode } from "./mode.js";

/** Going back and forth through the steps from the givens to the solution. */
export class Explain implements Mode {
  readonly #slider = byId("step", HTMLInputElement);
  readonly #previous = button("previous", () => this.#goTo(this.#at - 1));
  readonly #next = button("next", () => this.#goTo(this.#at + 1));
  readonly #hardest = button("hardest", () => this.#goTo(this.#explanation?.hardest ?? 0));
  #explanation: Explanation | undefined;
  #positions: Game[] = [];
  #at = 0;

  constructor(private readonly desk: Desk) {
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
  }

  show(): void {
    const { explanation, verdict, isBusy } = this.desk.analysis;
    const { steps = [], pencilmarks = [] } = explanation ?? {};
    if (explanation !== this.#explanation) {
      [this.#explanation, this.#at] = [explanation, 0];
      this.#positions = explanation ? positionsOf(this.#start(), pencilmarks, steps) : [];
    }
    const { lesson } = this.desk;
    const step = steps.at(this.#at);
    if (step) lesson.teach(step);
    else if (explanation?.status === "solved") lesson.say(say("Solved"), say("The grid is full."));
    else if (explanation) lesson.say(say("Stuck"), say("None of the techniques applies here."));
    else if (isBusy || verdict?.status === "unique") lesson.clear();
    else lesson.say(say("No steps"), say("An explanation needs a puzzle with exactly one solution."));

    const place = step ? say("Step {} of {}", this.#at + 1, steps.length) : explanation ? say("The end") : "";
    setText(element("step-counter"), place);
    this.#slider.max = String(steps.length);
    this.#slider.valueAsNumber = this.#at;
    this.#slider.setAttribute("aria-valuetext", place);
    setEnabled(this.#previous, this.#at > 0);
    setEnabled(this.#next, step !== undefined);
    setEnabled(this.#hardest, steps.length > 0);
  }

  scene(): Scene {
    const [position = this.#start(), step] = [this.#positions.at(this.#at), this.#explanation?.steps?.at(this.#at)];
    return step ? sceneOfStep(position, step) : { ...position, ...this.desk.analysis.doubts };
  }

  shortcut(key: string): boolean {
    if (key === "N") this.#goTo(this.#at + 1);
    else if (key === "B") this.#goTo(this.#at - 1);
    else return false;
    return true;
  }

  #start(): Game {
    return start(this.desk.layout, this.desk.game.allowed);
  }

  #goTo(at: number): void {
    if (!(at in this.#positions)) return;
    this.#at = at;
    this.show();
    this.desk.draw();
  }
}

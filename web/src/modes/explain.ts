import type { Explanation, Step } from "ninefold";
import { type Scene, sceneOfStep } from "../board/scene.js";
import { button, byId, create, createButton, element, input, setEnabled, setText } from "../dom.js";
import { type Position, positionsOf, start } from "../position.js";
import { type Puzzle, givensOf, masksOf } from "../puzzle.js";
import { doubtsOf } from "../verdict.js";
import { say } from "../words.js";
import type { Desk, Mode } from "./mode.js";

const SINGLES = ["full-house", "hidden-single", "naked-single"];

/** Going back and forth through the steps from the givens to the solution. */
export class Explain implements Mode {
  /** The step on show. After the last comes the end. */
  at = 0;
  readonly #slider = byId("step", HTMLInputElement);
  readonly #list = element("steps");
  readonly #skips = input("skip-singles", HTMLInputElement, () => this.#skipSingles());
  readonly #previous = button("previous", () => this.#move(-1));
  readonly #next = button("next", () => this.#move(1));
  readonly #hardest = button("hardest", () => this.#goTo(this.#explanation?.hardest ?? 0));
  readonly #try = button("try", () => this.desk.playFrom(this.#positions[this.at]));
  #explanation: Explanation | undefined;
  #positions: Position[] = [];

  constructor(private readonly desk: Desk) {
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
  }

  get puzzle(): Puzzle {
    return this.desk.puzzle;
  }

  get #steps(): Step[] {
    return this.#explanation?.steps ?? [];
  }

  show(): void {
    const { reasoning, analysis } = this.desk;
    const { explanation, verdict } = analysis.known;
    if (explanation !== this.#explanation) this.#take(explanation);
    const [steps, step] = [this.#steps, this.#steps.at(this.at)];
    if (step) reasoning.teach(step);
    else if (explanation?.status === "solved") reasoning.say(say("Solved"), say("The grid is full."));
    else if (explanation) reasoning.say(say("Stuck"), say("None of the techniques applies here."));
    else if (!verdict || verdict.status === "unique") reasoning.clear();
    else if (verdict.status === "unsure") reasoning.say(say("No steps"), say("Not all of the rules are understood."));
    else reasoning.say(say("No steps"), say("An explanation needs a puzzle with exactly one solution."));

    const place = step ? say("Step {} of {}", this.at + 1, steps.length) : explanation ? say("The end") : "";
    setText(element("step-counter"), place);
    this.#slider.max = String(steps.length);
    this.#slider.valueAsNumber = this.at;
    this.#slider.setAttribute("aria-valuetext", place);
    setEnabled(this.#previous, this.#destination(-1) !== undefined);
    for (const control of [this.#next, this.#try]) setEnabled(control, step !== undefined);
    setEnabled(this.#hardest, steps.length > 0);
    this.#showList();
  }

  scene(): Scene {
    const [{ puzzle, analysis }, step] = [this.desk, this.#steps.at(this.at)];
    const position = this.#positions.at(this.at) ?? start(puzzle);
    return step ? sceneOfStep(puzzle, position, step) : { ...position, puzzle, ...doubtsOf(analysis) };
  }

  shortcut(key: string): boolean {
    if (key === "N" || key === "B") this.#move(key === "N" ? 1 : -1);
    return key === "N" || key === "B";
  }

  #take(explanation: Explanation | undefined): void {
    this.#explanation = explanation;
    const candidates = masksOf(this.puzzle, explanation?.pencilmarks ?? []);
    this.#positions = explanation ? positionsOf(givensOf(this.puzzle), candidates, this.#steps) : [];
    if (explanation) this.at = Math.min(this.at, this.#steps.length);
    const items = this.#steps.map(({ title, paragraphs }, at) => {
      const link = createButton(`${at + 1}. ${title}`, () => this.#goTo(at));
      link.append(create("small", "", paragraphs[0]));
      return create("li", "", link);
    });
    this.#list.replaceChildren(...items);
  }

  #showList(): void {
    this.#list.querySelectorAll("li").forEach((item, at) => {
      item.hidden = this.#isSkipped(at) && at !== this.at;
      item.ariaCurrent = at === this.at ? "step" : null;
    });
    // The list scrolls, and not the page.
    const item = this.#list.querySelector<HTMLElement>("[aria-current]");
    if (item) this.#list.scrollTop = item.offsetTop - (this.#list.clientHeight - item.clientHeight) / 2;
  }

  #isSkipped(at: number): boolean {
    return this.#skips.checked && SINGLES.includes(this.#steps.at(at)?.technique ?? "");
  }

  #destination(direction: -1 | 1): number | undefined {
    let at = this.at + direction;
    while (at >= 0 && this.#isSkipped(at)) at += direction;
    return at in this.#positions ? at : undefined;
  }

  #move(direction: -1 | 1): void {
    this.#goTo(this.#destination(direction) ?? this.at);
  }

  #skipSingles(): void {
    this.#goTo(this.#isSkipped(this.at) ? (this.#destination(1) ?? this.at) : this.at);
  }

  #goTo(at: number): void {
    if (!(at in this.#positions)) return;
    this.at = at;
    this.desk.refresh();
    // A step that was read to its end leaves the page scrolled past the start of the next.
    if (document.activeElement !== this.#slider) {
      element("reasoning").firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    if (at in this.#steps) this.desk.zoom.toStep(this.#steps[at]);
  }
}

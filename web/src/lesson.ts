import { type Statement, statementsOf } from "./chain.js";
import { create, element } from "./dom.js";
import type { Step } from "./ninefold/index.js";

/** The words beside the grid: a step, whose conclusion comes first, or a remark. */
export class Lesson {
  /** Those of the step on show, and the one whose sentence is pointed at. */
  statements: Statement[] = [];
  lit: Statement | undefined;
  readonly #words = element("lesson-words");
  #step: Step | undefined;

  constructor(private readonly onPointing: () => void) {}

  say(heading: string, text = ""): void {
    const [title, body] = [create("h2", "", heading), create("p", "", text)];
    this.#show(
      [title, body].filter((part) => part.textContent),
      [],
    );
  }

  teach(step: Step): void {
    if (step === this.#step) return;
    const statements = statementsOf(step);
    const paragraphs = step.paragraphs.map((text) => create("p", "", text));
    for (const statement of statements) {
      const sentence = Object.assign(paragraphs[statement.paragraph], { className: "link", tabIndex: 0 });
      for (const type of ["pointerenter", "focus"]) sentence.addEventListener(type, () => this.#light(statement));
      sentence.addEventListener("blur", () => this.#light(undefined));
      // A finger leaves as soon as it lifts, and its sentence keeps the focus.
      sentence.addEventListener("pointerleave", () => document.activeElement !== sentence && this.#light(undefined));
    }
    this.#show([create("h2", "", step.title), ...paragraphs], statements);
    this.#step = step;
  }

  clear(): void {
    this.say("");
  }

  #light(statement: Statement | undefined): void {
    this.lit = statement;
    this.onPointing();
  }

  #show(parts: HTMLElement[], statements: Statement[]): void {
    [this.statements, this.lit, this.#step] = [statements, undefined, undefined];
    if (parts.map((part) => part.textContent).join("") !== this.#words.textContent || statements.length > 0) {
      this.#words.replaceChildren(...parts);
    }
    element("legend").hidden = statements.length === 0;
  }
}

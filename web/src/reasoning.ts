import type { Step } from "ninefold";
import { type Statement, letterOfSet, setsOf, statementsOf } from "./board/chain.js";
import { SET_COLOURS } from "./board/overlay.js";
import { create, createButton } from "./dom.js";
import { say } from "./words.js";

/** The words beside a grid: a step, whose conclusion comes first, or a remark. */
export class Reasoning {
  /** Those on show, and the one whose sentence is pointed at. */
  statements: Statement[] = [];
  lit: Statement | undefined;
  #step: Step | undefined;

  /** With `openLesson`, a technique's title is a button. */
  constructor(
    private readonly card: HTMLElement,
    private readonly onPointing: () => void,
    private readonly openLesson?: (technique: string, title: string) => void,
  ) {}

  say(heading: string, text = "", technique?: string): void {
    const parts = [this.#heading(heading, technique), create("p", "", text)].filter((part) => part.textContent);
    const isNews = this.#step ?? heading + text !== this.card.textContent;
    [this.statements, this.lit, this.#step] = [[], undefined, undefined];
    if (isNews) this.card.replaceChildren(...parts);
  }

  teach(step: Step): void {
    if (step !== this.#step) this.#showBranch(step, 0);
  }

  clear(): void {
    this.say("");
  }

  #heading(title: string, technique?: string): HTMLElement {
    const { openLesson } = this;
    if (!technique || !openLesson) return create("h2", "", title);
    const link = createButton(title, () => openLesson(technique, title), "link");
    return create("h2", "", Object.assign(link, { title: say("A lesson on this technique") }));
  }

  #showBranch(step: Step, branch: number): void {
    const all = statementsOf(step);
    [this.statements, this.lit, this.#step] = [all.filter((it) => it.branch === branch), undefined, step];
    const parts: HTMLElement[][] = step.paragraphs.map((text) => (text === step.eureka ? [] : [create("p", "", text)]));
    for (const statement of all) {
      const text = step.paragraphs[statement.paragraph];
      parts[statement.paragraph] = statement.branch === branch ? [this.#sentence(text, statement)] : [];
    }
    if (step.chains.length > 1) parts[all[0].paragraph].unshift(this.#branches(step, branch));
    this.card.replaceChildren(this.#heading(step.title, step.technique), ...parts.flat());
    if (all.length > 0) this.card.append(legendOf(step));
    if (step.eureka) this.card.append(create("p", "aside", say("In Eureka notation: {}", step.eureka)));
  }

  #sentence(text: string, statement: Statement): HTMLElement {
    const sentence = Object.assign(create("p", "statement", text), { tabIndex: 0 });
    sentence.dataset.paragraph = String(statement.paragraph);
    for (const type of ["pointerenter", "focus"]) sentence.addEventListener(type, () => this.#light(statement));
    sentence.addEventListener("blur", () => this.#light(undefined));
    // A finger leaves as soon as it lifts, and its sentence keeps the focus.
    sentence.addEventListener("pointerleave", () => document.activeElement !== sentence && this.#light(undefined));
    return sentence;
  }

  #branches(step: Step, shown: number): HTMLElement {
    const choose = (branch: number): void => {
      this.#showBranch(step, branch);
      this.card.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
      this.onPointing();
    };
    const buttons = step.chains.map((_, at) => createButton(say("Branch {}", at + 1), () => choose(at)));
    buttons.forEach((button, at) => (button.ariaPressed = String(at === shown)));
    return create("div", "branches", ...buttons);
  }

  #light(statement: Statement | undefined): void {
    // A sentence that is taken away loses the focus, when its statement is no longer on show.
    if (this.lit === statement) return;
    this.lit = statement;
    this.onPointing();
  }
}

function legendOf(step: Step): HTMLElement {
  const roles = { holds: "is", fails: "is not", both: "both", removed: "remove", placed: "place" } as const;
  return create(
    "div",
    "legend",
    ...Object.entries(roles).map(([role, word]) => create("span", role, say(word))),
    ...setsOf(step).map((_, at) => create("span", `set-${at % SET_COLOURS}`, say("Set {}", letterOfSet(at)))),
    create("small", "", say("Point at a line to find it on the grid.")),
  );
}

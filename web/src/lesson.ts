import { byId, create, element } from "./dom.js";
import type { Link, Step } from "./protocol.js";

/** The words beside the grid: a step with its legend, or a remark. */
export class Lesson {
  readonly #words = element("lesson-words");
  readonly #legend = element("legend");
  readonly #chainChoice = byId("chain", HTMLSelectElement);
  #chains: Link[][] = [];

  constructor(onChainChoice: () => void) {
    this.#chainChoice.addEventListener("change", onChainChoice);
  }

  /** The chains that the user wants drawn. */
  get chains(): Link[][] {
    const choice = this.#chainChoice.selectedIndex;
    return choice > 0 ? [this.#chains[choice - 1]] : this.#chains;
  }

  /** What stands before a colon is the heading. */
  say(text: string): void {
    const [, heading = "", body = ""] = /^(?:([^:]*): )?(.*)$/s.exec(text) ?? [];
    this.#show(heading, body ? [body] : [], []);
  }

  teach(step: Step): void {
    this.#show(`${step.title} (${step.rating.toFixed(1)})`, step.paragraphs, step.chains);
  }

  clear(): void {
    this.say("");
  }

  #show(heading: string, paragraphs: string[], chains: Link[][]): void {
    const body = paragraphs.map((paragraph) => create("p", "", paragraph));
    this.#words.replaceChildren(...(heading ? [create("h2", "", heading)] : []), ...body);
    this.#words.scrollTop = 0;
    this.#chains = chains;
    this.#legend.hidden = chains.length === 0;
    this.#chainChoice.hidden = chains.length < 2;
    this.#chainChoice.replaceChildren(
      new Option("All chains"),
      ...chains.map((_, at) => new Option(`Chain ${at + 1}`)),
    );
  }
}

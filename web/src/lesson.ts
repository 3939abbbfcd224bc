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

  /** The engine's texts start with a heading and a colon. Each supposition gets a paragraph. */
  say(text: string): void {
    const [, heading = "", body = ""] = /^(?:([^:]*): )?(.*)$/s.exec(text) ?? [];
    const paragraphs = body.split(/(?<=\.) (?=If )/).map((paragraph) => create("p", "", paragraph));
    this.#words.replaceChildren(...(heading ? [create("h2", "", heading)] : []), ...(body ? paragraphs : []));
    this.#words.scrollTop = 0;
    this.#offer([]);
  }

  teach(step: Step): void {
    this.say(step.text);
    this.#offer(step.chains);
  }

  clear(): void {
    this.say("");
  }

  #offer(chains: Link[][]): void {
    this.#chains = chains;
    this.#legend.hidden = chains.length === 0;
    this.#chainChoice.hidden = chains.length < 2;
    this.#chainChoice.replaceChildren(
      new Option("All chains"),
      ...chains.map((_, at) => new Option(`Chain ${at + 1}`)),
    );
  }
}

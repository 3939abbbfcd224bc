import type { Engine as Method, Frame } from "ninefold";
import { button, byId, dialog, element, setText, svgAddress } from "../dom.js";
import type { Engine } from "../engine.js";
import { say } from "../words.js";

/** A tree is drawn afresh for each frame, so it stops growing here. */
const MOST_STEPS = 20_000;

/** The picture of one search, as far as that has come. */
export class Tree {
  readonly #figure = element("tree-figure");
  readonly #image = byId("tree", HTMLImageElement);
  /** Which picture is on show, or on its way. */
  #key = "";

  constructor(private readonly engine: Engine) {
    const large = dialog("large-tree");
    button("enlarge", () => {
      byId("large-tree-image", HTMLImageElement).src = this.#image.src;
      large.showModal();
    });
  }

  hide(): void {
    [this.#figure.hidden, this.#key] = [true, ""];
  }

  async show(puzzle: string, method: Method, all: boolean, { placements, undos }: Frame): Promise<void> {
    const steps = Math.min(placements + undos, MOST_STEPS);
    if (steps === 0) return this.hide();
    const cut = placements + undos > MOST_STEPS ? say("It is cut short after {} steps.", MOST_STEPS) : "";
    const key = `${method} ${steps} ${cut}`;
    if (key === this.#key) return;
    this.#key = key;
    const svg = await this.engine.call("tree", puzzle, method, all, steps);
    if (key !== this.#key) return;
    this.#image.src = svgAddress(svg);
    setText(
      element("tree-name"),
      `${say("The tree of “{}”.", element(method).parentElement?.textContent ?? "")} ${cut}`,
    );
    this.#figure.hidden = false;
  }
}

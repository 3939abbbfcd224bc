import { button, capitalised, element, setText } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { CELLS } from "./grid.js";
import type { Verdict } from "./protocol.js";
import { EMPTY, type Puzzle, givensOf, isEmpty, toLine } from "./puzzle.js";

const TITLES: Record<Verdict["status"], string> = {
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  conflict: "Givens clash",
};

/** The card with the verdict and the rating. It has an engine to itself, so that a long rating holds nothing up. */
export class VerdictCard {
  readonly #engine = new Engine();
  readonly #card = element("verdict");
  readonly #title = element("verdict-title");
  readonly #detail = element("verdict-detail");
  readonly #rating = element("rating");
  readonly #button = button("verdict-button", () => (this.#work === "busy" ? this.#stop() : this.#assess()));
  #puzzle = EMPTY;
  #work: "busy" | "stopped" | "done" = "done";

  follow(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#assess();
  }

  #assess(): void {
    this.#engine.cancel();
    setText(this.#rating, "");
    this.#checkAndRate().catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.#show("stopped", capitalised((error as Error).message));
    });
  }

  async #checkAndRate(): Promise<void> {
    if (isEmpty(this.#puzzle)) {
      this.#name("empty", "An empty grid");
      return this.#show("done", "Type a puzzle, paste one, or make a new one.");
    }
    const line = toLine(this.#puzzle);
    const count = givensOf(this.#puzzle).filter(Boolean).length;
    const givens = `${count} ${count === 1 ? "given" : "givens"}`;
    this.#name("pending", "Checking…");
    this.#show("busy", givens);
    const verdict = await this.#engine.call("check", line);
    this.#name(verdict.status, TITLES[verdict.status]);
    if (verdict.status === "conflict") return this.#show("done", capitalised(verdict.message));
    if (verdict.status !== "unique" || count === CELLS.length) return this.#show("done", givens);

    this.#show("busy", `${givens} · rating…`);
    const { rating, level, technique } = await this.#engine.call("rate", line);
    setText(this.#rating, `${capitalised(level)} ${rating}`);
    this.#show("done", `${givens} · hardest step: ${technique ?? "beyond the techniques"}`);
  }

  #stop(): void {
    this.#engine.cancel();
    if (this.#card.dataset.status === "pending") this.#name("pending", "Not checked");
    this.#show("stopped", "Not rated");
  }

  #name(status: string, title: string): void {
    this.#card.dataset.status = status;
    setText(this.#title, title);
  }

  #show(work: "busy" | "stopped" | "done", detail: string): void {
    this.#card.dataset.work = this.#work = work;
    setText(this.#detail, detail);
    setText(this.#button, work === "busy" ? "Stop rating" : "Rate");
    this.#button.hidden = work === "done";
  }
}

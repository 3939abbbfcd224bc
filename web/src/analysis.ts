import { button, element, setText } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import type { Clue, Explanation, Layout, Level, Status, Verdict } from "./ninefold/index.js";
import { type Masks, isClassic, isEmpty, loneDigit, textOf } from "./puzzle.js";
import { type Sentence, lang, say } from "./words.js";

const TITLES: Partial<Record<Status, Sentence>> = {
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  conflict: "Givens clash",
  unsure: "A rule may be missing",
};
export const LEVELS: Record<Level, Sentence> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};
/** With fewer givens than this share, a puzzle is still being typed, and has solutions that differ anywhere. */
const SHARE_OF_A_WHOLE_PUZZLE = 0.15;

function cellsOf(clues: Clue[] = []): number[] {
  return clues.flatMap((clue) => [...(clue.cells ?? []), ...(clue.parts ?? []).flat(), ...cellsOf(clue.constraints)]);
}

/**
 * All that is known of the puzzle, and the card that shows it: the verdict, the explanation, and the forum rating.
 * The card's level and hardest step are the explanation's own, so the two cannot disagree.
 */
export class Analysis {
  verdict: Verdict | undefined;
  explanation: Explanation | undefined;
  isBusy = false;
  readonly #engine = new Engine();
  readonly #card = element("verdict");
  readonly #button = button("verdict-button", () => (this.isBusy ? this.#stop() : this.#start()));
  #layout: Layout | undefined;
  #allowed: Masks = [];

  constructor(private readonly onNews: () => void) {}

  /** The cells in which to look for a typo. */
  get doubts(): { suspects?: number[]; differences?: number[] } {
    const share = this.#allowed.filter(loneDigit).length / this.#allowed.length;
    const isWhole = share >= SHARE_OF_A_WHOLE_PUZZLE || Boolean(this.#layout?.rules.length);
    return { suspects: this.#mistake?.cells, differences: isWhole ? this.verdict?.differences : undefined };
  }

  /** The narrowest of the verdict's findings, and what is said of it. */
  get #mistake(): { cells: number[]; words: Sentence } | undefined {
    const { typos = [], suspects = [], suspect_clues, contradicting = [], contradicting_clues } = this.verdict ?? {};
    // A list of typos that was cut short cannot stand in for the suspects.
    const mistyped = this.verdict?.cut_short && suspects.length > 0 ? [] : typos.map((typo) => typo.cell);
    if (mistyped.length > 0 && !suspect_clues) {
      return {
        cells: mistyped,
        words: "Look for a typo: changing any one of the marked givens can leave one solution.",
      };
    }
    const blamed = [...(mistyped.length > 0 ? mistyped : suspects), ...cellsOf(suspect_clues)];
    if (blamed.length > 0) {
      return {
        cells: blamed,
        words: "Look for a typo: without any one of the marked givens or clues, it can be solved.",
      };
    }
    const cells = [...contradicting, ...cellsOf(contradicting_clues)];
    return cells.length > 0 ? { cells, words: "The marked givens or clues contradict each other." } : undefined;
  }

  follow(layout: Layout, allowed: Masks): void {
    if (layout === this.#layout && allowed.every((mask, cell) => mask === this.#allowed[cell])) return;
    [this.#layout, this.#allowed] = [layout, allowed];
    this.verdict = this.explanation = undefined;
    setText(element("rules"), layout.rules.join(" "));
    this.#start();
  }

  #start(): void {
    this.#engine.cancel();
    for (const id of ["level-badge", "rating"]) setText(element(id), "");
    if (!this.#layout) return;
    this.#analyse(this.#layout, this.#allowed).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.#show("stopped", (error as Error).message);
    });
  }

  async #analyse(layout: Layout, allowed: Masks): Promise<void> {
    if (isEmpty(layout, allowed)) {
      this.#name("empty", say("An empty grid"));
      return this.#show("done", say("Type a puzzle, paste one, or make a new one."));
    }
    const [puzzle, givens] = [textOf(layout, allowed), say("Givens: {}", allowed.filter(loneDigit).length)];
    this.#name("pending", say("Checking…"));
    this.#show("busy", givens);
    const { status } = (this.verdict ??= await this.#engine.call("check", puzzle, { timeout: 0 }));
    this.#name(status, say(TITLES[status] ?? "Not checked"));
    if (status !== "unique") return this.#show("done", this.#help() ?? givens);

    this.#show("busy", `${givens} · ${say("working out the steps…")}`);
    this.explanation ??= await this.#engine.call("explain", puzzle, { lang, timeout: 0 });
    const { steps = [], hardest } = this.explanation;
    const step = this.explanation.status === "solved" && hardest !== undefined ? steps[hardest] : undefined;
    if (!allowed.some((mask) => !loneDigit(mask))) return this.#show("done", givens);
    setText(element("level-badge"), say(LEVELS[step?.level ?? "extreme"]));
    const detail = `${givens} · ${step ? say("hardest step: {}", step.title) : say("beyond the techniques")}`;
    if (isClassic(layout)) {
      this.#show("busy", detail);
      const { er } = await this.#engine.call("rate", puzzle, { scale: "se", timeout: 0 });
      setText(element("rating"), er === undefined ? "" : `SE ${er.toFixed(1)}`);
    }
    this.#show("done", detail);
  }

  #help(): string | undefined {
    if (this.verdict?.status === "conflict") return say("The marked givens clash.");
    if (this.verdict?.status === "unsure") return this.verdict.message?.replace(/; `as_read` .*/, "");
    const sentences: Sentence[] = this.#mistake ? [this.#mistake.words] : [];
    if (this.doubts.differences)
      sentences.push("Two solutions differ in the marked empty cells. A given may be missing.");
    return sentences.map((sentence) => say(sentence)).join(" ") || undefined;
  }

  #stop(): void {
    this.#engine.cancel();
    if (!this.verdict) this.#name("pending", say("Not checked"));
    this.#show("stopped", say("Stopped"));
  }

  #name(status: string, title: string): void {
    this.#card.dataset.status = status;
    setText(element("verdict-title"), title);
  }

  #show(work: "busy" | "stopped" | "done", detail: string): void {
    [this.#card.dataset.work, this.isBusy] = [work, work === "busy"];
    setText(element("verdict-detail"), detail);
    setText(this.#button, say(this.isBusy ? "Stop" : "Go on"));
    this.#button.hidden = work === "done";
    // The caller may be in the middle of a change.
    queueMicrotask(this.onNews);
  }
}

import type { Count, Explanation, Level, Step, Verdict } from "ninefold";
import { Cancelled, Engine } from "./engine.js";
import { type Masks, type Puzzle, inPageDigits, loneDigit, masksOf } from "./puzzle.js";
import { lang } from "./words.js";

/** Enough to tell a draft that is nearly done from one that is not. */
const MOST_COUNTED = 1000;

interface Known {
  verdict?: Verdict;
  /** The digits that each cell has in some solution. */
  candidates?: Masks;
  count?: Count;
  explanation?: Explanation;
  /** On the forum's scale. */
  rating?: number;
}

/** Finds out about one puzzle in the background, the quickest things first. */
export class Analysis {
  puzzle: Puzzle | undefined;
  known: Known = {};
  work: "busy" | "stopped" | "done" = "done";
  /** Why it stopped, if the user did not ask for that. */
  failure = "";
  readonly #engine = new Engine();
  #needsCandidates = false;

  constructor(private readonly onNews: () => void) {}

  /** The step that gives the puzzle its level, if the techniques solve it. */
  get hardest(): Step | undefined {
    const { status, steps = [], hardest } = this.known.explanation ?? {};
    return status === "solved" && hardest !== undefined ? steps[hardest] : undefined;
  }

  get level(): Level | undefined {
    return this.known.explanation && (this.hardest?.level ?? "extreme");
  }

  follow(puzzle: Puzzle | undefined, needsCandidates = false): void {
    const isNew = puzzle?.text !== this.puzzle?.text;
    if (!isNew && needsCandidates === this.#needsCandidates) return;
    if (isNew) this.known = {};
    [this.puzzle, this.#needsCandidates] = [puzzle, needsCandidates];
    this.goOn();
  }

  goOn(): void {
    this.#engine.cancel();
    if (!this.puzzle) return this.#report("done");
    this.#analyse(this.puzzle, this.known).then(
      () => this.#report("done"),
      (error: Error) => error instanceof Cancelled || this.#report("stopped", error.message),
    );
  }

  stop(): void {
    this.#engine.cancel();
    this.#report("stopped");
  }

  async #analyse(puzzle: Puzzle, known: Known): Promise<void> {
    const ask: Engine["call"] = (...request) => {
      this.#report("busy");
      return this.#engine.call(...request);
    };
    const [{ text }, timeout] = [puzzle, 0];
    const { status } = (known.verdict ??= await ask("check", text, { timeout }));
    if (status !== "unique" && status !== "multiple") return;
    if (this.#needsCandidates) {
      known.candidates ??= masksOf(puzzle, (await ask("candidates", text, { timeout })).candidates ?? []);
    }
    if (status === "multiple") known.count ??= await ask("count", text, { limit: MOST_COUNTED, timeout });
    if (status === "multiple" || puzzle.allowed.every(loneDigit)) return;
    known.explanation ??= inPageDigits(puzzle, await ask("explain", text, { lang, timeout }));
    if (puzzle.rules.length === 0) known.rating ??= (await ask("rate", text, { scale: "se", timeout })).er;
  }

  #report(work: Analysis["work"], failure = ""): void {
    [this.work, this.failure] = [work, failure];
    // The caller may be in the middle of a change.
    queueMicrotask(this.onNews);
  }
}

import { BLANK } from "../built-in.js";
import { Engine, Refusal } from "../engine.js";
import { History } from "../history.js";
import { type Puzzle, puzzleOf, withAllowed } from "../puzzle.js";
import { lang } from "../words.js";
import { type Draft, blankDraft, rulesOf } from "./draft.js";

interface State {
  draft: Draft;
  puzzle: Puzzle;
}

/** The draft with its own undo. The engine draws and may refuse each change of the rules, so changes wait in turn. */
export class Editor {
  history = new History<State>([{ draft: blankDraft("9×9"), puzzle: BLANK }]);
  readonly #engine = new Engine();
  #queue: Promise<unknown> = Promise.resolve();

  /** `stored` takes the place of the blank grid before anything else is done. */
  constructor(private stored: Draft | undefined) {}

  get draft(): Draft {
    return this.history.current.draft;
  }

  get puzzle(): Puzzle {
    return this.history.current.puzzle;
  }

  /** Runs `work` after all that was asked before. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = this.#queue.then(() => this.#restore()).then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Returns whether the draft has changed. */
  edit(change: (draft: Draft, puzzle: Puzzle) => Draft): Promise<boolean> {
    return this.inTurn(async () => {
      const draft = change(this.draft, this.puzzle);
      if (JSON.stringify(draft) === JSON.stringify(this.draft)) return false;
      this.history.push(await this.#stateOf(draft));
      return true;
    });
  }

  async #restore(): Promise<void> {
    if (!this.stored) return;
    try {
      this.history = new History([await this.#stateOf(this.stored)]);
    } catch (error) {
      // If the engine did not load, the draft is still wanted.
      if (!(error instanceof Refusal)) throw error;
    }
    this.stored = undefined;
  }

  async #stateOf(draft: Draft): Promise<State> {
    const rules = JSON.stringify(rulesOf(draft));
    const isSame = rules === JSON.stringify(rulesOf(this.draft));
    const empty = isSame ? this.puzzle : puzzleOf(await this.#engine.call("layout", rules, { lang }));
    return { draft, puzzle: withAllowed(empty, draft.allowed) };
  }
}

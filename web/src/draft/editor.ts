import { BLANK } from "../built-in.js";
import { Engine, Refusal } from "../engine.js";
import { History } from "../history.js";
import { type Puzzle, puzzleOf, withAllowed } from "../puzzle.js";
import { storeDraft, storedDraft } from "../store/draft.js";
import { lang } from "../words.js";
import { type Draft, blankDraft, isWrittenOn, rulesOf } from "./draft.js";

interface State {
  draft: Draft;
  puzzle: Puzzle;
}

/** The draft with its own undo. The engine draws and may refuse each change of the rules, so changes wait in turn. */
export class Editor {
  history = new History<State>([{ draft: blankDraft("9×9"), puzzle: BLANK }]);
  /** The cell at which the draft was left. */
  cursor = 0;
  /** No game has been opened since the draft was last edited. */
  isPending = Boolean(storedDraft()?.isPending);
  readonly #engine = new Engine();
  #queue: Promise<unknown> = Promise.resolve();
  /** Of the stored draft that this one is, or comes from. */
  #stamp: number | undefined;

  get draft(): Draft {
    return this.history.current.draft;
  }

  get puzzle(): Puzzle {
    return this.history.current.puzzle;
  }

  /** Runs `work` after all that was asked before, and on the newest draft of any tab. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = this.#queue.then(() => this.#catchUp()).then(work);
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

  /** Returns whether it will outlast the page. */
  store(hasChanged: boolean): boolean {
    if (hasChanged) this.isPending = isWrittenOn(this.draft);
    const stamp = Math.random();
    const isStored = storeDraft({ draft: this.draft, stamp, cursor: this.cursor, isPending: this.isPending });
    if (isStored) this.#stamp = stamp;
    return isStored;
  }

  /** A game has been opened. */
  settle(): void {
    const stored = storedDraft();
    if (stored?.isPending) storeDraft({ ...stored, isPending: false });
    this.isPending = false;
  }

  async #catchUp(): Promise<void> {
    const stored = storedDraft();
    if (!stored || stored.stamp === this.#stamp) return;
    try {
      this.history = new History([await this.#stateOf(stored.draft)]);
      [this.cursor, this.isPending] = [stored.cursor, stored.isPending];
    } catch (error) {
      // If the engine did not load, the stored draft is still wanted.
      if (!(error instanceof Refusal)) throw error;
    }
    this.#stamp = stored.stamp;
  }

  async #stateOf(draft: Draft): Promise<State> {
    const rules = JSON.stringify(rulesOf(draft));
    const isSame = rules === JSON.stringify(rulesOf(this.draft));
    const empty = isSame ? this.puzzle : puzzleOf(await this.#engine.call("layout", rules, { lang }));
    return { draft, puzzle: withAllowed(empty, draft.allowed) };
  }
}

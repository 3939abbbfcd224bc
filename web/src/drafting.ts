// Between the game and the draft: a draft starts a game, and a game or a picture becomes a draft.

import type { App } from "./app.js";
import { button, createButton, element } from "./dom.js";
import { type Draft, draftOf, isPlayable, unfinishedRegions } from "./draft/draft.js";
import type { Engine } from "./engine.js";
import type { Game } from "./game.js";
import type { Intake } from "./intake.js";
import type { ModeName } from "./modes/mode.js";
import { withEntries } from "./position.js";
import { givensOf, puzzleOf } from "./puzzle.js";
import { say } from "./words.js";

/** A draft that differs from the game in no more givens is taken for a correction of it. */
const MOST_TYPOS = 3;

export class Drafting {
  /** The grids of the last picture, the one on show first. */
  #grids: Draft[] = [];

  constructor(
    private readonly app: App,
    private readonly intake: Intake,
  ) {
    const { editor } = app.modes.enter;
    const inTurn = (work: () => void): void => void editor.inTurn(work).catch((error) => app.notices.fail(error));
    button("start", () => inTurn(() => this.#start("play", true)));
    button("enter-solve", () => inTurn(() => this.#start("play", true) && app.modes.play.solve()));
    button("edit", () => this.#editGame());
    button("next-grid", () => this.showGrids([...this.#grids.slice(1), this.#grids[0]]));
  }

  /** Leaving Enter with a draft in hand starts its game. */
  chooseTab(mode: ModeName): void {
    const { app } = this;
    const { editor, analysis } = app.modes.enter;
    if (app.modeName !== "enter" || mode === "enter") return app.choose(mode);
    const leave = (): void => {
      // A look at a half-made draft should not leave a game behind for good.
      if (editor.isPending && this.#start(mode, analysis.known.verdict?.status === "unique")) return;
      app.choose(mode);
      if (unfinishedRegions(editor.draft) > 0) {
        app.notices.tell(say("This is not your draft, which has regions to finish."));
      }
    };
    editor.inTurn(leave).catch(() => app.choose(mode));
  }

  showGrids(grids: Draft[]): void {
    this.#edit(grids[0], () => {
      this.#grids = grids;
      element("next-grid").hidden = grids.length < 2;
    });
  }

  #edit(draft: Draft, then?: () => void): void {
    this.app.modes.enter.replace(draft, () => {
      this.app.choose("enter");
      scrollTo(0, 0);
      then?.();
    });
  }

  /** Another program's puzzle becomes the rules that were read. It keeps the setter's name only if those are enough. */
  #editGame(): void {
    const { game, analysis, notices } = this.app;
    const { record, text } = game.puzzle;
    if (!record.imported_with) return this.#edit(draftOf(game.puzzle));
    const { title, author } =
      analysis.known.verdict?.status === "unique" ? record : { title: undefined, author: undefined };
    const copy = async (engine: Engine): Promise<Draft> => {
      const layout = await engine.call("layout", text, { as_read: true });
      return draftOf(puzzleOf({ ...layout, record: { ...layout.record, title, author, rules: undefined } }));
    };
    const remark = say("The copy has the rules as ninefold read them, without the setter's drawings and words.");
    this.intake.job.run(say("Reading"), copy, (draft) => this.#edit(draft, () => notices.tell(remark)));
  }

  /** Returns whether the draft could be played. The game is `own` if it is to be kept even without a move. */
  #start(mode: ModeName, own: boolean): boolean {
    const { app, intake } = this;
    const [{ draft, puzzle }, before] = [app.modes.enter.editor, app.game];
    if (!isPlayable(draft)) return false;
    intake.open({ puzzle, text: puzzle.text, entries: draft.photo?.entries }, { mode });
    if (app.game === before) return false;
    if (own) app.game.note({ own });
    this.#tellOfLastGame(before);
    return true;
  }

  /** Says where a game with moves has gone. After a typo is mended, the player may want to go on with those. */
  #tellOfLastGame({ puzzle: old, position, hasMoves }: Game): void {
    const { app } = this;
    const { game } = app;
    if (!hasMoves || game.hasMoves) return;
    const [before, now] = [givensOf(old), givensOf(game.puzzle)];
    const entries = position.digits.map((digit, cell) => (before[cell] ? 0 : digit));
    const isMended = before.length === now.length && now.filter((it, cell) => it !== before[cell]).length <= MOST_TYPOS;
    const copy = (): void => app.change(withEntries(game.puzzle, position, entries));
    const offer = isMended ? createButton(say("Copy my entries"), copy) : undefined;
    app.notices.tell(say("This is a new game. The old one is in the menu."), "note", offer);
  }
}

// How a puzzle comes: by the address, a paste, a file, the generator or the editor.

import type { GenerateOptions } from "ninefold";
import type { App } from "./app.js";
import { classicPuzzle, puzzleOfTheDay } from "./built-in.js";
import { button, createButton, element } from "./dom.js";
import { type Draft, draftOf, isWrittenOn, unfinishedRegions } from "./draft/draft.js";
import { readPhoto } from "./draft/photo.js";
import type { Engine } from "./engine.js";
import { Game } from "./game.js";
import { linkedText } from "./link.js";
import type { ModeName } from "./modes/mode.js";
import { withAllMarks, withEntries } from "./position.js";
import { type Digits, type Puzzle, digitsOfField, givensOf, isBlankClassic, puzzleOf } from "./puzzle.js";
import { Job } from "./status.js";
import { type Facts, isWrittenOn as isPlayed } from "./store/format.js";
import { importGames, storedGames } from "./store/games.js";
import { storedView } from "./store/view.js";
import { lang, say } from "./words.js";

const DAILY = "Puzzle of the day";
/** Far more than any puzzle, or than all the games that a browser stores. */
const MOST_MEGABYTES = { text: 20, picture: 100 };
/** A draft that differs from the game in no more givens is taken for a correction of it. */
const MOST_TYPOS = 3;

interface Reading {
  puzzle: Puzzle;
  /** The text that it was read from. */
  text: string;
  entries?: Digits;
  remarks?: string[];
}

interface Opening {
  /** Of a game to go on with. */
  id?: string;
  /** For a new game. */
  facts?: Partial<Facts>;
  mode?: ModeName;
  how?: "replaceState";
  then?: () => void;
}

async function read(engine: Engine, text: string): Promise<Reading> {
  const { layout, more, messages } = await engine.call("read", text, lang);
  const rest = more > 0 ? [say("This is the first of {} puzzles.", more + 1)] : [];
  const remarks = [...rest, ...messages.slice(0, 3).map((it) => say("From the reader: {}.", it))];
  const entries = layout.record.entries ? digitsOfField(layout, layout.record.entries) : undefined;
  return { puzzle: puzzleOf(layout), text, entries, remarks };
}

/** Unlike `file.text()`, this knows UTF-16 by its byte-order mark, as Windows saves it. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
}

export class Intake {
  readonly job: Job;
  /** The grids of the last picture, the one on show first. */
  #grids: Draft[] = [];

  constructor(private readonly app: App) {
    this.job = new Job("fetching", app.notices);
    button("start", () => this.#startDraft("play"));
    button("enter-solve", () => this.#startDraft("play", () => app.modes.play.solve()));
    button("edit", () => this.#editGame());
    button("next-grid", () => this.#showGrid([...this.#grids.slice(1), this.#grids[0]]));
    addEventListener("hashchange", () => this.followAddress());
  }

  /** Leaving Enter with a draft in hand starts its game. */
  chooseTab(mode: ModeName): void {
    const { app } = this;
    if (app.modeName === "enter" && mode !== "enter") this.#startDraft(mode, undefined, true);
    else app.choose(mode);
  }

  /** A reload goes on where the tab was. The bare address goes on with a draft or the last game, or has today's. */
  followAddress(): void {
    const [{ app }, view, linked] = [this, storedView(), linkedText()];
    const [id, last] = storedGames().at(0) ?? [];
    const goesOn = last && !last.solved && (isPlayed(last) || last.name !== DAILY);
    const mode = view?.mode ?? (linked === null && app.modes.enter.editor.isPending ? "enter" : "play");
    const then = (): void => {
      app.modes.explain.at = view?.step ?? 0;
      app.refresh();
    };
    const opening = { mode, how: "replaceState", then } as const;
    app.leaveGame();
    if (linked !== null) this.openText(linked, { ...opening, id: view?.game });
    else if (goesOn) this.openText(last.puzzle, { ...opening, id });
    else this.openDaily(opening);
  }

  openDaily(opening: Opening = {}): void {
    this.openText(puzzleOfTheDay(), { ...opening, facts: { name: DAILY } });
  }

  openText(text: string, opening: Opening = {}): void {
    const puzzle = classicPuzzle(text);
    if (!puzzle)
      return this.job.run(
        say("Reading"),
        (engine) => read(engine, text),
        (it) => this.#open(it, opening),
      );
    this.job.cancel();
    this.#open({ puzzle, text }, opening);
  }

  generate(options: GenerateOptions, name: string): void {
    const make = async (engine: Engine): Promise<Reading> => {
      const made = await engine.call("generate", options);
      if (made.status !== "solved") throw new Error(made.message);
      return read(engine, JSON.stringify(made));
    };
    this.job.run(say("Making a puzzle"), make, (reading) => this.#open(reading, { facts: { name }, mode: "play" }));
  }

  /** With every candidate marked, so that the technique is the next step. */
  practise(text: string, title: string): void {
    const { app } = this;
    const then = (): void => {
      app.playFrom(withAllMarks(app.game.history.values[0], app.puzzle.allowed));
      app.notices.tell(say("The next step here is: {}. If you cannot find it, ask for a hint.", title));
    };
    this.openText(text, { facts: { name: title }, mode: "play", then });
  }

  /** A picture, exported games, or text with a puzzle. */
  openFile(file: File): void {
    const isPicture = file.type.startsWith("image/") && file.type !== "image/svg+xml";
    const limit = MOST_MEGABYTES[isPicture ? "picture" : "text"];
    if (file.size > limit * 1e6)
      return this.app.notices.tell(say("The file is past the limit of {} MB.", limit), "error");
    if (isPicture)
      this.job.run(
        say("Reading"),
        (engine) => readPhoto(engine, file),
        (grids) => this.#showGrid(grids),
      );
    else
      this.job.run(
        say("Reading"),
        () => textOf(file),
        (text) => this.#openContent(text),
      );
  }

  #openContent(text: string): void {
    const result = importGames(text);
    if (!result) return this.openText(text);
    if (result === "damaged")
      return this.app.notices.tell(say("This file of games is cut off, or has been edited."), "error");
    const { app } = this;
    // The game on show may be an untouched copy of one that has just come.
    if (app.hasGame && app.game.history.values.length === 1) {
      app.open(Game.resume(app.game.puzzle, app.game.puzzle.text) ?? app.game, app.modeName);
    }
    const sentences = [say("Games added: {}.", result.added)];
    if (result.damaged > 0) sentences.push(say("Games that are damaged, or of a later version: {}.", result.damaged));
    if (!result.isStored)
      sentences.push(say("The browser will not store this, so it lasts only until the page is closed."));
    this.app.notices.tell(sentences.join(" "), sentences.length > 1 ? "error" : "note");
  }

  #showGrid(grids: Draft[]): void {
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
    const { title, author } = analysis.known.verdict?.status === "unique" ? record : ({} as typeof record);
    const tell = (): void =>
      notices.tell(say("The copy has the rules as ninefold read them, without the setter's drawings and words."));
    this.job.run(
      say("Reading"),
      (engine) => engine.call("layout", text, { as_read: true }),
      (layout) =>
        this.#edit(
          draftOf(puzzleOf({ ...layout, record: { ...layout.record, title, author, rules: undefined } })),
          tell,
        ),
    );
  }

  #startDraft(mode: ModeName, then?: () => void, onlyIfPending = false): void {
    const { app } = this;
    const { enter } = app.modes;
    const start = (): void => {
      const { draft, puzzle } = enter.editor;
      const regions = unfinishedRegions(draft);
      if (!isWrittenOn(draft) || regions > 0 || (onlyIfPending && !enter.editor.isPending)) {
        app.choose(mode);
        if (regions > 0) app.notices.tell(say("This is not your draft, which has regions to finish."));
        return;
      }
      const before = app.game;
      this.job.cancel();
      // A look at a half-made draft in another tab should not leave a game behind for good.
      const own = !onlyIfPending || enter.analysis.known.verdict?.status === "unique";
      this.#open({ puzzle, text: puzzle.text, entries: draft.photo?.entries }, { mode });
      if (own) app.game.note({ own });
      if (then) then();
      else this.#tellOfLastGame(before);
    };
    enter.editor.inTurn(start).catch(() => app.choose(mode));
  }

  /** Says where a game with moves has gone. After a typo is mended, the player may want to go on with those. */
  #tellOfLastGame({ puzzle: old, position, history }: Game): void {
    const { app } = this;
    const { game } = app;
    if (history.values.length === 1 || game.history.values.length > 1) return;
    const [before, now] = [givensOf(old), givensOf(game.puzzle)];
    const entries = position.digits.map((digit, cell) => (before[cell] ? 0 : digit));
    const isMended = before.length === now.length && now.filter((it, cell) => it !== before[cell]).length <= MOST_TYPOS;
    const copy = (): void => app.change(withEntries(game.puzzle, position, entries));
    const offer = isMended ? createButton(say("Copy my entries"), copy) : undefined;
    app.notices.tell(say("This is a new game. The old one is in the menu."), "note", offer);
  }

  #open({ puzzle, text, entries, remarks = [] }: Reading, { id, facts, mode, how, then }: Opening): void {
    const { app } = this;
    app.notices.clear();
    if (isBlankClassic(puzzle)) return app.choose("enter");
    const game = Game.resume(puzzle, text, id) ?? Game.start(puzzle, facts);
    app.open(game, mode ?? (app.modeName === "enter" ? "play" : app.modeName), how);
    if (entries?.some(Boolean)) app.playFrom(withEntries(puzzle, game.history.values[0], entries));
    if (remarks.length > 0) app.notices.tell(remarks.join(" "));
    then?.();
  }
}

// How a game comes: by the address, as a text, or from the generator.

import type { GenerateOptions } from "ninefold";
import type { App } from "./app.js";
import { classicPuzzle, puzzleOfTheDay } from "./built-in.js";
import type { Engine } from "./engine.js";
import { Game } from "./game.js";
import { linkedText } from "./link.js";
import type { ModeName } from "./modes/mode.js";
import { withAllMarks, withEntries } from "./position.js";
import { type Digits, type Puzzle, digitsOfField, isBlankClassic, puzzleOf } from "./puzzle.js";
import { Job } from "./status.js";
import { type Facts, isWorthKeeping } from "./store/format.js";
import { storedGames } from "./store/games.js";
import { storedView } from "./store/view.js";
import { lang, say } from "./words.js";

const DAILY = "Puzzle of the day";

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

export class Intake {
  readonly job: Job;

  constructor(private readonly app: App) {
    this.job = new Job("fetching", app.notices);
    addEventListener("hashchange", () => this.followAddress());
  }

  /** A reload goes on where the tab was. The bare address goes on with a draft or the last game, or has today's. */
  followAddress(): void {
    const [{ app }, view, linked] = [this, storedView(), linkedText()];
    const mode = view?.mode ?? (linked === null && app.modes.enter.editor.isPending ? "enter" : "play");
    const then = (): void => {
      app.modes.explain.at = view?.step ?? 0;
      app.refresh();
    };
    const opening = { mode, how: "replaceState", then } as const;
    app.leaveGame();
    if (linked !== null) return this.openText(linked, { ...opening, id: view?.game });
    const [id, last] = storedGames().at(0) ?? [];
    const goesOn = last && !last.solved && (isWorthKeeping(last) || last.name !== DAILY);
    if (goesOn) this.openText(last.puzzle, { ...opening, id });
    else this.openDaily(opening);
  }

  openDaily(opening: Opening = {}): void {
    this.openText(puzzleOfTheDay(), { ...opening, facts: { name: DAILY } });
  }

  openText(text: string, opening: Opening = {}): void {
    const puzzle = classicPuzzle(text);
    if (puzzle) return this.open({ puzzle, text }, opening);
    const work = (engine: Engine): Promise<Reading> => read(engine, text);
    this.job.run(say("Reading"), work, (reading) => this.open(reading, opening));
  }

  generate(options: GenerateOptions, name: string): void {
    const make = async (engine: Engine): Promise<Reading> => {
      const made = await engine.call("generate", options);
      if (made.status !== "solved") throw new Error(made.message);
      return read(engine, JSON.stringify(made));
    };
    this.job.run(say("Making a puzzle"), make, (reading) => this.open(reading, { facts: { name }, mode: "play" }));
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

  /** Goes on with the puzzle's game, if it has one. Entries that this has never had start another. */
  open({ puzzle, text, entries, remarks = [] }: Reading, { id, facts, mode, how, then }: Opening): void {
    const { app } = this;
    this.job.cancel();
    app.notices.clear();
    if (isBlankClassic(puzzle)) return app.choose("enter");
    const game = Game.resume(puzzle, text, id) ?? Game.start(puzzle, facts);
    app.open(game, mode ?? (app.modeName === "enter" ? "play" : app.modeName), how);
    if (entries) {
      const position = withEntries(puzzle, game.history.values[0], entries);
      const line = position.digits.join();
      if (!game.history.values.some(({ digits }) => digits.join() === line)) app.playFrom(position);
    }
    if (remarks.length > 0) app.notices.tell(remarks.join(" "));
    then?.();
  }
}

// What is pasted, dropped or chosen: a picture, exported games, or text with a puzzle.

import type { App } from "./app.js";
import { button, byId, input } from "./dom.js";
import type { Draft } from "./draft/draft.js";
import { readPhoto } from "./draft/photo.js";
import type { Drafting } from "./drafting.js";
import type { Engine } from "./engine.js";
import { Game } from "./game.js";
import type { Intake } from "./intake.js";
import { importGames } from "./store/games.js";
import { say } from "./words.js";

/** Far more than any puzzle, or than all the games that a browser stores. */
const MOST_MEGABYTES = { text: 20, picture: 100 };
/** Each hidden field for a file, with the buttons that open it. */
const CHOOSERS = { camera: ["take-photo"], file: ["open-file", "open-photo", "import"] };

/** Unlike `file.text()`, this knows UTF-16 by its byte-order mark, as Windows saves it. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
}

export class Files {
  constructor(
    private readonly app: App,
    private readonly intake: Intake,
    private readonly drafting: Drafting,
  ) {
    document.addEventListener("paste", (event) => this.#accept(event, event.clipboardData));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.#accept(event, event.dataTransfer));
    for (const [id, buttons] of Object.entries(CHOOSERS)) {
      const chooser = input(id, HTMLInputElement, () => {
        const file = chooser.files?.[0];
        chooser.value = "";
        if (file) this.#open(file);
      });
      for (const name of buttons) button(name, () => chooser.click());
    }
  }

  #accept(event: Event, data: DataTransfer | null): void {
    const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
    if (event.target instanceof HTMLTextAreaElement && text) return;
    event.preventDefault();
    // A spreadsheet offers a picture of the cells too. A copied picture may come with its name or its address.
    this.#open(!file || /\t|\n./.test(text) ? text : file);
  }

  #open(given: File | string): void {
    const { app, intake, drafting } = this;
    byId("menu", HTMLDialogElement).close();
    if (typeof given === "string") return this.#openText(given);
    const isPicture = given.type.startsWith("image/") && given.type !== "image/svg+xml";
    const limit = MOST_MEGABYTES[isPicture ? "picture" : "text"];
    if (given.size > limit * 1e6) return app.notices.tell(say("The file is past the limit of {} MB.", limit), "error");
    const read = async (engine: Engine): Promise<Draft[] | string> =>
      isPicture ? readPhoto(engine, given) : textOf(given);
    intake.job.run(say("Reading"), read, (it) =>
      typeof it === "string" ? this.#openText(it) : drafting.showGrids(it),
    );
  }

  #openText(text: string): void {
    const [{ app }, result] = [this, importGames(text)];
    if (!result) return this.intake.openText(text);
    if (result === "damaged") {
      return app.notices.tell(say("This file of games is cut off, or has been edited."), "error");
    }
    // The game on show may be an untouched copy of one that has just come.
    if (app.hasGame && !app.game.hasMoves) {
      app.open(Game.resume(app.game.puzzle, app.game.puzzle.text) ?? app.game, app.modeName);
    }
    const sentences = [say("Games added: {}.", result.added)];
    if (result.damaged > 0) sentences.push(say("Games that are damaged, or of a later version: {}.", result.damaged));
    if (!result.isStored) {
      sentences.push(say("The browser will not store this, so it lasts only until the page is closed."));
    }
    app.notices.tell(sentences.join(" "), sentences.length > 1 ? "error" : "note");
  }
}

import type { Level } from "ninefold";
import type { App } from "./app.js";
import { button, byId, create, dialog, input } from "./dom.js";
import { Game } from "./game.js";
import type { Intake } from "./intake.js";
import { KINDS, optionsFor } from "./kinds.js";
import { RecentGames } from "./recent.js";
import { copyLink, copySudokuPadLink } from "./share.js";
import { exportGames, forget } from "./store/games.js";
import { LEVELS, say, translated } from "./words.js";

/** It has dead ends and six solutions, and its whole tree fits a screen. */
const SMALL = "1.....1........4";

export class Menu {
  readonly #dialog = dialog("menu");
  readonly #kind = input("kind", HTMLSelectElement, () => this.#offerLevels());
  readonly #level = byId("level", HTMLSelectElement);

  constructor(
    private readonly app: App,
    private readonly intake: Intake,
  ) {
    const recent = new RecentGames(
      (id, { puzzle }) => this.#close(() => intake.openText(puzzle, { id, mode: "play" })),
      (id) => this.#delete(id),
    );
    for (const id of ["open-menu", "another"]) button(id, () => (recent.show(), this.#dialog.showModal()));
    const inMenu = (id: string, action: () => void): unknown => button(id, () => this.#close(action));
    inMenu("daily", () => intake.openDaily({ mode: "play" }));
    inMenu("generate", () => this.#generate());
    inMenu("read", () => intake.openText(byId("text", HTMLTextAreaElement).value));
    inMenu("by-hand", () => app.choose("enter"));
    inMenu("share", () => copyLink(app));
    inMenu("sudokupad", () => copySudokuPadLink(app, intake.job));
    inMenu("print", () => print());
    button("export", () => this.#export());
    button("export-draft", () => copySudokuPadLink(app, intake.job));
    button("small", () => intake.openText(SMALL));
    this.#kind.append(...KINDS.map(({ name }) => new Option(translated(name))));
    this.#offerLevels();
  }

  #close(then: () => void): void {
    this.#dialog.close();
    then();
  }

  /** The level stays if the kind has it, and else is its hardest. */
  #offerLevels(): void {
    const wanted = (this.#level.value || "medium") as Level;
    const levels: readonly Level[] = KINDS[this.#kind.selectedIndex].levels;
    this.#level.replaceChildren(...levels.map((level) => new Option(say(LEVELS[level]), level)));
    this.#level.selectedIndex = levels.includes(wanted) ? levels.indexOf(wanted) : levels.length - 1;
  }

  #generate(): void {
    const kind = KINDS[this.#kind.selectedIndex];
    this.intake.generate(optionsFor(kind, this.#level.value as Level), kind.name);
  }

  /** The puzzle on show stays there, as a game that is not stored until it is played. */
  #delete(id: string): void {
    const { game, modeName } = this.app;
    if (id === game.id) {
      const fresh = Game.start(game.puzzle, { name: game.facts.name });
      this.app.open(fresh, modeName);
      forget(fresh.id);
    }
    forget(id);
  }

  #export(): void {
    const href = URL.createObjectURL(new Blob([exportGames()], { type: "application/json" }));
    Object.assign(create("a"), { href, download: "ninefold-games.json" }).click();
  }
}

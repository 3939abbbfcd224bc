import { Board } from "./board.js";
import { button, element, setEnabled } from "./dom.js";
import { type Game, start } from "./game.js";
import { History } from "./history.js";
import { Lesson } from "./lesson.js";
import { linkTo } from "./link.js";
import { Backtrack } from "./modes/backtrack.js";
import { Enter } from "./modes/enter.js";
import { Explain } from "./modes/explain.js";
import type { Desk, Mode, ModeName } from "./modes/mode.js";
import { Play } from "./modes/play.js";
import { EMPTY, type Puzzle } from "./puzzle.js";
import { Status } from "./status.js";
import { Tabs } from "./tabs.js";
import { VerdictCard } from "./verdict.js";

/** Holds the game and the choice of mode, and keeps the parts of the page in step with them. */
export class App implements Desk {
  readonly board = new Board();
  readonly lesson = new Lesson(() => this.draw());
  readonly status = new Status(() => this.board.focus());
  readonly #history = new History(start(EMPTY));
  readonly #verdict = new VerdictCard();
  readonly #undo = button("undo", () => this.travel(-1));
  readonly #redo = button("redo", () => this.travel(1));
  readonly #modes: Record<ModeName, Mode> = {
    enter: new Enter(this),
    play: new Play(this),
    explain: new Explain(this),
    backtrack: new Backtrack(this),
  };
  readonly #tabs = new Tabs(Object.keys(this.#modes) as ModeName[], (name) => {
    if (name !== this.#modeName) this.#update(() => (this.#modeName = name));
  });
  #modeName: ModeName = "enter";

  constructor() {
    this.#verdict.follow(EMPTY);
    this.#openMode();
  }

  get game(): Game {
    return this.#history.current;
  }

  get mode(): Mode {
    return this.#modes[this.#modeName];
  }

  change(game: Game): void {
    this.#update(() => this.#history.push(game));
  }

  /** A puzzle that arrives whole is ready to be played. */
  load(puzzle: Puzzle): void {
    this.#update(() => {
      this.#history.push(start(puzzle));
      if (this.#modeName === "enter") this.#modeName = "play";
    });
  }

  /** Undoes or redoes a change. */
  travel(direction: -1 | 1): void {
    if (this.#history.canMove(direction)) this.#update(() => this.#history.move(direction));
  }

  draw(): void {
    this.board.draw(this.mode.scene());
  }

  /** Work in progress was for the old state, so it is cancelled. */
  #update(alter: () => void): void {
    const [before, focused] = [this.game.puzzle, document.activeElement];
    this.status.clear();
    this.mode.close?.();
    this.lesson.clear();
    alter();
    this.#openMode();
    if (focused?.closest("[hidden]")) this.board.focus();
    if (this.game.puzzle !== before) {
      this.#verdict.follow(this.game.puzzle);
      history.replaceState(null, "", linkTo(this.game.puzzle));
    }
  }

  #openMode(): void {
    this.#tabs.show(this.#modeName);
    element("keypad").hidden = !this.mode.type;
    element("pencil").hidden = this.#modeName !== "play";
    this.board.grid.setAttribute("aria-readonly", String(!this.mode.type));
    setEnabled(this.#undo, this.#history.canMove(-1));
    setEnabled(this.#redo, this.#history.canMove(1));
    this.mode.open?.();
    this.draw();
  }
}

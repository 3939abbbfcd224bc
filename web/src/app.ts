import { Analysis } from "./analysis.js";
import { Board } from "./board.js";
import { button, create, element, setEnabled } from "./dom.js";
import { type Game, start } from "./game.js";
import { History } from "./history.js";
import { Lesson } from "./lesson.js";
import { linkTo } from "./link.js";
import { Backtrack } from "./modes/backtrack.js";
import { Enter } from "./modes/enter.js";
import { Explain } from "./modes/explain.js";
import type { Desk, Mode, ModeName } from "./modes/mode.js";
import { Play } from "./modes/play.js";
import type { Layout } from "./ninefold/index.js";
import { isEmpty, textOf } from "./puzzle.js";
import { type Kept, forgetUntouched, keep, keptGames, watchOtherTabs } from "./shelf.js";
import { Job, type Notices } from "./status.js";
import { Tabs } from "./tabs.js";
import { say } from "./words.js";

const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Holds the game and the choice of mode, and keeps the parts of the page, the address and the shelf in step. */
export class App implements Desk {
  readonly board = new Board();
  readonly lesson = new Lesson(() => this.draw());
  readonly analysis = new Analysis(() => this.#refresh());
  readonly help: Job;
  readonly #undo = button("undo", () => this.travel(-1));
  readonly #redo = button("redo", () => this.travel(1));
  readonly #modes: Record<ModeName, Mode> = {
    enter: new Enter(this),
    play: new Play(this),
    explain: new Explain(this),
    backtrack: new Backtrack(this),
  };
  readonly #tabs = new Tabs(Object.keys(this.#modes) as ModeName[], (name) => this.choose(name));
  #modeName: ModeName = "enter";
  #id = freshId();
  #history: History<Game>;
  #hasWarnedOfStorage = false;

  /** It begins with a puzzle that is not yet put in the address. */
  constructor(
    readonly notices: Notices,
    public layout: Layout,
  ) {
    this.help = new Job("help", notices);
    this.#history = new History([start(layout)]);
    this.#update(() => this.#buildKeypad());
    watchOtherTabs((id) => {
      const kept = id === this.#id && keptGames().find((it) => it.id === id);
      if (kept) this.#update(() => (this.#history = kept.history));
    });
  }

  get game(): Game {
    return this.#history.current;
  }

  get puzzle(): string {
    return textOf(this.layout, this.game.allowed);
  }

  get mode(): Mode {
    return this.#modes[this.#modeName];
  }

  get #isEmpty(): boolean {
    return isEmpty(this.layout, this.game.allowed);
  }

  choose(name: ModeName): void {
    if (name !== this.#modeName) this.#update(() => (this.#modeName = name));
  }

  change(game: Game): void {
    this.#update(() => this.#history.push(game));
    this.#remember("replaceState");
  }

  /** Goes on with the game of this puzzle, if there is one. The game that is left stays on the shelf. */
  open(layout: Layout, isFromAddress: boolean, id?: string): void {
    const fresh = start(layout);
    const puzzle = textOf(layout, fresh.allowed);
    const isWanted = (kept: Kept): boolean => (id ? kept.id === id : kept.puzzle === puzzle);
    const kept = keptGames().find((it) => isWanted(it) && it.history.current.digits.length === fresh.digits.length);
    this.#update(() => {
      [this.layout, this.#id, this.#history] = [layout, kept?.id ?? freshId(), kept?.history ?? new History([fresh])];
      if (this.#isEmpty) this.#modeName = "enter";
      else if (this.#modeName === "enter") this.#modeName = "play";
      this.#buildKeypad();
    });
    this.#remember(isFromAddress ? "replaceState" : "pushState");
    forgetUntouched();
  }

  /** Undoes or redoes a change, and goes to its cell. */
  travel(direction: -1 | 1): void {
    if (!this.#history.canMove(direction)) return;
    const before = this.game;
    this.#update(() => this.#history.move(direction));
    const { digits, marks } = this.game;
    const changed = [...digits.keys()].filter(
      (it) => digits[it] !== before.digits[it] || marks[it] !== before.marks[it],
    );
    if (changed.length === 1) this.board.select(changed[0]);
    this.#remember("replaceState");
  }

  draw(): void {
    const { statements, lit } = this.lesson;
    this.board.draw(this.layout, { ...this.mode.scene(), statements, lit });
  }

  #remember(how: "replaceState" | "pushState"): void {
    if (!this.#isEmpty || this.#history.values.length > 1) this.#keep();
    const link = linkTo(this.#isEmpty ? "" : this.puzzle);
    if (link !== location.href) history[how](null, "", link);
  }

  #keep(): void {
    const isSafe = keep({ id: this.#id, puzzle: this.puzzle, seen: Date.now(), history: this.#history });
    if (!isSafe && !this.#hasWarnedOfStorage) {
      this.notices.tell(
        say("The browser will not store this game, so it lasts only until the page is closed."),
        "error",
      );
    }
    this.#hasWarnedOfStorage = !isSafe;
  }

  /** A hint in the making was for the old state, so it is cancelled. */
  #update(alter: () => void): void {
    const focused = document.activeElement;
    this.help.cancel();
    this.mode.close?.();
    this.lesson.clear();
    alter();
    this.analysis.follow(this.layout, this.game.allowed);
    this.#tabs.show(this.#modeName);
    element("main").dataset.mode = this.#modeName;
    element("keypad").hidden = !this.mode.type;
    this.board.grid.setAttribute("aria-readonly", String(!this.mode.type));
    setEnabled(this.#undo, this.#history.canMove(-1));
    setEnabled(this.#redo, this.#history.canMove(1));
    this.#refresh();
    if (focused?.closest("[hidden]")) this.board.focus();
  }

  #refresh(): void {
    this.mode.show?.();
    this.draw();
  }

  #buildKeypad(): void {
    const keys = this.layout.symbols.map((symbol) => create("button", "", symbol));
    keys.forEach((key, at) => key.addEventListener("click", () => this.mode.type?.(at + 1, false)));
    element("digits").replaceChildren(...keys);
    element("main").style.setProperty("--key-rows", String(Math.ceil(keys.length / 9)));
    element("main").style.setProperty("--keys", String(Math.ceil(keys.length / Math.ceil(keys.length / 9))));
  }
}

import { showAbout } from "./about.js";
import { Analysis } from "./analysis.js";
import { Board } from "./board/board.js";
import { Gestures } from "./board/gestures.js";
import { Selection } from "./board/selection.js";
import { Zoom } from "./board/zoom.js";
import { BLANK } from "./built-in.js";
import { Clock } from "./clock.js";
import { button, element } from "./dom.js";
import { Game } from "./game.js";
import { withTrustedPeers } from "./judge.js";
import { showKeys } from "./keypad.js";
import { linkTo } from "./link.js";
import { Backtrack } from "./modes/backtrack.js";
import { Enter } from "./modes/enter.js";
import { Explain } from "./modes/explain.js";
import { showFinish } from "./modes/finish.js";
import type { Desk, Mode, ModeName } from "./modes/mode.js";
import { Play } from "./modes/play.js";
import { type Position, changedCells } from "./position.js";
import { Reasoning } from "./reasoning.js";
import { Job, Notices } from "./status.js";
import { forgetUntouched } from "./store/games.js";
import { askToPersist, attempt, watchOtherTabs } from "./store/storage.js";
import { storeView } from "./store/view.js";
import { Tabs } from "./tabs.js";
import { showVerdict } from "./verdict.js";
import { say } from "./words.js";

/** Holds the game and the choice of mode, and keeps the parts of the page, the address and storage in step. */
export class App implements Desk {
  readonly notices = new Notices();
  readonly help = new Job("help", this.notices);
  readonly board = new Board(element("board"));
  readonly zoom = new Zoom(this.board);
  readonly selection = new Selection(() => this.#followSelection());
  readonly reasoning: Reasoning;
  readonly analysis = new Analysis(() => this.#takeNews());
  /** Until a puzzle has come there is a stand-in, which is neither shown nor stored. */
  game = Game.start(BLANK);
  hasGame = false;
  puzzle = BLANK;
  readonly modes = {
    enter: new Enter(this),
    play: new Play(this),
    explain: new Explain(this),
    backtrack: new Backtrack(this),
  };
  modeName: ModeName = "play";
  readonly #tabs: Tabs<ModeName>;
  readonly #clock = new Clock();
  #hasWarnedOfStorage = false;

  constructor(onTab: (name: ModeName) => void, openLesson: (technique: string, title: string) => void) {
    this.#tabs = new Tabs(Object.keys(this.modes) as ModeName[], onTab);
    this.reasoning = new Reasoning(element("reasoning"), () => this.draw(), openLesson);
    new Gestures(this);
    button("undo", () => this.mode.travel?.(-1));
    button("redo", () => this.mode.travel?.(1));
    button("erase", () => this.mode.erase?.(true));
    button("verdict-button", () => {
      const analysis = this.#analysisOnShow;
      if (analysis.work === "busy") analysis.stop();
      else analysis.goOn();
    });
    this.board.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.board.cells.indexOf(target as HTMLElement);
      if (cell !== this.selection.cursor) this.selection.set([cell]);
    });
    watchOtherTabs((key) => {
      if (this.hasGame && (!key || key === `game.${this.game.id}`) && this.game.catchUp()) {
        this.#update(() => undefined);
      }
      if (this.modeName === "enter" && key === "draft") this.modes.enter.open();
    });
  }

  get mode(): Mode {
    return this.modes[this.modeName];
  }

  get #analysisOnShow(): Analysis {
    return this.modeName === "enter" ? this.modes.enter.analysis : this.analysis;
  }

  /** Whether there is nothing to show or to write on. */
  get isEmpty(): boolean {
    return !this.hasGame && this.modeName !== "enter";
  }

  choose(name: ModeName): void {
    if (name === this.modeName) return;
    this.notices.clear();
    this.#update(() => {
      if (name === "enter" || this.modeName === "enter") this.selection.cells = [0];
      this.modeName = name;
    });
    if (name === "enter") this.modes.enter.open();
  }

  /** The game that is left stays in storage. */
  open(game: Game, mode: ModeName, how: "pushState" | "replaceState" = "pushState"): void {
    const link = linkTo(game.puzzle.text);
    // A browser refuses an address that is too long. The game is stored all the same.
    if (link !== location.href) attempt(() => history[how](null, "", link));
    this.#update(() => {
      [this.game, this.puzzle, this.hasGame, this.modeName] = [game, game.puzzle, true, mode];
      [this.selection.cells, this.modes.explain.at] = [[0], 0];
      this.#save();
    });
    if (mode === "enter") this.modes.enter.open();
    else this.modes.enter.editor.settle();
    this.zoom.fit();
    scrollTo(0, 0);
    forgetUntouched();
  }

  /** For an address whose puzzle has not come, or cannot be read. */
  leaveGame(): void {
    this.#update(
      () => ([this.game, this.puzzle, this.hasGame, this.modeName] = [Game.start(BLANK), BLANK, false, "play"]),
    );
  }

  change(position: Position): void {
    if (changedCells(this.game.position, position).length > 0) {
      this.changeHistory(() => this.game.history.push(position));
    }
  }

  changeHistory(alter: () => void): void {
    askToPersist();
    this.#update(() => {
      alter();
      this.game.facts.solved = undefined;
      this.#save();
    });
  }

  playFrom(position: Position): void {
    const { puzzle, hasMoves, facts } = this.game;
    if (hasMoves) this.open(Game.start(puzzle, { name: facts.name }), "play");
    this.choose("play");
    if (hasMoves) this.notices.tell(say("This is a new game. The old one is in the menu."));
    this.change(position);
    this.zoom.toMarks();
  }

  refresh(): void {
    const { mode, modeName, isEmpty, game } = this;
    const isDraft = modeName === "enter";
    const analysis = this.#analysisOnShow;
    this.analysis.follow(this.hasGame ? game.puzzle : undefined);
    this.puzzle = withTrustedPeers(game.puzzle, this.analysis.known.verdict);
    this.selection.cells = this.selection.cursor in mode.puzzle.allowed ? this.selection.cells : [0];
    this.#tabs.show(modeName);
    element("main").dataset.mode = isEmpty ? "empty" : modeName;
    this.#clock.runFor(modeName === "play" && !isEmpty ? game : undefined);
    showFinish(game.facts, modeName === "play");
    if (isEmpty) return;
    mode.show();
    showKeys(mode.keys?.() ?? [], (key) => this.mode.type?.(key));
    showAbout(mode.puzzle, isDraft ? "Draft" : game.facts.name, analysis.known.verdict);
    showVerdict(analysis);
    this.board.grid.ariaReadOnly = String(!mode.type);
    this.draw();
    this.zoom.by(1);
    storeView({ game: game.id, mode: modeName, step: this.modes.explain.at });
  }

  draw(): void {
    const { statements, lit } = this.reasoning;
    this.board.draw({ ...this.mode.scene(), statements, lit }, this.selection.cells);
  }

  focusGrid(isByKeyboard: boolean): void {
    this.board.cells[this.selection.cursor].focus({ preventScroll: true, focusVisible: isByKeyboard });
  }

  /** The focus follows only if it is in the grid, so that the keypad can be used by keyboard too. */
  #followSelection(): void {
    const { grid } = this.board;
    this.refresh();
    if (grid.contains(document.activeElement)) this.focusGrid(grid.querySelector(":focus-visible") !== null);
  }

  #takeNews(): void {
    const { level } = this.analysis;
    if (level && level !== this.game.facts.level) this.game.note({ level });
    this.refresh();
  }

  #save(): void {
    const isSafe = this.game.save();
    if (!isSafe && !this.#hasWarnedOfStorage) {
      this.notices.tell(say("The browser will not store this, so it lasts only until the page is closed."), "error");
    }
    this.#hasWarnedOfStorage = !isSafe;
  }

  /** A hint in the making was for the old state, so it is cancelled. */
  #update(alter: () => void): void {
    const focused = document.activeElement;
    this.help.cancel();
    this.mode.close?.();
    this.reasoning.clear();
    alter();
    this.refresh();
    if (!this.isEmpty && focused?.getClientRects().length === 0) this.focusGrid(true);
  }
}

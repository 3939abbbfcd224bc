import { Analysis } from "../analysis.js";
import { COLOURS, type Scene } from "../board/scene.js";
import { button, element, input, setEnabled, setText } from "../dom.js";
import {
  type Draft,
  blankDraft,
  boardOf,
  isPlayable,
  isWrittenOn,
  unfinishedRegions,
  withCell,
  withDigit,
} from "../draft/draft.js";
import { Editor } from "../draft/editor.js";
import { Form, showPhoto } from "../draft/form.js";
import { HELP, type Shape, TOOLS, withNumber, withStroke, withoutClue } from "../draft/tools.js";
import { Refusal } from "../engine.js";
import type { Key } from "../keypad.js";
import { start, withAllMarks, withEntries } from "../position.js";
import { type Puzzle, anyDigit, loneDigit, maskOf } from "../puzzle.js";
import { isWorthKeeping } from "../store/format.js";
import { storedGames } from "../store/games.js";
import { askToPersist } from "../store/storage.js";
import { doubtsOf } from "../verdict.js";
import { say } from "../words.js";
import type { Desk, Mode } from "./mode.js";

const NUMBER_KEYS = [..."1234567890"];

/** Typing and drawing a draft. No game is touched by it. */
export class Enter implements Mode {
  readonly analysis = new Analysis(() => this.desk.refresh());
  readonly editor = new Editor();
  readonly #form = new Form(
    (change) => this.#edit(change),
    (draft) => this.replace(draft),
  );
  readonly #tool = input("tool", HTMLSelectElement, () => this.#takeTool());
  readonly #showsCandidates = input("show-candidates", HTMLInputElement, () => this.desk.refresh());
  /** The selection as the last key left it, which any other choice of cells replaces, and the number typed for it. */
  #typed = { on: [] as number[], number: "" };

  constructor(private readonly desk: Desk) {
    this.#tool.append(...Object.entries(TOOLS).map(([type, [name]]) => new Option(say(name), type)));
    button("blank", () => this.type(0));
    button("clear", () => this.replace(blankDraft(boardOf(this.editor.draft))));
    button("swap-role", () => this.#swapRole());
  }

  get puzzle(): Puzzle {
    return this.editor.puzzle;
  }

  get #shape(): Shape {
    return TOOLS[this.#tool.value][1];
  }

  get #takesNumbers(): boolean {
    return this.#shape === "cage" || this.#shape === "outside";
  }

  get draws(): Mode["draws"] {
    if (this.#shape === "digits") return undefined;
    return this.#shape === "line" || this.#tool.value === "little-killer" ? "line" : "area";
  }

  /** Goes on at the cell where the draft was left. */
  open(): void {
    this.#watch(this.editor.inTurn(() => this.#select(this.editor.cursor)));
  }

  /** Asks first if that would lose work which no game has. `then` runs if it is replaced. */
  replace(draft: Draft, then?: () => void): void {
    let isAgreed = false;
    const change = (old: Draft, { text }: Puzzle): Draft => {
      const isSafe =
        !isWrittenOn(old) || storedGames().some(([, game]) => game.puzzle === text && isWorthKeeping(game));
      isAgreed = isSafe || confirm(say("Replace the puzzle that you were entering?"));
      return isAgreed ? draft : old;
    };
    const begin = (): void => {
      if (!isAgreed) return;
      this.#tool.value = draft.rules.box === "none" ? "region" : "digits";
      this.#select((this.editor.cursor = draft.photo?.doubtful.at(0) ?? 0));
      this.#store();
      then?.();
    };
    this.#watch(this.editor.edit(change).then(begin));
  }

  show(): void {
    const { draft, puzzle, history } = this.editor;
    const isReady = isPlayable(draft);
    const isGivens = this.#shape === "digits";
    this.analysis.follow(isReady ? puzzle : undefined, this.#showsCandidates.checked);
    this.#form.show(draft);
    showPhoto(draft, puzzle, this.desk.selection.cursor);
    setText(element("tool-help"), isGivens && draft.photo ? "" : this.#help());
    setText(element("erase"), say(isGivens ? "Backspace" : "Erase"));
    const isSquare = puzzle.allowed.length === puzzle.size ** 2;
    this.#tool.querySelector<HTMLOptionElement>("[value=region]")!.disabled = !isSquare;
    element("blank").hidden = !isGivens;
    setEnabled(element("undo"), history.canMove(-1));
    setEnabled(element("redo"), history.canMove(1));
    setEnabled(element("start"), isReady);
  }

  #help(): string {
    const { draft, puzzle } = this.editor;
    const sentences = [say(HELP[this.#shape])];
    const region = draft.regions?.[this.desk.selection.cells[0]];
    const cells = draft.regions?.filter((it) => it === region).length ?? 0;
    if (region && cells !== puzzle.size) {
      sentences.unshift(say("This region has {} cells, and needs {}.", cells, puzzle.size));
    }
    if (unfinishedRegions(draft) > 0) sentences.push(say("Regions to finish: {}.", unfinishedRegions(draft)));
    return sentences.join(" ");
  }

  close(): void {
    this.analysis.follow(undefined);
    setText(element("erase"), say("Erase"));
  }

  scene(): Scene {
    const { draft, puzzle } = this.editor;
    const { candidates } = this.analysis.known;
    let position = start(puzzle);
    if (draft.photo) position = withEntries(puzzle, position, draft.photo.entries);
    if (candidates && this.#showsCandidates.checked) position = withAllMarks(position, candidates);
    const isTinted = this.#shape === "region" || unfinishedRegions(draft) > 0;
    const colours = isTinted
      ? draft.regions?.map((region) => region && maskOf(1 + ((region - 1) % COLOURS.length)))
      : undefined;
    return {
      ...position,
      colours: colours ?? position.colours,
      puzzle,
      doubtful: draft.photo?.doubtful,
      ...doubtsOf(this.analysis),
    };
  }

  keys(): Key[] {
    const symbols = this.#takesNumbers ? NUMBER_KEYS : this.puzzle.symbols;
    return symbols.map((symbol) => ({ symbol, classes: this.#takesNumbers || !this.draws ? "" : "done" }));
  }

  type(key: number): void {
    const { selection } = this.desk;
    if (this.#takesNumbers) return key === 0 ? undefined : this.#typeNumber(NUMBER_KEYS[key - 1]);
    if (key > this.puzzle.size) return;
    this.#write(selection.cursor, key);
    if (this.draws) return;
    this.#select(selection.cursor + 1);
    this.#typed = { on: selection.cells, number: "" };
  }

  /** It erases only what is selected. Just after a digit, or on an empty cell, Backspace goes back instead. */
  erase(isBackwards: boolean): void {
    const { cells, cursor } = this.desk.selection;
    const [type, hasMovedOn] = [this.#tool.value, this.#typed.on === cells && cursor + 1 in this.puzzle.allowed];
    this.#typed = { on: [], number: "" };
    const isEmpty = this.puzzle.allowed[cursor] === anyDigit(this.puzzle) && !this.editor.draft.photo?.entries[cursor];
    if (this.draws) this.#edit((draft) => withoutClue(draft, type, cells));
    else if (isBackwards && (hasMovedOn || isEmpty)) this.#select(cursor - 1);
    else for (const cell of cells) this.#write(cell, 0);
  }

  travel(direction: -1 | 1): void {
    const work = (): void => {
      const before = this.editor.draft.allowed;
      this.editor.history.move(direction);
      const changed = this.editor.draft.allowed.findIndex((mask, cell) => mask !== before[cell]);
      if (changed >= 0 || before.length !== this.puzzle.allowed.length) this.#select(Math.max(changed, 0));
      this.#store();
    };
    this.#watch(this.editor.inTurn(work));
  }

  finishStroke(across: number): void {
    const [type, { cells }] = [this.#tool.value, this.desk.selection];
    if (this.draws) this.#edit((draft, puzzle) => withStroke(draft, puzzle, type, cells, across));
  }

  #takeTool(): void {
    this.#typed = { on: [], number: "" };
    this.desk.refresh();
  }

  #select(cell: number): void {
    if (this.desk.mode === this && cell in this.puzzle.allowed) this.desk.selection.set([cell]);
  }

  #write(cell: number, digit: number): void {
    this.#edit((draft, puzzle) => withDigit(draft, puzzle, cell, digit));
  }

  #swapRole(): void {
    const { cursor } = this.desk.selection;
    this.#edit((draft, puzzle) =>
      withCell(draft, puzzle, cursor, draft.photo?.entries[cursor] ?? 0, loneDigit(draft.allowed[cursor])),
    );
  }

  /** Each digit takes effect at once, so nothing needs confirming. One too many starts the number again. */
  #typeNumber(digit: string): void {
    const [type, { cells }] = [this.#tool.value, this.desk.selection];
    const longest = String(this.puzzle.size ** 2).length;
    const goesOn = this.#typed.on === cells && this.#typed.number.length < longest;
    const number = goesOn ? this.#typed.number + digit : digit;
    this.#typed = { on: cells, number };
    const change = (draft: Draft, puzzle: Puzzle): Draft => {
      const numbered = withNumber(draft, puzzle, type, cells, Number(number));
      if (!numbered) throw new Error(say("Drag from the clue's first cell in its direction."));
      return numbered;
    };
    // The 1 of 15 is no sum for three cells, but it is no mistake either.
    this.#edit(change, number.length < longest);
  }

  #edit(change: (draft: Draft, puzzle: Puzzle) => Draft, mayBeRefused = false): void {
    const work = this.editor.edit(change).then(
      (hasChanged) => this.#store(hasChanged),
      (error: unknown) => {
        if (!(mayBeRefused && error instanceof Refusal)) throw error;
      },
    );
    this.#watch(work);
  }

  /** Even a blank that changes nothing moves the cursor, which a reload must find again. */
  #store(hasChanged = true): void {
    if (hasChanged) this.desk.notices.clear();
    if (this.desk.mode === this) this.editor.cursor = this.desk.selection.cursor;
    askToPersist();
    if (this.editor.store(hasChanged)) return;
    this.desk.notices.tell(say("The browser will not store this, so it lasts only until the page is closed."), "error");
  }

  #watch(work: Promise<unknown>): void {
    void work.catch((error: unknown) => this.desk.notices.fail(error)).then(() => this.desk.refresh());
  }
}

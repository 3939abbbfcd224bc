import { COLOURS, type Scene } from "../board/scene.js";
import { button, element, setEnabled } from "../dom.js";
import { judge, knownSolution, storedSolution } from "../judge.js";
import type { Key } from "../keypad.js";
import { LAYERS, type Layer, type Position, changedCells, erase, start, withAllMarks, write } from "../position.js";
import { type Puzzle, digitsOfLine, masksOf } from "../puzzle.js";
import { doubtsOf } from "../verdict.js";
import { say } from "../words.js";
import { isSolvedBy, wordsOf } from "./finish.js";
import { Hints } from "./hints.js";
import type { Desk, Mode } from "./mode.js";

/** As in SudokuPad. */
const LAYER_KEYS: Partial<Record<string, Layer>> = { Z: "digits", X: "corners", C: "marks", V: "colours" };

/** Entries, marks and colours, with checks, hints and the solution. */
export class Play implements Mode {
  readonly takesSeveral = true;
  readonly #hints: Hints;
  #layer: Layer = "digits";
  /** Whether the position on show has been judged for being full. */
  #isJudged = false;

  constructor(private readonly desk: Desk) {
    this.#hints = new Hints(desk);
    for (const layer of LAYERS) button(`write-${layer}`, () => this.#choose(layer));
    const several = button("several", () => (several.ariaPressed = String(several.ariaPressed !== "true")));
    button("check", () => this.#judge());
    button("solve", () => confirm(say("Fill in the whole solution?")) && this.solve());
    button("mark-all", () => this.#mark(withAllMarks(desk.game.position, desk.puzzle.allowed)));
    button("true-candidates", () => this.#markTrueCandidates());
    button("restart", () => this.#restart());
  }

  get puzzle(): Puzzle {
    return this.desk.puzzle;
  }

  /** A setter's solution may leave cells empty, such as those around the grid. */
  get #isFull(): boolean {
    const { digits } = this.desk.game.position;
    const stored = storedSolution(this.puzzle);
    return digits.every((digit, cell) => digit || stored?.[cell] === 0);
  }

  show(): void {
    const { game } = this.desk;
    for (const layer of LAYERS) element(`write-${layer}`).ariaPressed = String(layer === this.#layer);
    setEnabled(element("undo"), game.history.canMove(-1));
    setEnabled(element("redo"), game.history.canMove(1));
    if (this.#isJudged || !this.#isFull) return;
    this.#isJudged = true;
    this.#judge();
  }

  close(): void {
    this.#isJudged = false;
    this.#hints.dismiss();
  }

  scene(): Scene {
    const { game, puzzle, analysis } = this.desk;
    return this.#hints.scene() ?? { ...game.position, puzzle, isSolved: game.facts.solved, ...doubtsOf(analysis) };
  }

  keys(): Key[] {
    const { symbols, houses } = this.puzzle;
    if (this.#layer === "colours") {
      return COLOURS.map((name, at) => ({
        symbol: String(at + 1),
        label: say(name),
        classes: "colour-key",
        colour: at + 1,
      }));
    }
    const { digits } = this.desk.game.position;
    return symbols.map((symbol, at) => {
      const isDone = houses.length > 0 && houses.every(({ cells }) => cells.some((cell) => digits[cell] === at + 1));
      return {
        symbol,
        label: isDone ? say("{}, all placed", symbol) : undefined,
        classes: `${this.#layer}-key${isDone ? " done" : ""}`,
      };
    });
  }

  type(digit: number, layer = this.#layer): void {
    const { game, puzzle, selection, notices } = this.desk;
    if (digit === 0) return this.erase();
    if (layer !== "colours" && digit > puzzle.size) return;
    const position = write(puzzle, game.position, layer, selection.cells, digit);
    const isMark = layer === "marks" || layer === "corners";
    if (!isMark) this.desk.change(position);
    else if (changedCells(game.position, position).length > 0) this.#mark(position);
    else if (!game.position.digits[selection.cursor]) {
      notices.tell(say("This cell already sees the digit {}.", puzzle.symbols[digit - 1]));
    }
  }

  erase(): void {
    const { game, puzzle, selection } = this.desk;
    this.desk.change(erase(puzzle, game.position, this.#layer, selection.cells));
  }

  /** It selects the cell that changes, if that is just one. */
  travel(direction: -1 | 1): void {
    const { game, selection } = this.desk;
    if (!game.history.canMove(direction)) return;
    const before = game.position;
    this.desk.changeHistory(() => game.history.move(direction));
    const changed = changedCells(before, game.position);
    if (changed.length === 1) selection.set(changed);
  }

  shortcut(key: string): boolean {
    const layer = LAYER_KEYS[key];
    if (layer) this.#choose(layer);
    else if (key === "P") this.#choose(this.#layer === "marks" ? "digits" : "marks");
    else if (key === "H") this.#hints.advance();
    else if (key === "Y") this.#hints.apply();
    else if (key === "ESCAPE" && this.#hints.isOnShow) this.#dismissHint();
    else return false;
    return true;
  }

  #choose(layer: Layer): void {
    this.#layer = layer;
    this.desk.refresh();
  }

  /** A game that was finished is played anew, with a new time. */
  #restart(): void {
    const { game, puzzle } = this.desk;
    if (game.facts.solved) game.note({ seconds: 0, hints: 0, revealed: undefined });
    this.desk.change(start(puzzle));
  }

  #mark(position: Position): void {
    this.desk.change(position);
    this.desk.zoom.toMarks();
  }

  #judge(): void {
    const { game, analysis, help, reasoning } = this.desk;
    help.run(
      say("Checking"),
      (engine) => judge(engine, game.puzzle, game.position.digits, analysis.known.verdict),
      (finding) => {
        this.#hints.dismiss();
        if (this.#isFull && isSolvedBy(finding)) game.note({ solved: true, seconds: game.facts.seconds });
        reasoning.say(...wordsOf(finding, this.#isFull, game.facts));
        this.desk.refresh();
      },
    );
  }

  /** Fills the grid as one move of the game. */
  solve(): void {
    const { game, analysis, help, notices } = this.desk;
    const { puzzle } = game;
    const verdict = knownSolution(puzzle) ? { status: "unique" as const } : analysis.known.verdict;
    help.run(
      say("Solving"),
      async (engine) => verdict ?? engine.call("check", puzzle.text, { timeout: 0 }),
      (verdict) => {
        const first = verdict.status === "multiple" ? digitsOfLine(puzzle, verdict.solutions?.[0] ?? "") : undefined;
        const digits = knownSolution(puzzle, verdict) ?? first;
        if (!digits) return notices.tell(this.#whyNone(), "error");
        game.note({ revealed: true });
        this.desk.change({ ...game.position, digits });
      },
    );
  }

  #markTrueCandidates(): void {
    const { game, puzzle, help, notices } = this.desk;
    help.run(
      say("Solving"),
      (engine) => engine.call("candidates", puzzle.text, { timeout: 0 }),
      ({ candidates }) => {
        if (!candidates) return notices.tell(this.#whyNone(), "error");
        game.note({ hints: game.facts.hints + 1 });
        this.#mark(withAllMarks(game.position, masksOf(puzzle, candidates)));
      },
    );
  }

  #whyNone(): string {
    return say(
      this.puzzle.record.imported_with ? "Not all of the rules are understood." : "The puzzle has no solution.",
    );
  }

  #dismissHint(): void {
    this.#hints.dismiss();
    this.desk.reasoning.clear();
    this.desk.draw();
  }
}

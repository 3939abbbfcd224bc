import type { Engine as Method, Frame } from "ninefold";
import type { Scene } from "../board/scene.js";
import { button, byId, element, setEnabled, setText } from "../dom.js";
import { Cancelled, Engine, Refusal } from "../engine.js";
import { positionOf } from "../position.js";
import { type Digits, type Puzzle, digitsOfLine, givensOf } from "../puzzle.js";
import { lang, say } from "../words.js";
import type { Desk, Mode } from "./mode.js";
import { Tree } from "./tree.js";

const METHODS: Method[] = ["backtrack", "mrv", "dlx"];
/** Steps a second, for each position of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
/** Few enough that the grid keeps moving at full speed, and that a pause is prompt. */
const MOST_STEPS_PER_FRAME = 50_000;
/** A browser draws no frames in a hidden tab, and that time is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;
const LARGEST_GRID_WITH_A_TREE = 6;
const MOST_SOLUTIONS_SHOWN = 1000;
/** A longer count would not fit its column on a phone. */
const SHORT_COUNTS_FROM = 1_000_000;

const shortCount = new Intl.NumberFormat(lang, { notation: "compact", maximumSignificantDigits: 3 });

/** The three textbook searches, step for step. One of them is on the grid. */
export class Backtrack implements Mode {
  /** The searches live in this engine, and wait there while another tab is on show. */
  readonly #engine = new Engine();
  readonly #speed = byId("speed", HTMLInputElement);
  readonly #all = byId("all", HTMLInputElement);
  readonly #choices = METHODS.map((method) => byId(method, HTMLInputElement));
  readonly #tree = new Tree(this.#engine);
  readonly #runButton = button("run", () => this.#toggle());
  readonly #stepButton = button("one-step", () => this.#stepOnce());
  #puzzle = "";
  #frames: Frame[] = [];
  /** Why the searches could not start. */
  #failure = "";
  /** After a search for all solutions: those, and the one on the grid. */
  #solutions: Digits[] = [];
  #shown = 0;
  /** The run that is under way. Any other sees that it has been replaced, and ends. */
  #run: symbol | undefined;
  #isOnShow = false;

  constructor(private readonly desk: Desk) {
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => this.#showSpeed());
    this.#showSpeed();
    button("rewind", () => this.#rewind());
    button("previous-solution", () => this.#browse(-1));
    button("next-solution", () => this.#browse(1));
    this.#all.addEventListener("change", () => this.#rewind());
    for (const choice of this.#choices) choice.addEventListener("change", () => this.#watch(this.#take(this.#frames)));
  }

  get puzzle(): Puzzle {
    return this.desk.puzzle;
  }

  get #chosen(): number {
    return this.#choices.findIndex((choice) => choice.checked);
  }

  show(): void {
    this.#isOnShow = true;
    if (this.#puzzle !== this.puzzle.text) return this.#rewind();
    METHODS.forEach((method, at) => {
      const { placements = 0, undos = 0, count = 0, over = false } = this.#frames.at(at) ?? {};
      const row = byId(`${method}-counts`, HTMLTableRowElement);
      [placements, undos, count].forEach((number, column) => {
        const cell = Object.assign(row.cells[column + 1], { title: say("{}", number) });
        setText(cell, number < SHORT_COUNTS_FROM ? cell.title : shortCount.format(number));
      });
      row.classList.toggle("over", over);
    });
    const canGoOn = this.#frames.some(({ over }) => !over);
    for (const control of [this.#runButton, this.#stepButton]) setEnabled(control, canGoOn);
    if (!canGoOn) this.#setRun(undefined);
    element("small").hidden = this.puzzle.size <= LARGEST_GRID_WITH_A_TREE && !this.#failure;
    this.#showResult();
  }

  #showResult(): void {
    const { reasoning } = this.desk;
    const { over = false, count = 0, placements = 0 } = this.#frames.at(this.#chosen) ?? {};
    const tried = say("Digits tried: {}.", placements);
    if (this.#failure) reasoning.say("", this.#failure);
    else if (!over) reasoning.clear();
    else if (count === 0) reasoning.say(say("No solution"), tried);
    else if (!this.#all.checked) reasoning.say(say("Solved"), tried);
    else reasoning.say(count === 1 ? say("One solution") : say("{} solutions", count), tried);
    element("solutions").hidden = !over || this.#solutions.length === 0;
    const counter = count > this.#solutions.length ? "Solution {} of the first {}" : "Solution {} of {}";
    setText(element("solution-counter"), say(counter, this.#shown + 1, this.#solutions.length));
  }

  close(): void {
    this.#isOnShow = false;
    this.#setRun(undefined);
  }

  scene(): Scene {
    const { puzzle } = this;
    const { digits = givensOf(puzzle), last = null, over = false } = this.#frames.at(this.#chosen) ?? {};
    const solution = over ? this.#solutions.at(this.#shown) : undefined;
    return { ...positionOf(solution ?? digits), puzzle, move: solution ? null : last };
  }

  #rewind(): void {
    this.#setRun(undefined);
    this.#engine.cancel();
    [this.#puzzle, this.#frames, this.#failure, this.#solutions, this.#shown] = [this.puzzle.text, [], "", [], 0];
    this.#tree.hide();
    this.desk.refresh();
    this.#watch(
      this.#engine.call("startTraces", this.#puzzle, METHODS, this.#all.checked).then((it) => this.#take(it)),
    );
  }

  #browse(direction: -1 | 1): void {
    this.#shown = (this.#shown + direction + this.#solutions.length) % this.#solutions.length;
    this.desk.refresh();
  }

  #toggle(): void {
    const run = this.#run ? undefined : Symbol("run");
    this.#setRun(run);
    if (run) this.#watch(this.#animate(run));
  }

  #stepOnce(): void {
    this.#setRun(undefined);
    this.#watch(this.#advance(1));
  }

  async #animate(run: symbol): Promise<void> {
    let [owed, before] = [1, performance.now()];
    while (this.#run === run) {
      const steps = Math.min(Math.floor(owed), MOST_STEPS_PER_FRAME);
      if (steps > 0) await this.#advance(steps);
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS);
      const speed = SPEEDS[this.#speed.valueAsNumber];
      owed = speed === Infinity ? MOST_STEPS_PER_FRAME : (owed % 1) + speed * seconds;
      before = now;
    }
  }

  async #advance(steps: number): Promise<void> {
    await this.#take(await this.#engine.call("advanceTraces", steps));
  }

  async #take(frames: Frame[]): Promise<void> {
    this.#frames = frames;
    const [{ puzzle }, all] = [this, this.#all.checked];
    if (all && this.#solutions.length === 0 && frames.some(({ over, count }) => over && count > 0)) {
      const found = await this.#engine.call("solutions", this.#puzzle, { limit: MOST_SOLUTIONS_SHOWN });
      this.#solutions = found.map(({ solution = "" }) => digitsOfLine(puzzle, solution));
    }
    if (!this.#isOnShow) return;
    this.desk.refresh();
    const frame = this.#frames.at(this.#chosen);
    if (!frame || puzzle.size > LARGEST_GRID_WITH_A_TREE) return;
    await this.#tree.show(this.#puzzle, METHODS[this.#chosen], all, frame);
  }

  #watch(work: Promise<void>): void {
    work.catch((error: Error) => {
      if (error instanceof Cancelled) return;
      if (this.#frames.length > 0) return this.desk.notices.fail(error);
      const isForOthers = error instanceof Refusal;
      this.#failure = isForOthers
        ? say("These searches are for grids with boxes, no further rule, and no clash.")
        : error.message;
      if (this.#isOnShow) this.show();
    });
  }

  #setRun(run: symbol | undefined): void {
    this.#run = run;
    setText(this.#runButton, say(run ? "Pause" : "Run"));
  }

  #showSpeed(): void {
    const speed = SPEEDS[this.#speed.valueAsNumber];
    const words = speed === Infinity ? say("Full speed") : say("{} a second", speed);
    setText(element("speed-text"), words);
    this.#speed.setAttribute("aria-valuetext", words);
  }
}

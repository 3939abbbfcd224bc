import { button, byId, element, setEnabled, setText, showSvg } from "../dom.js";
import { Cancelled, Engine } from "../engine.js";
import { start } from "../game.js";
import type { Engine as Method, Frame } from "../ninefold/index.js";
import type { Scene } from "../scene.js";
import { say } from "../words.js";
import type { Desk, Mode } from "./mode.js";

const METHODS: Method[] = ["backtrack", "mrv", "dlx"];
/** Steps a second, for each position of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
/** Few enough that the grid keeps moving at full speed, and that a pause is prompt. */
const MOST_STEPS_PER_FRAME = 50_000;
/** A browser draws no frames in a hidden tab, and that time is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;
/** A tree is drawn afresh for each frame, so it stops growing here. */
const TREE = { largestGrid: 6, mostSteps: 20_000 };

/** The three textbook searches, step for step. One of them is on the grid. */
export class Backtrack implements Mode {
  /** The searches live in this engine, and wait there while another tab is on show. */
  readonly #engine = new Engine();
  readonly #speed = byId("speed", HTMLInputElement);
  readonly #all = byId("all", HTMLInputElement);
  readonly #choices = METHODS.map((method) => byId(method, HTMLInputElement));
  readonly #tree = byId("tree", HTMLImageElement);
  readonly #runButton = button("run", () => this.#toggle());
  readonly #stepButton = button("one-step", () => this.#stepOnce());
  #puzzle = "";
  #frames: Frame[] = [];
  #isRefused = false;
  #treeKey = "";
  /** The run that is under way. Any other sees that it has been replaced, and ends. */
  #run: symbol | undefined;
  #isOnShow = false;

  constructor(private readonly desk: Desk) {
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => this.#showSpeed());
    this.#showSpeed();
    button("rewind", () => this.#rewind());
    this.#all.addEventListener("change", () => this.#rewind());
    for (const choice of this.#choices) choice.addEventListener("change", () => this.#watch(this.#take(this.#frames)));
  }

  get #chosen(): number {
    return this.#choices.findIndex((choice) => choice.checked);
  }

  show(): void {
    this.#isOnShow = true;
    if (this.#puzzle !== this.desk.puzzle) return this.#rewind();
    const frame = this.#frames.at(this.#chosen);
    METHODS.forEach((method, at) => {
      const { placements = 0, undos = 0, count = 0, over = false } = this.#frames.at(at) ?? {};
      const row = byId(`${method}-counts`, HTMLTableRowElement);
      [placements, undos, count].forEach((number, column) => setText(row.cells[column + 1], say("{}", number)));
      row.classList.toggle("over", over);
    });
    const canGoOn = this.#frames.some(({ over }) => !over);
    for (const control of [this.#runButton, this.#stepButton]) setEnabled(control, canGoOn);
    if (!canGoOn) this.#setRun(undefined);
    element("small").hidden = this.desk.layout.size <= TREE.largestGrid && !this.#isRefused;
    const { lesson } = this.desk;
    if (this.#isRefused) lesson.say("", say("These searches are for grids with boxes, no further rule, and no clash."));
    else if (!frame?.over) lesson.clear();
    else lesson.say(say(frame.count > 0 ? "Solved" : "No solution"), say("Digits tried: {}.", frame.placements));
  }

  close(): void {
    this.#isOnShow = false;
    this.#setRun(undefined);
  }

  scene(): Scene {
    const game = start(this.desk.layout, this.desk.game.allowed);
    const { digits = game.digits, last = null } = this.#frames.at(this.#chosen) ?? {};
    return { ...game, digits, marks: digits.map(() => 0), move: last };
  }

  #rewind(): void {
    this.#setRun(undefined);
    this.#engine.cancel();
    [this.#puzzle, this.#frames, this.#isRefused, this.#treeKey] = [this.desk.puzzle, [], false, ""];
    element("tree-figure").hidden = true;
    this.show();
    this.desk.draw();
    this.#watch(
      this.#engine.call("startTraces", this.#puzzle, METHODS, this.#all.checked).then((it) => this.#take(it)),
    );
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
    if (!this.#isOnShow) return;
    this.show();
    this.desk.draw();
    const { placements = 0, undos = 0 } = frames.at(this.#chosen) ?? {};
    const [method, steps] = [METHODS[this.#chosen], Math.min(placements + undos, TREE.mostSteps)];
    if (steps === 0 || this.desk.layout.size > TREE.largestGrid || this.#treeKey === `${method} ${steps}`) return;
    this.#treeKey = `${method} ${steps}`;
    showSvg(this.#tree, await this.#engine.call("tree", this.#puzzle, method, this.#all.checked, steps));
    element("tree-figure").hidden = false;
  }

  #watch(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (error instanceof Cancelled) return;
      if (this.#frames.length > 0) return this.desk.notices.fail(error);
      this.#isRefused = true;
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

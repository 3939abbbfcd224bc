import { button, byId, element, setEnabled, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { start } from "../game.js";
import { CELLS } from "../grid.js";
import type { Frame } from "../protocol.js";
import { givensOf, toLine } from "../puzzle.js";
import type { Scene } from "../scene.js";
import type { Desk, Mode } from "./mode.js";

/** Steps a second, for each position of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
/** Few enough that the grid keeps moving at full speed, and that a pause is prompt. */
const MOST_STEPS_PER_FRAME = 200_000;
/** A browser draws no frames in a hidden tab, and that time is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;

const grouped = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Watching the engine's textbook search. */
export class Backtrack implements Mode {
  /** The search lives in this engine, where cancelling other work cannot end it. */
  readonly #engine = new Engine();
  readonly #speed = byId("speed", HTMLInputElement);
  readonly #runButton = button("run", () => this.#toggle());
  readonly #stepButton = button("one-step", () => this.#stepOnce());
  #frame: Frame | undefined;
  /** The run that is under way. Any other sees that it has been replaced, and ends. */
  #run: symbol | undefined;

  constructor(private readonly desk: Desk) {
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => this.#showSpeed());
    this.#showSpeed();
    button("rewind", () => {
      this.close();
      desk.lesson.clear();
      this.open();
    });
  }

  open(): void {
    this.#show(undefined);
    this.#watch(this.#engine.call("startTrace", toLine(this.desk.game.puzzle)).then((frame) => this.#show(frame)));
  }

  close(): void {
    this.#setRun(undefined);
    this.#engine.cancel();
  }

  scene(): Scene {
    const game = start(this.desk.game.puzzle);
    return {
      ...game,
      digits: this.#frame?.digits ?? game.digits,
      marks: CELLS.map(() => 0),
      move: this.#frame?.last ?? null,
    };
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
    this.#show(await this.#engine.call("advanceTrace", steps));
  }

  #watch(work: Promise<void>): void {
    work.catch((error: unknown) => this.desk.status.fail("Backtracking", error));
  }

  #setRun(run: symbol | undefined): void {
    this.#run = run;
    setText(this.#runButton, run ? "Pause" : "Run");
  }

  #show(frame: Frame | undefined): void {
    this.#frame = frame;
    const { placements = 0, undos = 0 } = frame ?? {};
    setText(element("steps"), grouped(placements + undos));
    setText(element("placements"), grouped(placements));
    setText(element("undos"), grouped(undos));
    for (const control of [this.#runButton, this.#stepButton]) setEnabled(control, frame?.isOver === false);
    if (frame?.isOver) this.#conclude(frame);
    this.desk.draw();
  }

  #conclude({ digits, placements, undos }: Frame): void {
    this.#setRun(undefined);
    const steps = counted(placements + undos, "step");
    const blanks = counted(givensOf(this.desk.game.puzzle).filter((digit) => !digit).length, "cell");
    this.desk.lesson.say(
      digits.includes(0)
        ? `No solution: It took ${steps} to try everything.`
        : `Solved: It took ${steps} to fill ${blanks}.`,
    );
  }

  #showSpeed(): void {
    const speed = SPEEDS[this.#speed.valueAsNumber];
    const words = speed === Infinity ? "Full speed" : `${counted(speed, "step")} a second`;
    setText(element("speed-text"), words);
    this.#speed.setAttribute("aria-valuetext", words);
  }
}

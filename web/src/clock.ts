import { button, setText } from "./dom.js";
import type { Game } from "./game.js";
import { load, save } from "./store/storage.js";
import { say } from "./words.js";

/** A longer gap between two ticks means that the device slept. */
const LONGEST_TICK_SECONDS = 5;

export function timeText(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (number: number): string => String(number).padStart(2, "0");
  return hours > 0 ? `${hours}:${pad(minutes)}:${pad(rest)}` : `${minutes}:${pad(rest)}`;
}

/** Counts the time for which an unsolved game is in Play and in view. A click hides or shows it. */
export class Clock {
  readonly #button = button("timer", () => this.#toggle());
  #isHidden = load("timer") === "hidden";
  #game: Game | undefined;
  #lastTick = performance.now();

  constructor() {
    setInterval(() => document.hidden || this.#tick(), 250);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#store();
      this.#lastTick = performance.now();
    });
  }

  runFor(game: Game | undefined): void {
    if (game !== this.#game) this.#store();
    this.#game = game;
    this.#tick();
  }

  #store(): void {
    this.#game?.note({ seconds: this.#game.facts.seconds });
  }

  #tick(): void {
    const seconds = (performance.now() - this.#lastTick) / 1000;
    this.#lastTick += 1000 * seconds;
    if (!this.#game) return;
    const { facts } = this.#game;
    if (!facts.solved && seconds < LONGEST_TICK_SECONDS) facts.seconds += seconds;
    setText(this.#button, this.#isHidden ? say("Timer") : timeText(facts.seconds));
    this.#button.title = say(this.#isHidden ? "Show the timer" : "Hide the timer");
  }

  #toggle(): void {
    this.#isHidden = !this.#isHidden;
    save("timer", this.#isHidden ? "hidden" : "shown");
    this.#tick();
  }
}

import { button, capitalised, element } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";

/** The bar that tells of the work that the user asked for, one job at a time, and of what went wrong. */
export class Status {
  readonly #engine = new Engine();
  readonly #bar = element("status");
  readonly #text = element("status-text");
  readonly #button: HTMLElement;

  /** `takeFocus` is called when the bar closes with the focus in it. */
  constructor(private readonly takeFocus: () => void) {
    this.#button = button("status-button", () => this.clear());
  }

  /** Cancels the job before, and gives `use` the answer unless this one fails or is cancelled in turn. */
  run<Answer>(doing: string, job: (engine: Engine) => Promise<Answer>, use: (answer: Answer) => void): void {
    this.#engine.cancel();
    this.#show("busy", `${doing}…`);
    job(this.#engine)
      .then((answer) => {
        this.#show("idle", "");
        use(answer);
      })
      .catch((error: unknown) => this.fail(doing, error));
  }

  fail(doing: string, error: unknown): void {
    if (error instanceof Cancelled) return;
    this.#show("error", `${doing} failed. ${capitalised(error instanceof Error ? error.message : String(error))}.`);
  }

  tell(text: string): void {
    this.#engine.cancel();
    this.#show("note", text);
  }

  /** Cancels the job, or dismisses the message. */
  clear(): void {
    this.#engine.cancel();
    this.#show("idle", "");
  }

  #show(state: "idle" | "busy" | "note" | "error", text: string): void {
    if (state === "idle" && document.activeElement === this.#button) this.takeFocus();
    this.#bar.dataset.state = state;
    this.#text.textContent = text;
    this.#button.textContent = state === "busy" ? "Cancel" : "Dismiss";
    this.#button.hidden = state === "idle";
  }
}

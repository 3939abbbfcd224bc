import { button, capitalised, element } from "./dom.js";
import { Engine, Refusal } from "./engine.js";
import { say } from "./words.js";

const NOTICE_MILLISECONDS = 4000;
const MILLISECONDS_TO_READ_A_LETTER = 50;

/** The line that tells of something. A note goes away by itself; an error or an offer waits for a click. */
export class Notices {
  readonly #bar = element("notice");
  #timer = 0;

  constructor() {
    this.#bar.addEventListener("click", () => this.clear());
  }

  tell(text: string, kind: "note" | "error" = "note", offer?: HTMLElement): void {
    clearTimeout(this.#timer);
    this.#bar.replaceChildren(text, offer ?? "");
    this.#bar.dataset.kind = kind;
    this.#bar.scrollIntoView({ block: "nearest" });
    const milliseconds = NOTICE_MILLISECONDS + MILLISECONDS_TO_READ_A_LETTER * text.length;
    if (kind === "note" && !offer) this.#timer = setTimeout(() => this.clear(), milliseconds);
  }

  fail(error: unknown): void {
    // Most texts have one line, and then its number tells nothing.
    const message = (error as Error).message.replace(/^line 1: /, "");
    // The engine objects in English alone, so the page says in the user's language that it has.
    const text = error instanceof Refusal ? say("Not accepted: {}", message) : capitalised(message);
    this.tell(text, "error");
  }

  clear(): void {
    this.#bar.textContent = "";
  }
}

/** One kind of work that the user asks for, with an engine and a bar of its own, so that no other kind can end it. */
export class Job {
  readonly #bar: HTMLElement;
  readonly #engine = new Engine();
  /** The work that is under way. Part of it may be outside the engine, where it cannot be ended. */
  #current: symbol | undefined;

  constructor(
    id: string,
    private readonly notices: Notices,
  ) {
    this.#bar = element(id);
    button(`${id}-cancel`, () => this.cancel());
  }

  /** Cancels the work before, and gives `use` the answer unless this fails or is cancelled in turn. */
  run<Answer>(doing: string, work: (engine: Engine) => Promise<Answer>, use: (answer: Answer) => void): void {
    this.cancel();
    const run = (this.#current = Symbol(doing));
    const finish = (report: () => void): void => {
      if (run !== this.#current) return;
      this.#show("");
      report();
    };
    this.#show(say("{}…", doing));
    work(this.#engine).then(
      (answer) => finish(() => use(answer)),
      (error: unknown) => finish(() => this.notices.fail(error)),
    );
  }

  cancel(): void {
    this.#current = undefined;
    this.#engine.cancel();
    this.#show("");
  }

  #show(text: string): void {
    this.#bar.hidden = !text;
    this.#bar.children[0].textContent = text;
  }
}

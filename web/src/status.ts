import { button, capitalised, element } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { say } from "./words.js";

const NOTICE_MILLISECONDS = 4000;
const MILLISECONDS_TO_READ_A_LETTER = 50;

/** The line that tells of something, and goes away. It has no say over any work. */
export class Notices {
  readonly #bar = element("notice");
  #timer = 0;

  constructor() {
    this.#bar.addEventListener("click", () => this.clear());
  }

  tell(text: string, kind: "note" | "error" = "note"): void {
    clearTimeout(this.#timer);
    [this.#bar.textContent, this.#bar.dataset.kind] = [text, kind];
    this.#timer = setTimeout(() => this.clear(), NOTICE_MILLISECONDS + MILLISECONDS_TO_READ_A_LETTER * text.length);
  }

  fail(error: unknown): void {
    if (!(error instanceof Cancelled)) this.tell(capitalised((error as Error).message), "error");
  }

  clear(): void {
    this.#bar.textContent = "";
  }
}

/** One kind of work that the user asks for, with an engine and a bar of its own, so that no other kind can end it. */
export class Job {
  readonly #bar: HTMLElement;

  constructor(
    id: string,
    private readonly notices: Notices,
    private readonly engine = new Engine(),
  ) {
    this.#bar = element(id);
    button(`${id}-cancel`, () => this.cancel());
  }

  /** Cancels the work before, and gives `use` the answer unless this fails or is cancelled in turn. */
  run<Answer>(doing: string, work: (engine: Engine) => Promise<Answer>, use: (answer: Answer) => void): void {
    this.cancel();
    this.#show(say("{}…", doing));
    work(this.engine)
      .then((answer) => {
        this.#show("");
        use(answer);
      })
      .catch((error: unknown) => {
        if (!(error instanceof Cancelled)) this.#show("");
        this.notices.fail(error);
      });
  }

  cancel(): void {
    this.engine.cancel();
    this.#show("");
  }

  #show(text: string): void {
    this.#bar.hidden = !text;
    this.#bar.children[0].textContent = text;
  }
}

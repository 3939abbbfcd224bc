// How a puzzle comes and goes: pasted, linked, generated, taken up again, shared and printed.

import type { App } from "./app.js";
import { button, byId, create, element } from "./dom.js";
import type { Engine } from "./engine.js";
import { linkTo, linkedText } from "./link.js";
import type { Level } from "./ninefold/index.js";
import { loneDigit } from "./puzzle.js";
import { type Kept, forget, keptGames } from "./shelf.js";
import { Job } from "./status.js";
import { lang, say } from "./words.js";

export const BLANK = "0".repeat(81);
/** It has dead ends and six solutions, and its whole tree fits a screen. */
const SMALL = "1.....1........4";

export class Menu {
  readonly #dialog = byId("menu", HTMLDialogElement);
  readonly #job: Job;

  constructor(
    private readonly app: App,
    engine: Engine,
  ) {
    this.#job = new Job("fetching", app.notices, engine);
    const box = byId("text", HTMLTextAreaElement);
    button("open-menu", () => this.#show());
    button("close-menu", () => this.#dialog.close());
    const inMenu = (id: string, action: () => void): unknown => button(id, () => (this.#dialog.close(), action()));
    inMenu("read", () => this.#read(box.value));
    inMenu("generate", () => this.#generate());
    inMenu("share", () => void this.#share());
    inMenu("print", () => print());
    button("clear", () => this.#read(BLANK));
    button("small", () => this.#read(SMALL));
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    document.addEventListener("paste", (event) => {
      if (event.target === box) return;
      event.preventDefault();
      this.#dialog.close();
      this.#read(event.clipboardData?.getData("text/plain") ?? "");
    });
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress(keptGames().at(0));
  }

  cancel(): void {
    this.#job.cancel();
  }

  #followAddress(otherwise?: Kept): void {
    // Until the puzzle has come, a key would be taken for the start of another.
    const main = Object.assign(element("main"), { inert: true });
    const text = linkedText() ?? otherwise?.puzzle ?? BLANK;
    this.#open(say("Reading"), () => text, { isFromAddress: true, then: () => (main.inert = false) });
  }

  #read(text: string, id?: string): void {
    this.#open(say("Reading"), () => text, { id });
  }

  #generate(): void {
    const [size, variant = ""] = byId("kind", HTMLSelectElement).value.split(" ");
    const level = byId("level", HTMLSelectElement).value as Level;
    this.#open(say("Making a puzzle"), (engine) => engine.call("generate", Number(size), variant, level), {});
  }

  #open(
    doing: string,
    text: (engine: Engine) => string | Promise<string>,
    { isFromAddress = false, id, then }: { isFromAddress?: boolean; id?: string; then?: () => void },
  ): void {
    const work = async (engine: Engine): ReturnType<typeof engine.call<"read">> =>
      engine.call("read", await text(engine), lang);
    this.#job.run(
      doing,
      (engine) => work(engine).finally(then),
      ({ layout, more, messages }) => {
        this.app.notices.clear();
        this.app.open(layout, isFromAddress, id);
        const rest = more > 0 ? [say("This is the first of {} puzzles.", more + 1)] : [];
        const told = [...rest, ...messages.slice(0, 3).map((it) => say("From the reader: {}.", it))];
        if (told.length > 0) this.app.notices.tell(told.join(" "));
      },
    );
  }

  async #share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(this.app.puzzle));
      this.app.notices.tell(say("The link to this puzzle is copied."));
    } catch {
      this.app.notices.tell(say("The browser would not copy the link. It is in the address bar."));
    }
  }

  #show(): void {
    const items = keptGames().map((kept) => this.#item(kept));
    element("recent").replaceChildren(...items);
    element("recent-games").hidden = items.length === 0;
    this.#dialog.showModal();
  }

  #item({ id, puzzle, seen, history: { current } }: Kept): HTMLElement {
    const blanks = [...current.allowed.keys()].filter((cell) => !loneDigit(current.allowed[cell]));
    const filled = blanks.filter((cell) => current.digits[cell]).length;
    const size = Math.sqrt(current.digits.length);
    const when = new Date(seen).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const resume = create("button", "", say("{}×{}, {} of {} filled in", size, size, filled, blanks.length));
    resume.append(create("small", "", when));
    resume.addEventListener("click", () => (this.#dialog.close(), this.#read(puzzle, id)));
    const [item, remove] = [create("li", ""), create("button", "", say("Delete"))];
    remove.addEventListener("click", () => {
      if (filled > 0 && !confirm(say("Delete this game?"))) return;
      forget(id);
      item.remove();
    });
    item.append(resume, remove);
    return item;
  }
}

import { Board } from "../board/board.js";
import { type Scene, sceneOfStep } from "../board/scene.js";
import { button, create, dialog, element, setText } from "../dom.js";
import { Cancelled, Engine } from "../engine.js";
import { hintFrom } from "../modes/hints.js";
import { start, withAllMarks } from "../position.js";
import { puzzleOf } from "../puzzle.js";
import { Reasoning } from "../reasoning.js";
import { lang } from "../words.js";
import { PUZZLES } from "./puzzles.js";
import { TEXTS } from "./texts.js";

/** A technique in plain words, an example that the engine explains, and a puzzle whose next step needs it. */
export class Lessons {
  readonly #dialog = dialog("lesson");
  readonly #engine = new Engine();
  readonly #board = new Board(element("lesson-board"));
  readonly #reasoning = new Reasoning(element("lesson-step"), () => this.#draw());
  #scene: Scene | undefined;
  #practice = { text: "", title: "" };

  constructor(practise: (text: string, title: string) => void) {
    button("practise", () => {
      this.#dialog.close();
      practise(this.#practice.text, this.#practice.title);
    });
  }

  open(technique: string, title: string): void {
    const [example, text = ""] = PUZZLES[technique] ?? [];
    this.#practice = { text, title };
    setText(element("lesson-title"), title);
    element("lesson-text").replaceChildren(...TEXTS[technique][lang].map((words) => create("p", "", words)));
    element("practise").hidden = !text;
    element("lesson-board").hidden = true;
    this.#reasoning.clear();
    this.#engine.cancel();
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
    if (!example) return;
    this.#showExample(example).catch((error: Error) => {
      if (!(error instanceof Cancelled)) this.#reasoning.say("", error.message);
    });
  }

  async #showExample(text: string): Promise<void> {
    const puzzle = puzzleOf(await this.#engine.call("layout", text));
    const position = withAllMarks(start(puzzle), puzzle.allowed);
    const [step] = (await hintFrom(this.#engine, puzzle, position, true)).steps ?? [];
    this.#scene = sceneOfStep(puzzle, position, step);
    this.#reasoning.teach(step);
    element("lesson-board").hidden = false;
    this.#draw();
  }

  #draw(): void {
    const { statements, lit } = this.#reasoning;
    if (this.#scene) this.#board.draw({ ...this.#scene, statements, lit });
  }
}

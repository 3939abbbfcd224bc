// The editor's controls beside the grid: the board, the global rules, the setter's texts, and the picture.

import { byId, create, element, input, setText, setVariables } from "../dom.js";
import type { Puzzle } from "../puzzle.js";
import { say, translated } from "../words.js";
import { BOARDS, type Draft, blankDraft, boardOf, cluesOf } from "./draft.js";
import { GLOBAL_RULES, withGlobalRule } from "./tools.js";

const TEXTS = ["title", "author", "rules"] as const;

export class Form {
  readonly #board: HTMLSelectElement;
  readonly #boxes = new Map<string, HTMLInputElement>();
  readonly #fields: HTMLTextAreaElement[];

  constructor(edit: (change: (draft: Draft) => Draft) => void, replace: (draft: Draft) => void) {
    this.#board = input("board-kind", HTMLSelectElement, () => replace(blankDraft(this.#board.value)));
    this.#board.append(...[...BOARDS.keys()].map((name) => new Option(translated(name), name)));
    for (const [type, name] of Object.entries(GLOBAL_RULES)) {
      const box = Object.assign(create("input"), { type: "checkbox" });
      box.addEventListener("change", () => {
        const isOn = box.checked;
        edit((draft) => withGlobalRule(draft, type, isOn));
      });
      element("global-rules").append(create("label", "", box, say(name)));
      this.#boxes.set(type, box);
    }
    this.#fields = TEXTS.map((key, at) =>
      input(`draft-${key}`, HTMLTextAreaElement, () => {
        const text = this.#fields[at].value.trim() || undefined;
        edit((draft) => ({ ...draft, rules: { ...draft.rules, [key]: text } }));
      }),
    );
  }

  show(draft: Draft): void {
    this.#board.value = boardOf(draft);
    for (const [type, box] of this.#boxes) box.checked = cluesOf(draft).some((clue) => clue.type === type);
    this.#fields.forEach((field, at) => {
      if (field !== document.activeElement) field.value = draft.rules[TEXTS[at]] ?? "";
    });
  }
}

/** The picture frames the selected cell, and those in doubt. */
export function showPhoto({ photo }: Draft, { places, size }: Puzzle, cursor: number): void {
  element("photo").hidden = !photo;
  if (!photo) return;
  const image = byId("photo-image", HTMLImageElement);
  if (image.src !== photo.image) image.src = photo.image;
  const frames = [...photo.doubtful, cursor].map((cell, at) => {
    const frame = create("span", at < photo.doubtful.length ? "doubtful" : "selected");
    setVariables(frame, { row: places[cell][0], column: places[cell][1], size });
    return frame;
  });
  element("photo-cells").replaceChildren(...frames);
  const sentences = [
    photo.message
      ? say(
          "The reader is not sure of this picture. It reads no cages, regions or lines: if there are any, draw them, or tick their rule.",
        )
      : "",
    say(
      photo.doubtful.length > 0
        ? "Compare the marked cells with the picture, and type what is there."
        : "Compare the grid with the picture.",
    ),
    photo.entries.some(Boolean) ? say("Blue digits are a player's entries.") : "",
  ];
  setText(element("photo-words"), sentences.filter(Boolean).join(" "));
}

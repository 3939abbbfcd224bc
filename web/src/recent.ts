// The list of stored games, each with its picture, name, level and progress.

import { nameOf } from "./about.js";
import { Board } from "./board/board.js";
import { classicPuzzle } from "./built-in.js";
import { timeText } from "./clock.js";
import { create, createButton, element } from "./dom.js";
import { Engine } from "./engine.js";
import { puzzleOf } from "./puzzle.js";
import { type Stored, historyOf, isWorthKeeping } from "./store/format.js";
import { storedGames } from "./store/games.js";
import { LEVELS, lang, say, translated } from "./words.js";

export class RecentGames {
  readonly #engine = new Engine();
  /** A picture is drawn when its game scrolls into view, since there may be hundreds. */
  readonly #toDraw = new WeakMap<Element, () => Promise<void>>();
  readonly #watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      this.#watcher.unobserve(target);
      // Without the engine, the list does without that picture.
      this.#toDraw
        .get(target)?.()
        .catch(() => undefined);
    }
  });

  constructor(
    private readonly resume: (id: string, game: Stored) => void,
    private readonly remove: (id: string) => void,
  ) {}

  show(): void {
    this.#watcher.disconnect();
    element("recent").replaceChildren(...storedGames().map(([id, game]) => this.#item(id, game)));
  }

  #item(id: string, game: Stored): HTMLElement {
    const [frame, name] = [create("div", "frame"), create("strong", "", translated(game.name ?? "Sudoku"))];
    const [progress, when] = [
      create("span"),
      new Date(game.seen).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
    ];
    const open = createButton("", () => this.resume(id, game));
    open.append(
      Object.assign(frame, { inert: true, ariaHidden: "true" }),
      create("span", "", name, progress, create("small", "", when)),
    );
    const remove = createButton(say("Delete"), () => {
      if (isWorthKeeping(game) && !confirm(say("Delete this game?"))) return;
      this.remove(id);
      this.show();
      element("export").focus({ preventScroll: true });
    });
    const item = create("li", "", open, remove);
    this.#toDraw.set(item, async () => {
      const { values, current } = historyOf(game);
      const [blanks, left] = [values[0], current].map(({ digits }) => digits.filter((digit) => !digit).length);
      const state =
        game.solved && !game.revealed
          ? say("Solved in {}", timeText(game.seconds))
          : say("{} of {} filled in", blanks - left, blanks);
      const level = game.level && Object.hasOwn(LEVELS, game.level) ? `${say(LEVELS[game.level])} · ` : "";
      progress.textContent = level + state;
      const puzzle = classicPuzzle(game.puzzle) ?? puzzleOf(await this.#engine.call("layout", game.puzzle));
      name.textContent = nameOf(puzzle, game.name);
      new Board(frame).draw({
        ...current,
        marks: current.marks.map(() => 0),
        corners: current.marks.map(() => 0),
        puzzle,
      });
    });
    this.#watcher.observe(item);
    return item;
  }
}

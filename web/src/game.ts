import { History } from "./history.js";
import { type Position, start } from "./position.js";
import type { Puzzle } from "./puzzle.js";
import { type Facts, type Stored, encode, historyOf } from "./store/format.js";
import { amend, freshId, keep, storedGame, storedGames } from "./store/games.js";

/** A puzzle, which never changes, and all that a player has done on it. */
export class Game {
  private constructor(
    readonly id: string,
    readonly puzzle: Puzzle,
    public history: History<Position>,
    public facts: Facts,
  ) {}

  static start(puzzle: Puzzle, facts: Partial<Facts> = {}): Game {
    const all = { seen: Date.now(), seconds: 0, hints: 0, ...facts, puzzle: puzzle.text };
    return new Game(freshId(), puzzle, new History([start(puzzle)]), all);
  }

  /** The puzzle's game with this ID, or else its last with moves. An earlier release may have stored it as `text`. */
  static resume(puzzle: Puzzle, text: string, id?: string): Game | undefined {
    const fits = ({ puzzle: stored, moves }: Stored): boolean =>
      [puzzle.text, text].includes(stored) && moves[0].cells.length === puzzle.allowed.length;
    const games = storedGames().filter(([, game]) => fits(game));
    const found =
      games.find(([other]) => other === id) ?? games.find(([, game]) => game.moves.length > 1) ?? games.at(0);
    return found && new Game(found[0], puzzle, historyOf(found[1]), { ...found[1], puzzle: puzzle.text });
  }

  get position(): Position {
    return this.history.current;
  }

  /** Those that were undone count too. */
  get hasMoves(): boolean {
    return this.history.values.length > 1;
  }

  /** Returns whether it will outlast the page. */
  save(): boolean {
    this.facts.seen = Date.now();
    return keep(this.id, encode(this.facts, this.history));
  }

  note(facts: Partial<Facts>): void {
    Object.assign(this.facts, facts);
    amend(this.id, facts);
  }

  /** Takes up what another tab has stored. Returns whether the moves have changed. */
  catchUp(): boolean {
    const stored = storedGame(this.id);
    if (!stored) return false;
    const movesOf = ({ moves, at }: Stored): string => JSON.stringify([moves, at]);
    const isNews = movesOf(stored) !== movesOf(encode(this.facts, this.history));
    this.facts = { ...stored, seconds: Math.max(stored.seconds, this.facts.seconds) };
    if (isNews) this.history = historyOf(stored);
    return isNews;
  }
}

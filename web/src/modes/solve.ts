import { say } from "../words.js";
import type { Desk } from "./mode.js";

/** Fills the grid as one move of the game, and says if the solution is not the only one. */
export function solve(desk: Desk): void {
  const { game, layout, puzzle } = desk;
  desk.help.run(
    say("Solving"),
    (engine) => engine.call("check", puzzle, { timeout: 0 }),
    ({ solution, solutions }) => {
      const line = solution ?? solutions?.[0];
      if (!line) return desk.notices.tell(say("The puzzle has no solution."), "error");
      desk.choose("play");
      desk.change({ ...game, digits: Array.from(line, (symbol) => layout.symbols.indexOf(symbol) + 1) });
    },
  );
}

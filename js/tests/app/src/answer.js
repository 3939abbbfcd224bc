import { solve } from "ninefold";
import { readPicture } from "ninefold/picture";

/** The solution of the puzzle, and that of the picture. */
export function answer({ puzzle, pixels }) {
  return [solve(puzzle).solution, solve(readPicture(pixels).records[0]).solution];
}

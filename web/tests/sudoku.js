// Puzzles, and a naive solver that shares nothing with the page or its engine.

export const EASY = "..56.7...34...........8...5..174.5..73.1.6.94..8.921..2...7...........27...4.36..";
export const NEEDS_CHAINS = ".3.96.........7.656..51...957..2..4.3.......6.4..8..524...72..876.8.........93.1.";
/** The digits alone do not prove some of its hidden singles. */
export const NEEDS_MARKS = "82.51..47...4.......7...2...43..6.8.5......93.9....1...1.7........1......3..85...";
export const NEEDS_FORCING = "..8....2..1...7..3..3...4.9......9.4....8..6.4.61.......19.......93..6.7....25...";
export const BLANK = ".".repeat(81);

export const REPORTED = "..7..865.5..4...1......9.3286.3......4.....2......6.8569.7......5...1..9.739..5..";
export const NEEDS_SETS = "...3...26..4..........279..6.....1...2.7.4..98.5.3.26..3.2.......6.1..7......8.1.";

export const linkOf = (puzzle) => ({ hash: `#puzzle=${encodeURIComponent(puzzle)}` });
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

export function fits(grid, cell, digit) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const corner = 9 * (row - (row % 3)) + column - (column % 3);
  for (let at = 0; at < 9; at++) {
    const inBox = corner + 9 * Math.floor(at / 3) + (at % 3);
    if (grid[9 * row + at] === digit || grid[9 * at + column] === digit || grid[inBox] === digit) return false;
  }
  return true;
}

/** Up to `limit` solutions, and the number of digits that were tried on the way. */
export function search(puzzle, limit) {
  const [grid, found] = [[...puzzle], { solutions: [], placements: 0 }];
  const fill = () => {
    const cell = grid.indexOf(".");
    if (cell < 0) return found.solutions.push(grid.join(""));
    for (const digit of "123456789") {
      if (found.solutions.length === limit || !fits(grid, cell, digit)) continue;
      grid[cell] = digit;
      found.placements++;
      fill();
      grid[cell] = ".";
    }
  };
  fill();
  return found;
}

export const solutionOf = (puzzle) => search(puzzle, 1).solutions[0];

/** The same puzzle as 729 symbols, with every candidate that fits. */
export function asPencilmarks(puzzle) {
  const allows = (cell, digit) => (puzzle[cell] === "." ? fits(puzzle, cell, digit) : puzzle[cell] === digit);
  return [...puzzle]
    .flatMap((_, cell) => [..."123456789"].map((digit) => (allows(cell, digit) ? digit : ".")))
    .join("");
}

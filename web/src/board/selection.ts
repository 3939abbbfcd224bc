import { type Puzzle, cellAt, extentOf } from "../puzzle.js";

/** The selected cells, in the order in which they were reached. There is always at least one. */
export class Selection {
  cells = [0];

  constructor(private readonly onChange: () => void) {}

  get cursor(): number {
    return this.cells.at(-1) ?? 0;
  }

  set(cells: number[]): void {
    if (cells.length === 0) return;
    this.cells = cells;
    this.onChange();
  }

  /** A line is shortened by going back along it. Otherwise a cell that is passed again is there twice. */
  extend(cell: number, isLine = false): void {
    if (cell === this.cursor) return;
    this.set(isLine && cell === this.cells.at(-2) ? this.cells.slice(0, -1) : [...this.cells, cell]);
  }

  /** The cells from the cursor to the edge of the picture, past any gaps between grids. */
  ahead(puzzle: Puzzle, [down, right]: readonly number[]): number[] {
    const [row, column] = puzzle.places[this.cursor];
    const steps = Array.from({ length: Math.max(...extentOf(puzzle)) }, (_, at) => at + 1);
    return steps.map((step) => cellAt(puzzle, row + step * down, column + step * right)).filter((cell) => cell >= 0);
  }
}

import type { Step } from "ninefold";
import { button, element, setEnabled, setVariables } from "../dom.js";
import type { Board } from "./board.js";
import type { Point } from "./marks.js";

const STEP = 1.4;
const LARGEST_CELL_PIXELS = 110;
/** With smaller cells than this, or more than nine digits, the buttons are on show. */
const ROOMY_CELL_PIXELS = 48;
const LEGIBLE_TYPE_PIXELS = 10;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** Enlarges the board within its frame, which then scrolls. */
export class Zoom {
  #factor = 1;
  readonly #out = button("zoom-out", () => this.step(-1));

  constructor(private readonly board: Board) {
    button("zoom-in", () => this.step(1));
    const wheel = (event: WheelEvent): void => {
      // A pinch on a touchpad comes as a wheel with Ctrl.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.by(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), [event.clientX, event.clientY]);
    };
    board.frame.addEventListener("wheel", wheel, { passive: false });
    new ResizeObserver(() => this.by(1)).observe(board.frame);
  }

  get isIn(): boolean {
    return this.#factor > 1;
  }

  step(direction: -1 | 1): void {
    this.by(STEP ** direction);
  }

  /** The point stays where it is on the screen. By default that is the selected cell. */
  by(change: number, point?: Point): void {
    const { frame, grid, cells } = this.board;
    const selected = cells.findIndex((cell) => cell.tabIndex === 0);
    const cursor = cells.at(selected)?.getBoundingClientRect();
    if (!cursor?.width) return;
    const [x, y] = point ?? [cursor.x + cursor.width / 2, cursor.y + cursor.height / 2];
    const [before, fitted] = [grid.getBoundingClientRect(), cursor.width / this.#factor];
    this.#factor = Math.max(1, Math.min(this.#factor * change, LARGEST_CELL_PIXELS / fitted));
    if (this.#factor < 1.01) this.#factor = 1;
    setVariables(frame, { zoom: this.#factor });
    frame.classList.toggle("zoomed", this.isIn);
    const after = grid.getBoundingClientRect();
    const scale = after.width / before.width;
    frame.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
    if (!point && change > 1) this.reveal(selected);
    setEnabled(this.#out, this.isIn);
    element("zoom").hidden = !this.isIn && fitted >= ROOMY_CELL_PIXELS && cells.length <= 81;
  }

  fit(): void {
    this.by(0);
  }

  /** Comes near enough for the marks on a large board to be read. */
  toMarks(): void {
    const marks = this.board.cells.length > 81 && this.board.grid.querySelector(".marks:has(span)");
    const pixels = marks ? parseFloat(getComputedStyle(marks).fontSize) : Infinity;
    if (pixels < LEGIBLE_TYPE_PIXELS) this.by((1.1 * LEGIBLE_TYPE_PIXELS) / pixels);
  }

  toStep({ placements, removals }: Step): void {
    this.reveal([...placements, ...removals][0].cell);
  }

  /** Scrolls the frame, and not the page, until the cell and a margin around it are in view. */
  reveal(cell: number): void {
    const { frame, cells } = this.board;
    const [inner, outer] = [cells[cell], frame].map((node) => node.getBoundingClientRect());
    const shift = (before: number, after: number): number =>
      Math.min(0, before - inner.width / 2) + Math.max(0, after + inner.width / 4);
    if (!this.isIn) return;
    frame.scrollBy(
      shift(inner.left - outer.left, inner.right - outer.right),
      shift(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }
}

// Mouse, pen and fingers on the board. A drag selects. Two fingers zoom and pan, and so does one on an enlarged board
// where nothing is being drawn.

import { element } from "../dom.js";
import type { Desk } from "../modes/mode.js";
import { cellAt, extentOf } from "../puzzle.js";
import { type Point, distance } from "./marks.js";

/** How near its middle a drag must pass to enter a cell, in cells. A line's is small enough to go diagonally. */
const REACH = { line: 0.4, area: 0.44 };
const TAP_PIXELS = 8;

export class Gestures {
  readonly #pointers = new Map<number, Point>();
  /** What the pointers that are down do. A tap may still become a pan. */
  #doing: "select" | "tap" | "pan" = "pan";
  #before: number[] = [];
  #origin: Point = [0, 0];

  constructor(private readonly desk: Desk) {
    const { frame, grid } = desk.board;
    frame.addEventListener("pointerdown", (event) => event.button === 0 && this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"] as const) frame.addEventListener(type, (it) => this.#up(it));
    // The focus goes to the selection's last cell, which need not be the one under the mouse.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    // A browser would take a quick drag for a fling, and the next tap on the keypad for the end of that.
    frame.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** In cells from the top left of the grid. */
  #inGrid([x, y]: Point): Point {
    const box = this.desk.board.grid.getBoundingClientRect();
    const side = box.width / extentOf(this.desk.mode.puzzle)[1];
    return [(x - box.x) / side, (y - box.y) / side];
  }

  #cellAt([x, y]: Point): number {
    return cellAt(this.desk.mode.puzzle, Math.floor(y), Math.floor(x));
  }

  #down(event: PointerEvent): void {
    const { selection, zoom, mode, board } = this.desk;
    const isFinger = event.pointerType === "touch";
    // Off the cells a mouse may be on a scroll bar.
    if (!isFinger && !board.grid.contains(event.target as Node)) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#origin = [event.clientX, event.clientY];
    this.#pointers.set(event.pointerId, this.#origin);
    board.frame.setPointerCapture(event.pointerId);
    if (this.#pointers.size > 1) {
      this.#doing = "pan";
      return selection.set(this.#before);
    }
    this.#before = selection.cells;
    this.#doing = isFinger && zoom.isIn && !mode.draws ? "tap" : "select";
    if (this.#doing === "select") this.#pick(event);
  }

  #pick({ ctrlKey, metaKey, shiftKey }: PointerEvent): void {
    const { selection, mode } = this.desk;
    const cell = this.#cellAt(this.#inGrid(this.#origin));
    const adds = ctrlKey || metaKey || shiftKey || (mode.takesSeveral && element("several").ariaPressed === "true");
    if (cell < 0) this.#doing = "pan";
    else if (!adds) selection.set([cell]);
    else if (selection.cells.includes(cell)) selection.set(selection.cells.filter((other) => other !== cell));
    else selection.extend(cell);
    this.desk.focusGrid(false);
  }

  #move({ pointerId, clientX, clientY }: PointerEvent): void {
    const [from, to] = [this.#pointers.get(pointerId), [clientX, clientY] as const];
    if (!from) return;
    if (this.#doing === "tap" && distance(to, this.#origin) < TAP_PIXELS) return;
    this.#pointers.set(pointerId, to);
    if (this.#doing === "select") return this.#sweep(this.#inGrid(from), this.#inGrid(to));
    this.#doing = "pan";
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const share = 1 / this.#pointers.size;
    this.desk.board.frame.scrollBy(share * (from[0] - to[0]), share * (from[1] - to[1]));
    if (other) {
      this.desk.zoom.by(distance(to, other) / (distance(from, other) || 1), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    }
  }

  /** A quick drag jumps over cells, so the way between two events is followed in small steps. */
  #sweep(from: Point, to: Point): void {
    const isLine = this.desk.mode.draws === "line";
    const steps = Math.ceil(10 * distance(from, to));
    const origin = this.#cellAt(this.#inGrid(this.#origin));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps);
      const [dx, dy] = [x, y].map((at) => Math.abs((at % 1) - 0.5));
      const isWithin = isLine ? Math.hypot(dx, dy) < REACH.line : Math.max(dx, dy) < REACH.area;
      const cell = this.#cellAt([x, y]);
      // A click that takes a cell out of the selection may wobble.
      const wasTakenOut = cell === origin && !this.desk.selection.cells.includes(cell);
      if (isWithin && cell >= 0 && !wasTakenOut) this.desk.selection.extend(cell, isLine);
    }
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || event.type === "pointercancel") return;
    if (this.#doing === "tap") this.#pick(event);
    if (this.#doing === "pan") return;
    // The cell across the nearest wall, for a tap that places a dot.
    const [x, y] = this.#inGrid(this.#origin);
    const [dx, dy] = [x, y].map((at) => (at % 1) - 0.5);
    const across: Point = Math.abs(dx) > Math.abs(dy) ? [x + Math.sign(dx), y] : [x, y + Math.sign(dy)];
    this.desk.mode.finishStroke?.(this.#cellAt(across));
  }
}

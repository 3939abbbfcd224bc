import { create, createSvg, setVariables, svgAddress } from "../dom.js";
import { type Puzzle, extentOf } from "../puzzle.js";
import { say } from "../words.js";
import { paint } from "./cell.js";
import { overlayOf } from "./overlay.js";
import { type CellLook, type Scene, looksOf } from "./scene.js";

/** Shows a scene in a square frame: the library's drawing of the grid and its rules, the cells, and a chain on top. */
export class Board {
  readonly grid = Object.assign(create("div", "grid"), { role: "grid", ariaMultiSelectable: "true" });
  cells: HTMLElement[] = [];
  readonly #light = Object.assign(create("img"), { alt: "" });
  readonly #dark = Object.assign(create("source"), { media: "screen and (prefers-color-scheme: dark)" });
  readonly #overlay = createSvg("svg", { "aria-hidden": "true" });
  readonly #axes = ["row-numbers", "column-numbers"].map((name) => create("div", name));
  /** Each cell's last look, so that only those that change are painted. */
  #painted: CellLook[] = [];
  #puzzle: Puzzle | undefined;

  constructor(readonly frame: HTMLElement) {
    this.grid.ariaLabel = say("Sudoku");
    for (const axis of this.#axes) axis.ariaHidden = "true";
    const picture = create("picture", "", this.#dark, this.#light);
    frame.append(create("div", "sheet", ...this.#axes, create("div", "board", picture, this.grid, this.#overlay)));
  }

  /** The last cell of the selection is the only stop for Tab. */
  draw(scene: Scene, selection: number[] = []): void {
    const { puzzle } = scene;
    if (puzzle.places.join() !== this.#puzzle?.places.join()) this.#buildCells(puzzle);
    if (puzzle.room !== this.#puzzle?.room) this.#showDrawing(puzzle);
    this.#puzzle = puzzle;
    looksOf(scene, selection).forEach((look, cell) => {
      const [node, before] = [this.cells[cell], this.#painted.at(cell)];
      if (selection.length > 0) node.tabIndex = cell === selection.at(-1) ? 0 : -1;
      if (JSON.stringify(look) !== JSON.stringify(before)) paint(node, puzzle, cell, look, before);
      this.#painted[cell] = look;
    });
    this.#overlay.replaceChildren(...overlayOf(scene));
  }

  #showDrawing(puzzle: Puzzle): void {
    const [[rows, columns], { svg, dark_svg, inset }] = [extentOf(puzzle), puzzle];
    setVariables(this.frame, { rows, columns, margin: (inset * columns) / (1 - 2 * inset) });
    [this.#light.src, this.#dark.srcset] = [svgAddress(svg), svgAddress(dark_svg)];
    this.#painted = [];
  }

  #buildCells(puzzle: Puzzle): void {
    const [rows, columns] = extentOf(puzzle);
    const numbers = (length: number): Node[] => Array.from({ length }, (_, at) => create("span", "", String(at + 1)));
    [rows, columns].forEach((length, axis) => this.#axes[axis].replaceChildren(...numbers(length)));
    this.#overlay.setAttribute("viewBox", `0 0 ${100 * columns} ${100 * rows}`);
    const lines = Array.from({ length: rows }, () => Object.assign(create("div", "row"), { role: "row" }));
    this.cells = puzzle.places.map(([row, column]) => {
      const node = lines[row].appendChild(Object.assign(create("div"), { role: "gridcell" }));
      setVariables(node, { column: column + 1, diagonal: (row + column) / (rows + columns) });
      return node;
    });
    this.grid.replaceChildren(...lines);
    this.#painted = [];
  }
}

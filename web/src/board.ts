import { arrowsOf, marksAcross } from "./arrows.js";
import { byId, create, createSvg, element, showSvg } from "./dom.js";
import type { Layout } from "./ninefold/index.js";
import { type CellLook, type Scene, looksOf } from "./scene.js";

const ROOM = { plain: { top: 3, edge: 3 }, caged: { top: 30, edge: 10 } };

function paint(node: HTMLElement, look: CellLook, symbols: string[]): void {
  const content = look.symbol ? create("span", "digit", look.symbol) : create("span", "marks");
  if (look.marks.some(Boolean)) {
    content.append(...look.marks.map((classes, at) => create("span", classes, classes && symbols[at])));
  }
  content.setAttribute("aria-hidden", "true");
  node.className = `cell ${look.classes}`;
  node.setAttribute("aria-label", look.label);
  node.replaceChildren(content);
}

/** The cells, under the library's drawing of the grid and its rules. One is selected, and is the only stop for Tab. */
export class Board {
  readonly grid = element("grid");
  #cells: HTMLElement[] = [];
  /** Each cell's last look, so that only those that change are painted. */
  #painted: string[] = [];
  #selected = 0;
  #room = ROOM.plain;
  #shown: { layout: Layout; scene: Scene } | undefined;

  get selected(): number {
    return this.#selected;
  }

  /** The focus follows only if it is in the grid, so that the keypad can be used by keyboard too. */
  select(cell: number): void {
    if (!(cell in this.#cells)) return;
    this.#selected = cell;
    this.#cells.forEach((node, other) => {
      node.tabIndex = other === cell ? 0 : -1;
      node.setAttribute("aria-selected", String(other === cell));
    });
    if (this.grid.contains(document.activeElement)) this.focus(this.grid.querySelector(":focus-visible") !== null);
    if (this.#shown) this.draw(this.#shown.layout, this.#shown.scene);
  }

  focus(focusVisible = true): void {
    this.#cells[this.#selected].focus({ preventScroll: true, focusVisible });
  }

  draw(layout: Layout, scene: Scene): void {
    const isNew = layout !== this.#shown?.layout;
    this.#shown = { layout, scene };
    if (isNew) return this.#build(layout);
    looksOf(layout, scene, this.#selected).forEach((look, cell) => {
      const summary = JSON.stringify(look);
      if (summary !== this.#painted[cell]) paint(this.#cells[cell], look, layout.symbols);
      this.#painted[cell] = summary;
    });
    const arrows = arrowsOf(layout.size, this.#room, scene.statements ?? [], scene.lit);
    byId("arrows", SVGGElement).replaceChildren(...arrows);
  }

  #build({ size, svg, inset, rules, record }: Layout): void {
    const board = element("board");
    const hasSums = record.cages || record.constraints?.some(({ type }) => type === "sum");
    this.#room = hasSums ? ROOM.caged : ROOM.plain;
    const [columns, rows] = marksAcross(size);
    for (const [name, value] of Object.entries({ size, inset, columns, rows, ...this.#room })) {
      board.style.setProperty(`--${name}`, String(value));
    }
    // A black dot must not turn white in the dark.
    board.classList.toggle("paper", rules.length > 0);
    showSvg(byId("drawing", HTMLImageElement), svg);

    const places = Array.from({ length: size }, (_, at) => 100 * at + 50);
    const outside = (-100 * size * (inset + 0.018)) / (1 - 2 * inset);
    const label = (x: number, y: number, at: number): SVGElement => createSvg("text", { x, y }, String(at + 1));
    const axes = byId("axes", SVGGElement);
    axes.replaceChildren(...places.flatMap((place, at) => [label(place, outside, at), label(outside, place, at)]));
    axes.ownerSVGElement?.setAttribute("viewBox", `0 0 ${100 * size} ${100 * size}`);

    this.#painted = [];
    this.#cells = Array.from({ length: size * size }, (_, cell) => {
      const node = Object.assign(create("div", "cell"), { role: "gridcell" });
      node.addEventListener("focus", () => this.select(cell));
      return node;
    });
    const lines = places.map(() => Object.assign(create("div", "row"), { role: "row" }));
    lines.forEach((line, at) => line.append(...this.#cells.slice(size * at, size * (at + 1))));
    this.grid.replaceChildren(...lines);
    this.select(0);
  }
}

import { arrowsOf } from "./arrows.js";
import { byId, create, element } from "./dom.js";
import { CELLS, DIGITS } from "./grid.js";
import { type CellLook, type Scene, lookOf } from "./scene.js";

function paint(node: HTMLElement, look: CellLook): void {
  const content = look.digit ? create("span", "digit", String(look.digit)) : create("span", "marks");
  if (look.marks.some(Boolean)) {
    content.append(...look.marks.map((role, at) => create("span", role, role && String(at + 1))));
  }
  content.setAttribute("aria-hidden", "true");
  node.className = `cell ${look.classes}`;
  node.setAttribute("aria-label", look.label);
  node.replaceChildren(content);
}

/** The grid on the page. One cell is selected, and is its only stop for the Tab key. */
export class Board {
  readonly grid = element("grid");
  readonly #arrows = byId("arrows", SVGGElement);
  readonly #cells = CELLS.map(() => create("div", "cell"));
  /** Each cell's last look, so that only those that change are painted. */
  readonly #painted: string[] = [];
  #selected = 0;
  #scene: Scene | undefined;

  constructor() {
    for (const number of DIGITS) {
      const row = create("div", "row");
      row.setAttribute("role", "row");
      row.append(...this.#cells.slice(9 * (number - 1), 9 * number));
      this.grid.append(row);
    }
    this.#cells.forEach((node, cell) => {
      node.setAttribute("role", "gridcell");
      node.addEventListener("focus", () => this.select(cell));
    });
    this.select(0);
  }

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
    if (this.grid.contains(document.activeElement)) this.focus();
    if (this.#scene) this.draw(this.#scene);
  }

  focus(): void {
    this.#cells[this.#selected].focus({ preventScroll: true });
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    this.#cells.forEach((node, cell) => {
      const look = lookOf(scene, cell, this.#selected);
      const summary = JSON.stringify(look);
      if (summary !== this.#painted[cell]) paint(node, look);
      this.#painted[cell] = summary;
    });
    this.#arrows.replaceChildren(...arrowsOf(scene.chains ?? []));
  }
}

// One cell's digit, marks and colours, within the room that its clues leave.

import { create, setVariables } from "../dom.js";
import type { Puzzle } from "../puzzle.js";
import { marksAcross, typeSize } from "./marks.js";
import type { CellLook } from "./scene.js";

/** Marks side by side: the rows of them, and their type size. Corner marks take the first row and the last. */
function inRows(puzzle: Puzzle, cell: number, { marks, corners }: CellLook): { rows: number[][]; size: number } {
  const onTop = Math.max(2, Math.ceil(corners.length / 2));
  const choices = [1, 2, 3].map((lines) => {
    const each = Math.ceil(marks.length / lines);
    const middle = Array.from({ length: lines }, (_, line) => marks.slice(each * line, each * (line + 1)));
    const rows = corners.length > 0 ? [corners.slice(0, onTop), ...middle, corners.slice(onTop)] : middle;
    return { rows, size: typeSize(puzzle, cell, Math.max(...rows.map((row) => row.length)), rows.length) };
  });
  // One line reads best, and is worth a little size.
  return choices.reduce((best, choice) => (choice.size > 1.2 * best.size ? choice : best));
}

function marksOf(puzzle: Puzzle, cell: number, look: CellLook): HTMLElement {
  const span = (digit: number): HTMLElement => create("span", "", puzzle.symbols[digit - 1]);
  if (!look.isInPlaces) {
    const { rows, size } = inRows(puzzle, cell, look);
    const lines = rows.map((row) => create("div", "", ...row.map(span)));
    const node = create("div", look.corners.length > 0 ? "marks with-corners" : "marks", ...lines);
    setVariables(node, { type: size });
    return node;
  }
  const [columns, rows] = marksAcross(puzzle.size);
  const node = create("div", "marks in-places");
  setVariables(node, { across: columns, down: rows, type: typeSize(puzzle, cell, columns, rows) });
  for (const mark of look.marks) {
    node.appendChild(span(mark)).style.gridArea = `${Math.ceil(mark / columns)} / ${((mark - 1) % columns) + 1}`;
  }
  return node;
}

/** Moving the selection changes many cells' looks, so their content is kept if it is as it was `before`. */
export function paint(node: HTMLElement, puzzle: Puzzle, cell: number, look: CellLook, before?: CellLook): void {
  const contentOf = (it?: CellLook): string => JSON.stringify([it?.symbol, it?.marks, it?.corners, it?.isInPlaces]);
  if (contentOf(look) !== contentOf(before)) {
    const [left, top, right, bottom] = puzzle.room[cell];
    setVariables(node, { left, top, right, bottom });
    const content = look.symbol ? create("span", "digit", look.symbol) : marksOf(puzzle, cell, look);
    node.replaceChildren(Object.assign(content, { ariaHidden: "true" }));
  }
  for (const mark of node.querySelectorAll(".marks span")) mark.className = look.roles[mark.textContent];
  const share = 100 / look.colours.length;
  const slices = look.colours.map((colour, at) => `var(--colour-${colour}) 0 ${share * (at + 1)}%`);
  node.style.backgroundImage = slices.length > 0 ? `conic-gradient(${slices.join()})` : "";
  node.className = `cell ${look.classes}`;
  node.ariaLabel = look.label;
  node.ariaSelected = String(look.isSelected);
}

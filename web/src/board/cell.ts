// One cell's digit, marks and colours, within the room that its clues leave.

import { create, setVariables } from "../dom.js";
import type { Puzzle } from "../puzzle.js";
import { marksAcross, typeSize } from "./marks.js";
import type { CellLook, Mark } from "./scene.js";

/** Marks side by side: the rows of them, and their type size. Corner marks take the first row and the last. */
function inRows(puzzle: Puzzle, cell: number, { marks, corners }: CellLook): { rows: Mark[][]; size: number } {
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
  const span = ([digit, classes]: Mark): HTMLElement => create("span", classes, puzzle.symbols[digit - 1]);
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
    node.appendChild(span(mark)).style.gridArea = `${Math.ceil(mark[0] / columns)} / ${((mark[0] - 1) % columns) + 1}`;
  }
  return node;
}

export function paint(node: HTMLElement, puzzle: Puzzle, cell: number, look: CellLook): void {
  const content = look.symbol ? create("span", "digit", look.symbol) : marksOf(puzzle, cell, look);
  content.setAttribute("aria-hidden", "true");
  const [[left, top, right, bottom], share] = [puzzle.room[cell], 100 / look.colours.length];
  const slices = look.colours.map((colour, at) => `var(--colour-${colour}) 0 ${share * (at + 1)}%`);
  setVariables(node, { left, top, right, bottom });
  node.style.backgroundImage = slices.length > 0 ? `conic-gradient(${slices.join()})` : "";
  node.className = `cell ${look.classes}`;
  node.setAttribute("aria-label", look.label);
  node.replaceChildren(content);
}

// Chains as arrows between pencilmarks, in a drawing where a cell is 100 wide.

import type { Statement } from "./chain.js";
import { createSvg } from "./dom.js";
import type { Candidate } from "./ninefold/index.js";

type Point = readonly [x: number, y: number];

/** The hundredths of a cell that its pencilmarks leave free: above them, and on the other sides. */
export interface Room {
  top: number;
  edge: number;
}

/** A bend keeps an arrow off the pencilmarks in line with its ends, and gives a short one room for its head. */
const LEAST_BEND = 30;

/** The pencilmarks in one row of a cell, and the rows of them. */
export function marksAcross(size: number): [columns: number, rows: number] {
  const columns = Math.ceil(Math.sqrt(size));
  return [columns, Math.ceil(size / columns)];
}

function centreOf(size: number, { top, edge }: Room, candidates: Candidate[]): Point {
  const [columns, rows] = marksAcross(size);
  const points = candidates.map(({ cell, digit }) => [
    100 * (cell % size) + edge + ((100 - 2 * edge) * (((digit - 1) % columns) + 0.5)) / columns,
    100 * Math.floor(cell / size) + top + ((100 - edge - top) * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
  ]);
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return [x, y];
}

function curve(from: Point, to: Point, radius: number): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bend = Math.max(0.1, LEAST_BEND / Math.hypot(dx, dy));
  const control: Point = [from[0] + dx / 2 + bend * dy, from[1] + dy / 2 - bend * dx];
  const rim = ([x, y]: Point): string => {
    const share = radius / Math.hypot(control[0] - x, control[1] - y);
    return `${x + share * (control[0] - x)},${y + share * (control[1] - y)}`;
  };
  return `M${rim(from)}Q${control.join()} ${rim(to)}`;
}

/** One arrow from each premise to what follows from it. */
export function arrowsOf(size: number, room: Room, statements: Statement[], lit?: Statement): SVGElement[] {
  const arrows = new Map<string, Statement>();
  for (const statement of lit ? [...statements, lit] : statements) {
    const to = centreOf(size, room, statement.candidates);
    for (const from of statement.premises.map((premise) => centreOf(size, room, premise))) {
      if (from.join() !== to.join()) arrows.set(curve(from, to, (50 - room.edge) / marksAcross(size)[0]), statement);
    }
  }
  return Array.from(arrows, ([outline, statement]) => {
    const look = !lit ? "" : statement === lit ? "lit" : "faded";
    return createSvg("path", { d: outline, class: `${statement.holds ? "holds" : "fails"} ${look}` });
  });
}

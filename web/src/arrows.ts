// Chains as arrows between pencilmarks, in a drawing where a cell is 100 wide.

import { columnOf, rowOf } from "./grid.js";
import type { Candidate, Link } from "./protocol.js";

type Point = readonly [x: number, y: number];

/** These follow the size of `.marks` in board.css. */
const MARK_SPACING = 30;
const MARK_RADIUS = 15;
/** A bend keeps an arrow off the pencilmarks in line with its ends, and gives a short one room for its head. */
const LEAST_BEND = 30;

function centreOf({ cell, digit }: Candidate): Point {
  const [across, down] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  return [100 * columnOf(cell) + 50 + MARK_SPACING * across, 100 * rowOf(cell) + 50 + MARK_SPACING * down];
}

function rimTowards([x, y]: Point, [toX, toY]: Point): Point {
  const share = MARK_RADIUS / Math.hypot(toX - x, toY - y);
  return [x + share * (toX - x), y + share * (toY - y)];
}

function curve(from: Point, to: Point): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bend = Math.max(0.1, LEAST_BEND / Math.hypot(dx, dy));
  const control: Point = [from[0] + dx / 2 + bend * dy, from[1] + dy / 2 - bend * dx];
  return `M${rimTowards(from, control).join()}Q${control.join()} ${rimTowards(to, control).join()}`;
}

/** One arrow from each premise to what follows from it. */
export function arrowsOf(chains: Link[][]): SVGPathElement[] {
  const arrows = new Map<string, Link>();
  for (const chain of chains) {
    for (const link of chain) {
      const premises = link.premises.map((at) => chain[at]);
      for (const premise of premises.filter(({ cell, digit }) => cell !== link.cell || digit !== link.digit)) {
        arrows.set(curve(centreOf(premise), centreOf(link)), link);
      }
    }
  }
  return Array.from(arrows, ([outline, link]) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", outline);
    path.setAttribute("class", link.holds ? "holds" : "fails");
    return path;
  });
}

// What is drawn over the cells for a chain: its sets, its groups and its arrows. A cell is 100 wide.

import type { Candidate } from "ninefold";
import { createSvg } from "../dom.js";
import type { Puzzle } from "../puzzle.js";
import { type Statement, letterOfSet, setsOf } from "./chain.js";
import { type Point, distance, marksAcross, placeOf, typeSize } from "./marks.js";
import type { Scene } from "./scene.js";

/** A bend keeps an arrow off the pencilmarks in line with its ends, and gives a short one room for its head. */
const LEAST_BEND = 30;
const HEAD = { length: 12, halfWidth: 5.5 };
export const SET_COLOURS = 5;

/** From a point, so far towards another, and so far to the side. */
function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const [x, y] = [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));
  return [from[0] + along * x + aside * y, from[1] + along * y - aside * x];
}

const radiusOf = (puzzle: Puzzle, { cell }: Candidate): number =>
  typeSize(puzzle, cell, ...marksAcross(puzzle.size)) / 2;

/** Between groups, it joins the two members that are nearest, since a group's middle may hold another digit. */
function arrow(puzzle: Puzzle, premise: Candidate[], statement: Statement, look: string): SVGElement[] {
  const ends = (it: Candidate): Point => placeOf(puzzle, it);
  const pairs = premise.flatMap((from) => statement.candidates.map((to) => [from, to]));
  const length = ([from, to]: Candidate[]): number => distance(ends(from), ends(to));
  const pair = pairs.filter(length).sort((a, b) => length(a) - length(b))[0] as Candidate[] | undefined;
  if (!pair) return [];
  const [from, to] = pair.map(ends);
  const control = towards(from, to, length(pair) / 2, Math.max(0.1 * length(pair), LEAST_BEND));
  const [tail, tip] = pair.map((it) => towards(ends(it), control, radiusOf(puzzle, it)));
  const barbs = [-1, 1].map((side) => towards(tip, control, HEAD.length, side * HEAD.halfWidth));
  const group = createSvg("g", {
    class: `arrow ${statement.holds ? "holds" : "fails"} ${look}`,
    "data-paragraph": statement.paragraph,
  });
  group.append(
    createSvg("path", { d: `M${tail.join()}Q${control.join()} ${tip.join()}` }),
    createSvg("polygon", { points: [tip, ...barbs].join(" ") }),
  );
  return [group];
}

/** A rounded band around the members of a group, from each to the next. */
function outline(puzzle: Puzzle, members: Candidate[]): SVGElement {
  const radius = radiusOf(puzzle, members[0]) + 2;
  const points = members.map((it) => placeOf(puzzle, it));
  const isBend = (point: Point, at: number): boolean =>
    at === 0 || at === points.length - 1 || ![0, 1].some((axis) => points[at - 1][axis] === points[at + 1][axis]);
  const bends = points.filter(isBend);
  const bands = bends.slice(1).map((to, at) => {
    const round = (end: Point, other: Point): string =>
      `${towards(end, other, 0, radius).join()}A${radius} ${radius} 0 0 0 ${towards(end, other, 0, -radius).join()}`;
    return `M${round(bends[at], to)}L${round(to, bends[at])}Z`;
  });
  return createSvg("path", { class: "group", d: bands.join("") });
}

function set({ places }: Puzzle, cells: number[], number: number): SVGElement {
  const group = createSvg("g", { class: `set set-${number % SET_COLOURS}` });
  const corners = cells.map((cell) => [100 * places[cell][1], 100 * places[cell][0]]);
  for (const [x, y] of corners) group.append(createSvg("rect", { x: x + 2, y: y + 2, width: 96, height: 96, rx: 6 }));
  // On a corner it hides no mark. Sets that start in one cell take different corners.
  const [x, y] = [corners[0][0] + 100 * (number % 2), corners[0][1] + 100 * (Math.floor(number / 2) % 2)];
  group.append(createSvg("circle", { cx: x, cy: y, r: 18 }), createSvg("text", { x, y }, letterOfSet(number)));
  return group;
}

export function overlayOf({ puzzle, step, statements = [], lit }: Scene): SVGElement[] {
  const sets = step ? setsOf(step).map((cells, at) => set(puzzle, cells, at)) : [];
  const groups = step?.links ? statements.filter(({ candidates }) => candidates.length > 1) : [];
  const arrows = statements.flatMap((statement) => {
    const look = !lit ? "" : statement === lit ? "lit" : "faded";
    return statement.premises.flatMap((premise) => arrow(puzzle, premise, statement, look));
  });
  return [...groups.map(({ candidates }) => outline(puzzle, candidates)), ...arrows, ...sets];
}

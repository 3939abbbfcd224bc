// The editor's tools. Each turns the cells of a stroke into a change of the draft.

import type { Constraint } from "ninefold";
import { type Puzzle, cellAt } from "../puzzle.js";
import type { Sentence } from "../words.js";
import { type Draft, cluesOf, withClues } from "./draft.js";

/** How a clue is drawn. */
export type Shape = "digits" | "cage" | "region" | "line" | "pair" | "cells" | "outside";

export const HELP: Record<Shape, Sentence> = {
  digits: "Type the givens. The selection moves on by itself.",
  cage: "Drag over a cage's cells, then type its sum.",
  region: "Drag over a region's cells. To add to a region, start the drag inside it.",
  line: "Drag along the line, from its bulb if it has one.",
  pair: "Tap near the wall between two cells, or drag across it. Do so again to take the sign away.",
  cells: "Tap or drag over the cells. Do so again to take the marks away.",
  outside: "Drag into the grid from the cell next to the clue, in the clue's direction. Then type the number.",
};

/** By the `type` of their rule. */
export const TOOLS: Record<string, [name: Sentence, shape: Shape]> = {
  digits: ["Givens", "digits"],
  cage: ["Killer cage", "cage"],
  region: ["Jigsaw region", "region"],
  thermo: ["Thermometer", "line"],
  arrow: ["Arrow", "line"],
  whisper: ["Whisper line", "line"],
  renban: ["Renban line", "line"],
  palindrome: ["Palindrome", "line"],
  "region-sum": ["Region-sum line", "line"],
  between: ["Between line", "line"],
  entropic: ["Entropic line", "line"],
  modular: ["Modular line", "line"],
  zipper: ["Zipper line", "line"],
  nabner: ["Nabner line", "line"],
  "white-dot": ["White dot", "pair"],
  "black-dot": ["Black dot", "pair"],
  "x-sign": ["X sign", "pair"],
  "v-sign": ["V sign", "pair"],
  "greater-than": ["Greater than", "pair"],
  odd: ["Odd cell", "cells"],
  even: ["Even cell", "cells"],
  sandwich: ["Sandwich", "outside"],
  "little-killer": ["Little killer", "outside"],
  "x-sum": ["X-sum", "outside"],
  skyscraper: ["Skyscraper clue", "outside"],
  "numbered-room": ["Numbered room", "outside"],
};

export const GLOBAL_RULES: Record<string, Sentence> = {
  x: "Diagonal",
  windoku: "Windoku",
  disjoint: "Disjoint groups",
  antiknight: "Anti-knight",
  antiking: "Anti-king",
  "non-consecutive": "Non-consecutive",
  "no-white-dots": "All white dots are given",
  "no-black-dots": "All black dots are given",
  "no-xv": "All X and V signs are given",
};

const cellsOf = (clue: Constraint): number[] => (clue.cells ?? []) as number[];
const shapeOf = (clue: Constraint): Shape | undefined => TOOLS[clue.type === "distinct" ? "cage" : clue.type]?.[1];

function replace(draft: Draft, isOld: (clue: Constraint) => boolean, ...added: Constraint[]): Draft {
  return withClues(draft, [...cluesOf(draft).filter((clue) => !isOld(clue)), ...added]);
}

export function withGlobalRule(draft: Draft, type: string, isOn: boolean): Draft {
  return replace(draft, (clue) => clue.type === type, ...(isOn ? [{ type }] : []));
}

function withRegion(draft: Draft, size: number, cells: number[]): Draft {
  const before = draft.regions ?? draft.allowed.map(() => 0);
  const numbers = Array.from({ length: size }, (_, at) => at + 1);
  const unused = (regions: number[]): number[] => numbers.filter((number) => !regions.includes(number));
  const number = before[cells[0]] || (unused(before).at(0) ?? 0);
  // A new region takes no cell from another, in case the drag went too far.
  const regions = before.map((old, cell) => (cells.includes(cell) && (!old || before[cells[0]]) ? number : old));
  // The last region draws itself.
  const [last, ...more] = unused(regions);
  const isLeft = last && more.length === 0 && regions.filter((it) => !it).length === size;
  return { ...draft, regions: isLeft ? regions.map((it) => it || last) : regions };
}

const cageAt = (draft: Draft, cell: number): Constraint | undefined =>
  cluesOf(draft).findLast((clue) => shapeOf(clue) === "cage" && cellsOf(clue).includes(cell));

/** It has no sum yet. It replaces the cage that the drag starts in, and takes no cell from any other. */
function withCage(draft: Draft, stroke: number[]): Draft {
  const old = cageAt(draft, stroke[0]);
  const cells = [...new Set(stroke)].filter((cell) => [undefined, old].includes(cageAt(draft, cell)));
  if (cells.length < 2) return draft;
  return replace(draft, (clue) => clue === old, { type: "distinct", cells: cells.sort((a, b) => a - b) });
}

/** Another sign on that wall makes way. The same sign goes, and nothing takes its place. */
function togglePair(draft: Draft, type: string, cells: number[]): Draft {
  const isOnWall = (clue: Constraint): boolean =>
    shapeOf(clue) === "pair" && cells.every((it) => cellsOf(clue).includes(it));
  const isTurned = (clue: Constraint): boolean => type === "greater-than" && cellsOf(clue)[0] !== cells[0];
  const isThere = cluesOf(draft).some((clue) => isOnWall(clue) && clue.type === type && !isTurned(clue));
  return replace(draft, isOnWall, ...(isThere ? [] : [{ type, cells }]));
}

function toggleCells(draft: Draft, type: string, cells: number[]): Draft {
  const has = (cell: number): boolean => cluesOf(draft).some((it) => it.type === type && cellsOf(it).includes(cell));
  const others = cluesOf(draft).flatMap((clue) => {
    if (shapeOf(clue) !== "cells") return [clue];
    return cellsOf(clue).flatMap((cell) => (cells.includes(cell) ? [] : [{ ...clue, cells: [cell] }]));
  });
  return withClues(draft, [...others, ...(cells.every(has) ? [] : cells.map((cell) => ({ type, cells: [cell] })))]);
}

/** `across` is the cell beyond the wall near which a tap fell, or -1. */
export function withStroke(draft: Draft, { size }: Puzzle, type: string, cells: number[], across: number): Draft {
  const shape = TOOLS[type][1];
  if (shape === "region") return withRegion(draft, size, cells);
  if (shape === "cage") return withCage(draft, cells);
  if (shape === "cells") return toggleCells(draft, type, [...new Set(cells)]);
  if (shape === "pair") {
    const path = cells.length === 1 && across >= 0 ? [...cells, across] : cells;
    return path.slice(1).reduce((before, cell, at) => togglePair(before, type, [path[at], cell]), draft);
  }
  if (shape !== "line" || cells.length < 2) return draft;
  return replace(draft, (clue) => clue.type === type && cellsOf(clue).join() === cells.join(), { type, cells });
}

/** The whole line that a stroke lies on, from the edge behind it. A tap on one edge looks into the grid. */
function rayOf(puzzle: Puzzle, type: string, stroke: number[]): number[] {
  const [row, column] = puzzle.places[stroke[0]];
  // A stroke may come back to its first cell, which shows no direction.
  const second = stroke
    .filter((cell) => cell !== stroke[0])
    .map((cell) => puzzle.places[cell])
    .at(0);
  const at = ([down, right]: number[], steps: number): number =>
    cellAt(puzzle, row + steps * down, column + steps * right);
  const straight = [1, -1].flatMap((sign) => [
    [sign, 0],
    [0, sign],
  ]);
  const inward = type === "little-killer" ? [] : straight.filter((way) => at(way, -1) < 0);
  const ways = second ? [[Math.sign(second[0] - row), Math.sign(second[1] - column)]] : inward;
  if (ways.length !== 1) return [];
  let steps = 0;
  while (at(ways[0], steps - 1) >= 0) steps--;
  const ray = [];
  for (; at(ways[0], steps) >= 0 && ray.length < puzzle.size; steps++) ray.push(at(ways[0], steps));
  return ray;
}

/** The sum of the cage that a stroke starts in, or an outside clue. Nothing if the stroke shows no direction for that. */
export function withNumber(
  draft: Draft,
  puzzle: Puzzle,
  type: string,
  stroke: number[],
  value: number,
): Draft | undefined {
  if (type === "cage") {
    // By keyboard, a selection becomes a cage only now.
    const caged = cageAt(draft, stroke[0]) ? draft : withCage(draft, stroke);
    const cage = cageAt(caged, stroke[0]);
    return replace(caged, (clue) => clue === cage, { type, cells: cage?.cells ?? [stroke[0]], value });
  }
  const cells = rayOf(puzzle, type, stroke);
  const isInPlace = (clue: Constraint): boolean => shapeOf(clue) === "outside" && cellsOf(clue).join() === cells.join();
  return cells.length > 0 ? replace(draft, isInPlace, { type, cells, value }) : undefined;
}

/** Takes away the clue that best fits the tool and the stroke, or for regions frees the cells. */
export function withoutClue(draft: Draft, type: string, stroke: number[]): Draft {
  if (type === "region") {
    const regions = draft.regions?.map((region, cell) => (stroke.includes(cell) ? 0 : region));
    return { ...draft, regions: regions?.some(Boolean) ? regions : undefined };
  }
  const there = cluesOf(draft).filter((clue) => cellsOf(clue).includes(stroke[0]));
  const ofTool = there.filter((clue) => clue.type === type);
  const best = ofTool.findLast((clue) => cellsOf(clue)[0] === stroke[0]) ?? ofTool.at(-1) ?? there.at(-1);
  return best ? replace(draft, (clue) => clue === best) : draft;
}

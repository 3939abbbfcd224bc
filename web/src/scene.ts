// What the board shows, and how each cell looks and reads in it.

import type { Game } from "./game.js";
import { DIGITS, PEERS, clashes, columnOf, digitsIn, housesOf, loneDigit, maskOf, rowOf } from "./grid.js";
import type { Candidate, Link, Step } from "./protocol.js";

export interface Scene extends Game {
  step?: Step;
  /** Those of the step's chains that are drawn. */
  chains?: Link[][];
  mistakes?: Candidate[];
  /** The last move of the textbook search. It is an undo if the cell is empty. */
  move?: Candidate | null;
}

export interface CellLook {
  classes: string;
  digit: number;
  /** For each digit the class of its pencilmark, or nothing if it has none. */
  marks: string[];
  label: string;
}

/** Up to this rating a step is seen among the digits, with no need of candidates. */
const HIDDEN_SINGLE = 1.5;

export const needsCandidates = (step: Step): boolean => step.rating > HIDDEN_SINGLE;

function markClass({ marks, step, chains = [] }: Scene, cell: number, digit: number): string {
  const isThis = (candidate: Candidate): boolean => candidate.cell === cell && candidate.digit === digit;
  if (!(marks[cell] & maskOf(digit))) return "";
  if (step?.placements.some(isThis)) return "placed";
  if (step?.removals.some(isThis)) return "removed";
  if (chains.length === 0) return step?.candidates.some(isThis) ? "evidence" : "plain";
  const truths = new Set(chains.flatMap((chain) => chain.filter(isThis).map((link) => link.holds)));
  if (truths.size === 2) return "holds fails";
  return truths.has(true) ? "holds" : truths.has(false) ? "fails" : "plain";
}

const namesOf = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((name) => flags[name]);

/** The selected cell lights up its peers and its digit, unless there is something better to look at. */
export function lookOf(scene: Scene, cell: number, selected: number): CellLook {
  const { step, move, digits } = scene;
  const digit = digits[cell];
  const isPlain = !step && move === undefined;
  const single = step && !needsCandidates(step) ? step.placements.at(0) : undefined;
  const proposed = single?.cell === cell ? single.digit : 0;
  const undone = move?.cell === cell && !digit ? move.digit : 0;
  const placed = step?.placements.find((it) => it.cell === cell);
  const removed = step?.removals.filter((it) => it.cell === cell).map((it) => it.digit) ?? [];
  const isEvidence = scene.chains?.length
    ? scene.chains.some((chain) => chain.some((link) => link.cell === cell))
    : step?.cells.includes(cell);

  const states = {
    given: digit && loneDigit(scene.puzzle[cell]),
    clash: clashes(cell, digits),
    mistake: scene.mistakes?.some((mistake) => mistake.cell === cell),
    evidence: isEvidence,
  };
  const classes = namesOf({
    ...states,
    proposed,
    undone,
    selected: isPlain && cell === selected,
    peer: isPlain && PEERS[selected].includes(cell),
    twin: digit && digit === (isPlain ? digits[selected] : single?.digit),
    house: step && housesOf(cell).some((house) => step.houses.includes(house)),
    target: placed ?? (move?.cell === cell && digit),
  });

  const shown = digit || proposed || undone;
  const pencilled = digitsIn(shown ? 0 : scene.marks[cell]);
  const content = digit || (pencilled.length > 0 ? `pencilmarks ${pencilled.join(" ")}` : "empty");
  const advice = [placed && `place ${placed.digit}`, removed.length > 0 && `remove ${removed.join(" ")}`];
  const words = [content, ...namesOf(states), ...advice].filter(Boolean);
  return {
    classes: classes.join(" "),
    digit: shown,
    marks: DIGITS.map((mark) => (shown ? "" : markClass(scene, cell, mark))),
    label: `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${words.join(", ")}`,
  };
}

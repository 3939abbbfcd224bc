// What the board shows, and how each cell looks and reads in it.

import type { Candidate, Move, Step } from "ninefold";
import { type Position, visibleMarks } from "../position.js";
import { type Puzzle, digitsIn, loneDigit, maskOf, seenFrom } from "../puzzle.js";
import { type Sentence, say } from "../words.js";
import type { Statement } from "./chain.js";

export interface Scene extends Position {
  puzzle: Puzzle;
  step?: Step;
  statements?: Statement[];
  /** The statement that is pointed at. */
  lit?: Statement;
  /** Where a nudge says to look. */
  focus?: { houses: string[]; cells: number[] };
  mistakes?: Candidate[];
  suspects?: number[];
  differences?: number[];
  /** The cells that a picture did not show clearly. */
  doubtful?: number[];
  /** The last move of a textbook search. */
  move?: Move | null;
  isSolved?: boolean;
}

export interface CellLook {
  classes: string;
  symbol: string;
  marks: number[];
  corners: number[];
  /** The classes of each mark, by its symbol. */
  roles: Record<string, string>;
  /** Whether each mark has its own place, as when all candidates are shown. */
  isInPlaces: boolean;
  colours: number[];
  isSelected: boolean;
  label: string;
}

export const COLOURS: Sentence[] = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

/** The candidates are drawn unless the placed digits alone prove the step. */
export function sceneOfStep(puzzle: Puzzle, position: Position, step: Step): Scene {
  return { ...position, puzzle, marks: step.needs_pencilmarks ? position.marks : position.marks.map(() => 0), step };
}

function roleOf({ step, statements = [], lit }: Scene, cell: number, digit: number): string {
  const isIn = (list: Candidate[] = []): boolean => list.some((it) => it.cell === cell && it.digit === digit);
  const truths = new Set(statements.filter((it) => isIn(it.candidates)).map((it) => it.holds));
  const { fin, extra, pivot } = (step?.roles ?? {}) as Partial<Record<string, Candidate[]>>;
  const roles = {
    placed: isIn(step?.placements),
    removed: isIn(step?.removals),
    both: truths.size === 2,
    holds: truths.has(true),
    fails: truths.has(false),
    // In a chain a colour says what is true, so the rest of the evidence gets none.
    special: statements.length === 0 && [fin, extra, pivot].some(isIn),
    evidence: statements.length === 0 && isIn(step?.candidates),
  };
  const role = namesOf(roles).at(0) ?? "plain";
  return lit && [lit.candidates, ...lit.premises].some(isIn) ? `${role} lit` : role;
}

function namesOf<Name extends string>(flags: Record<Name, unknown>): Name[] {
  return (Object.keys(flags) as Name[]).filter((name) => flags[name]);
}

/** A lone selected cell lights up its peers, its digit and that digit's marks, unless there is better to look at. */
export function looksOf(scene: Scene, selection: number[]): CellLook[] {
  const { puzzle, step, move, digits, statements = [], focus = statements.length > 0 ? undefined : step } = scene;
  const [marks, corners] = [visibleMarks(puzzle, scene), visibleMarks(puzzle, scene, "corners")];
  const selected = !step && move === undefined && !scene.isSolved ? selection : [];
  const lone = selected.length === 1 ? selected[0] : undefined;
  const single = step && !step.needs_pencilmarks ? step.placements.at(0) : undefined;
  const twin = lone === undefined ? single?.digit : digits[lone];
  const inHouses = new Set(puzzle.houses.flatMap(({ name, cells }) => (focus?.houses.includes(name) ? cells : [])));
  const written = (list: number[]): string => list.map((digit) => puzzle.symbols[digit - 1]).join(" ");
  const listed = (sentence: Sentence, list: number[]): string => (list.length > 0 ? say(sentence, written(list)) : "");

  return digits.map((digit, cell) => {
    const proposed = single?.cell === cell ? single.digit : 0;
    const undone = move?.move === "undo" && move.cell === cell ? (move.digit ?? 0) : 0;
    const here = (list: Candidate[] = []): number[] => list.filter((it) => it.cell === cell).map((it) => it.digit);
    const [placed, removed] = [here(step?.placements), here(step?.removals)];
    const states = {
      given: digit && loneDigit(puzzle.allowed[cell]),
      clash: digit && maskOf(digit) & seenFrom(puzzle, cell, digits),
      mistake: here(scene.mistakes).length,
      suspect: scene.suspects?.includes(cell),
      ambiguous: scene.differences?.includes(cell),
      doubtful: scene.doubtful?.includes(cell),
      evidence: focus?.cells.includes(cell) || step?.rule?.cells.includes(cell),
    } satisfies Partial<Record<Sentence, unknown>>;
    const classes = namesOf({
      ...states,
      proposed,
      undone,
      selected: selected.includes(cell),
      peer: lone !== undefined && !focus && puzzle.peers[lone].includes(cell),
      twin: digit && digit === twin,
      house: inHouses.has(cell),
      target: placed.length || (move?.cell === cell && digit),
    });

    const shown = digit || proposed || undone;
    const [centre, corner] = [marks, corners].map((masks) => digitsIn(shown ? 0 : masks[cell]));
    const role = (it: number): [string, string] => [written([it]), it === twin ? "twin" : roleOf(scene, cell, it)];
    const colours = digitsIn(scene.colours[cell]).filter((colour) => colour <= COLOURS.length);
    const notes = [listed("pencilmarks {}", centre), listed("corner marks {}", corner)].filter(Boolean);
    const words = [
      ...(digit ? [written([digit])] : notes.length > 0 ? notes : [say("empty")]),
      ...[...colours.map((colour) => COLOURS[colour - 1]), ...namesOf(states)].map((word) => say(word)),
      listed("place {}", placed),
      listed("remove {}", removed),
    ];
    const [row, column] = puzzle.places[cell];
    return {
      classes: classes.join(" "),
      symbol: shown ? written([shown]) : "",
      marks: centre,
      corners: corner,
      roles: Object.fromEntries([...centre, ...corner].map(role)),
      isInPlaces: scene.isMarkedInFull && corner.length === 0,
      colours,
      isSelected: selection.includes(cell),
      label: say("Row {}, column {}: {}", row + 1, column + 1, words.filter(Boolean).join(", ")),
    };
  });
}

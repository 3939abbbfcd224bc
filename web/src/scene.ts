// What the board shows, and how each cell looks and reads in it.

import type { Statement } from "./chain.js";
import { type Game, visibleMarks } from "./game.js";
import type { Candidate, Layout, Move, Step } from "./ninefold/index.js";
import { digitsIn, loneDigit, maskOf, seenFrom } from "./puzzle.js";
import { type Sentence, say } from "./words.js";

export interface Scene extends Game {
  step?: Step;
  statements?: Statement[];
  /** The statement that is pointed at. */
  lit?: Statement;
  /** Where a nudge says to look. */
  focus?: { houses: string[]; cells: number[] };
  mistakes?: Candidate[];
  suspects?: number[];
  differences?: number[];
  /** The last move of a textbook search. */
  move?: Move | null;
}

export interface CellLook {
  classes: string;
  symbol: string;
  /** For each digit the classes of its pencilmark, or nothing if it has none. */
  marks: string[];
  label: string;
}

/** The candidates are drawn unless the placed digits alone prove the step. */
export function sceneOfStep(position: Game, step: Step): Scene {
  return { ...position, marks: step.needs_pencilmarks ? position.marks : position.marks.map(() => 0), step };
}

function markClasses({ step, statements = [], lit }: Scene, cell: number, digit: number): string {
  const isIn = (list: Candidate[] = []): boolean => list.some((it) => it.cell === cell && it.digit === digit);
  const truths = new Set(statements.filter((it) => isIn(it.candidates)).map((it) => it.holds));
  const { fin, extra, pivot } = (step?.roles ?? {}) as Partial<Record<string, Candidate[]>>;
  const roles = {
    placed: isIn(step?.placements),
    removed: isIn(step?.removals),
    both: truths.size === 2,
    holds: truths.has(true),
    fails: truths.has(false),
    special: [fin, extra, pivot].some(isIn),
    evidence: isIn(step?.candidates),
  };
  const role = namesOf(roles).at(0) ?? "plain";
  return lit && [lit.candidates, ...lit.premises].some(isIn) ? `${role} lit` : role;
}

function namesOf<Name extends string>(flags: Record<Name, unknown>): Name[] {
  return (Object.keys(flags) as Name[]).filter((name) => flags[name]);
}

/** The selected cell lights up its peers and its digit, unless there is something better to look at. */
export function looksOf(layout: Layout, scene: Scene, selected: number): CellLook[] {
  const { step, move, digits, focus = step } = scene;
  const [marks, isPlain] = [visibleMarks(layout, scene), !step && move === undefined];
  const single = step && !step.needs_pencilmarks ? step.placements.at(0) : undefined;
  const inHouses = new Set(layout.houses.flatMap(({ name, cells }) => (focus?.houses.includes(name) ? cells : [])));
  const written = (list: number[]): string => list.map((digit) => layout.symbols[digit - 1]).join(" ");

  return digits.map((digit, cell) => {
    const proposed = single?.cell === cell ? single.digit : 0;
    const undone = move?.move === "undo" && move.cell === cell ? (move.digit ?? 0) : 0;
    const placed = step?.placements.find((it) => it.cell === cell);
    const removed = step?.removals.filter((it) => it.cell === cell).map((it) => it.digit) ?? [];
    const states = {
      given: digit && loneDigit(scene.allowed[cell]),
      clash: maskOf(digit) & seenFrom(layout, cell, digits),
      mistake: scene.mistakes?.some((mistake) => mistake.cell === cell),
      suspect: scene.suspects?.includes(cell),
      ambiguous: scene.differences?.includes(cell),
      evidence: focus?.cells.includes(cell) || step?.rule?.cells.includes(cell),
    } satisfies Partial<Record<Sentence, unknown>>;
    const classes = namesOf({
      ...states,
      proposed,
      undone,
      selected: isPlain && cell === selected,
      peer: isPlain && !focus && layout.peers[selected].includes(cell),
      twin: digit && digit === (isPlain ? digits[selected] : single?.digit),
      house: inHouses.has(cell),
      target: placed ?? (move?.cell === cell && digit),
    });

    const shown = digit || proposed || undone;
    const pencilled = digitsIn(shown ? 0 : marks[cell]);
    const empty = pencilled.length > 0 ? say("pencilmarks {}", written(pencilled)) : say("empty");
    const advice = [
      placed && say("place {}", written([placed.digit])),
      removed[0] && say("remove {}", written(removed)),
    ];
    const words = [digit ? written([digit]) : empty, ...namesOf(states).map((state) => say(state)), ...advice];
    const [row, column] = [Math.floor(cell / layout.size) + 1, (cell % layout.size) + 1];
    return {
      classes: classes.join(" "),
      symbol: shown ? written([shown]) : "",
      marks: layout.symbols.map((_, at) => (pencilled.includes(at + 1) ? markClasses(scene, cell, at + 1) : "")),
      label: say("Row {}, column {}: {}", row, column, words.filter(Boolean).join(", ")),
    };
  });
}

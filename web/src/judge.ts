// What can truly be said of a player's digits, also where a puzzle's rules are not all understood.

import type { Verdict } from "ninefold";
import type { Engine } from "./engine.js";
import {
  type Digits,
  type Puzzle,
  digitsOfField,
  digitsOfLine,
  givensOf,
  maskOf,
  setterSaid,
  withAllowed,
} from "./puzzle.js";

/**
 * What the digits were held against: rules that are all known, with one solution or several; the setter's solution,
 * whole or in part; rules that were inferred from drawings and prose; or nothing.
 */
export type Basis = "rules" | "several" | "setter" | "setter in part" | "inferred" | "unsolvable" | "nothing";

export interface Finding {
  basis: Basis;
  isRight: boolean;
}

const agree = (some: Digits, others: Digits): boolean =>
  some.every((digit, cell) => !digit || !others[cell] || digit === others[cell]);

/** With 0 where it leaves a cell open. Some links store other things there, which then clash with the givens. */
export function storedSolution(puzzle: Puzzle): Digits | undefined {
  const stored = digitsOfField(puzzle, setterSaid(puzzle, "solution"));
  return stored.length > 0 && agree(stored, givensOf(puzzle)) ? stored : undefined;
}

/** The one full solution, if it is known. */
export function knownSolution(puzzle: Puzzle, verdict?: Verdict): Digits | undefined {
  const stored = storedSolution(puzzle);
  if (stored && !stored.includes(0)) return stored;
  const found = verdict?.status === "unique" ? digitsOfLine(puzzle, verdict.solution ?? "") : undefined;
  return found && agree(found, stored ?? []) ? found : undefined;
}

/** Another program's puzzle may let digits repeat. So its cells see each other only if its solution bears that out. */
export function withTrustedPeers(puzzle: Puzzle, verdict?: Verdict): Puzzle {
  if (!puzzle.record.imported_with) return puzzle;
  const solution = knownSolution(puzzle, verdict);
  const isKept = solution?.every((digit, cell) => puzzle.peers[cell].every((peer) => solution[peer] !== digit));
  return isKept ? puzzle : { ...puzzle, peers: puzzle.peers.map(() => []) };
}

/** Whether the digits so far can be part of a solution. */
export async function judge(engine: Engine, puzzle: Puzzle, digits: Digits, known?: Verdict): Promise<Finding> {
  const stored = storedSolution(puzzle);
  if (stored && !stored.includes(0)) return { basis: "setter", isRight: agree(digits, stored) };
  const verdict = known ?? (await engine.call("check", puzzle.text, { timeout: 0 }));
  const solution = knownSolution(puzzle, verdict);
  const isImported = Boolean(puzzle.record.imported_with);
  if (solution) return { basis: isImported ? "inferred" : "rules", isRight: agree(digits, solution) };
  if (stored) return { basis: "setter in part", isRight: agree(digits, stored) };
  if (isImported) return { basis: "nothing", isRight: false };
  if (verdict.status !== "multiple") return { basis: "unsolvable", isRight: false };
  const narrowed = puzzle.allowed.map((mask, cell) => (digits[cell] ? mask & maskOf(digits[cell]) : mask));
  const { count } = await engine.call("count", withAllowed(puzzle, narrowed).text, { limit: 1, timeout: 0 });
  return { basis: "several", isRight: Boolean(count) };
}

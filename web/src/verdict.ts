// The card that tells what an analysis has found, and the cells that it speaks of.

import type { Clue, Status, Verdict } from "ninefold";
import type { Analysis } from "./analysis.js";
import { element, setText } from "./dom.js";
import { givensOf } from "./puzzle.js";
import { LEVELS, type Sentence, say } from "./words.js";

const TITLES: Partial<Record<Status, Sentence>> = {
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  conflict: "Givens clash",
};
/** With fewer givens than this share, a puzzle is still being typed, and has solutions that differ anywhere. */
const SHARE_OF_A_WHOLE_PUZZLE = 0.15;

function cellsOf(clues: Clue[] = []): number[] {
  return clues.flatMap((clue) => [...(clue.cells ?? []), ...(clue.parts ?? []).flat(), ...cellsOf(clue.constraints)]);
}

/** The narrowest of the verdict's findings, and what is said of it. */
function mistakeOf(verdict?: Verdict): { cells: number[]; words: Sentence } | undefined {
  const { typos = [], suspects = [], suspect_clues, contradicting = [], contradicting_clues, clashing } = verdict ?? {};
  if (clashing) return { cells: clashing, words: "The marked givens clash." };
  // A list of typos that was cut short cannot stand in for the suspects.
  const mistyped = verdict?.cut_short && suspects.length > 0 ? [] : typos.map((typo) => typo.cell);
  if (mistyped.length > 0 && !suspect_clues) {
    return { cells: mistyped, words: "Look for a typo: changing any one of the marked givens can leave one solution." };
  }
  const blamed = [...(mistyped.length > 0 ? mistyped : suspects), ...cellsOf(suspect_clues)];
  if (blamed.length > 0) {
    return {
      cells: blamed,
      words: "Look for a typo: without any one of the marked givens or clues, it can be solved.",
    };
  }
  const cells = [...contradicting, ...cellsOf(contradicting_clues)];
  return cells.length > 0 ? { cells, words: "The marked givens or clues contradict each other." } : undefined;
}

/** The cells in which to look for a typo, or for a given that is missing. */
export function doubtsOf({ puzzle, known: { verdict, count } }: Analysis): {
  suspects?: number[];
  differences?: number[];
} {
  if (!puzzle || verdict?.status === "unsure") return {};
  const share = givensOf(puzzle).filter(Boolean).length / puzzle.allowed.length;
  const isWhole = puzzle.rules.length > 0 ? count?.complete : share >= SHARE_OF_A_WHOLE_PUZZLE;
  return { suspects: mistakeOf(verdict)?.cells, differences: isWhole ? verdict?.differences : undefined };
}

function titleOf({ known: { verdict, count }, work }: Analysis): string {
  if (count?.count) return say(count.complete ? "{} solutions" : "At least {} solutions", count.count);
  return say((verdict && TITLES[verdict.status]) ?? (work === "busy" ? "Checking…" : "Not checked"));
}

function detailOf(analysis: Analysis): string {
  const { puzzle, known, work, failure, hardest } = analysis;
  if (work === "stopped") return failure || say("Stopped");
  const mistake = mistakeOf(known.verdict);
  if (mistake) return say(mistake.words);
  if (doubtsOf(analysis).differences) {
    return say("Two solutions differ in the marked empty cells. A given may be missing.");
  }
  const parts = [say("Givens: {}", puzzle ? givensOf(puzzle).filter(Boolean).length : 0)];
  if (hardest) parts.push(say("hardest step: {}", hardest.title));
  else if (known.explanation) parts.push(say("beyond the techniques"));
  else if (work === "busy" && known.verdict?.status === "unique") parts.push(say("working out the steps…"));
  return parts.join(" · ");
}

/** Its level and hardest step are the explanation's own, so the two cannot disagree. */
export function showVerdict(analysis: Analysis): void {
  const { puzzle, known, work, level } = analysis;
  const card = element("verdict");
  // Of a puzzle that may have lost a rule, any verdict could be false.
  card.hidden = !puzzle || known.verdict?.status === "unsure";
  Object.assign(card.dataset, { work, status: known.verdict?.status });
  setText(element("verdict-title"), titleOf(analysis));
  setText(element("level-badge"), level ? say(LEVELS[level]) : "");
  setText(element("rating"), known.rating === undefined ? "" : `SE ${known.rating.toFixed(1)}`);
  setText(element("verdict-detail"), detailOf(analysis));
  setText(element("verdict-button"), say(work === "busy" ? "Stop" : "Go on"));
  element("verdict-button").hidden = work === "done";
}

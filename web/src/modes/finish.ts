// What a player is told of their digits: by Check, and when the grid is full.

import { timeText } from "../clock.js";
import { element, setText } from "../dom.js";
import type { Basis, Finding } from "../judge.js";
import type { Facts } from "../store/format.js";
import { LEVELS, type Sentence, say } from "../words.js";

/** For digits that are right, and for others. None says where or how many. */
const WORDS: Record<Basis, [right: Sentence, wrong: Sentence]> = {
  rules: ["Every digit is right.", "At least one digit is wrong."],
  several: ["The digits fit one of several solutions.", "The digits fit none of the solutions."],
  setter: ["The digits match the setter's solution.", "At least one digit differs from the setter's solution."],
  "setter in part": [
    "The digits match the setter's solution, which has only some of the cells.",
    "At least one digit differs from the setter's solution.",
  ],
  inferred: [
    "The digits fit the rules as ninefold reads them.",
    "The digits do not fit the rules as ninefold reads them, which may not be what the setter meant.",
  ],
  unsolvable: ["The puzzle has no solution.", "The puzzle has no solution."],
  nothing: ["Not all of the rules are understood.", "Not all of the rules are understood."],
};

export const isSolvedBy = ({ basis, isRight }: Finding): boolean => isRight && basis !== "setter in part";

export function wordsOf(finding: Finding, isFull: boolean, facts: Facts): [heading: string, text: string] {
  const { basis, isRight } = finding;
  let heading: Sentence = isRight ? "No mistake found" : "Not right yet";
  if (basis === "nothing" || basis === "unsolvable") heading = "Cannot be checked";
  // A stored solution may be wrong too, and so may inferred rules.
  else if (!isRight && basis !== "rules" && basis !== "several") heading = "No match";
  else if (isFull && isSolvedBy(finding)) heading = facts.revealed ? "The solution" : "Solved";
  return [say(heading), say(WORDS[basis][isRight ? 0 : 1])];
}

/** The banner on the board, and the card that stays. */
export function showFinish({ solved, revealed, seconds, hints, level }: Facts, isOnShow: boolean): void {
  const isWon = Boolean(isOnShow && solved && !revealed);
  const parts = [timeText(seconds), level && say(LEVELS[level]), hints > 0 ? say("Hints: {}", hints) : say("No hints")];
  element("banner").hidden = !isWon;
  element("another").hidden = !isOnShow || !solved;
  setText(element("score"), isWon ? parts.filter(Boolean).join(" · ") : "");
}

// What the setter said of a puzzle, and how much of that is understood.

import type { Verdict } from "ninefold";
import { capitalised, element, setText } from "./dom.js";
import { storedSolution } from "./judge.js";
import { type Puzzle, extentOf, setterSaid } from "./puzzle.js";
import { say, translated } from "./words.js";

/** Its title, or else the name that it was made under, or else its kind. */
export function nameOf(puzzle: Puzzle, name?: string): string {
  const { title, layout, cages, regions } = puzzle.record;
  if (title) return title;
  if (name ?? layout) return translated(name ?? capitalised(layout ?? ""));
  return `${say(cages ? "Killer" : regions ? "Jigsaw" : "Sudoku")} ${extentOf(puzzle).join("×")}`;
}

function doubtOf(puzzle: Puzzle, verdict?: Verdict): string {
  if (!puzzle.record.imported_with) return "";
  if (verdict?.status === "unique") {
    return say("ninefold has worked out enough of these rules for one solution. Its hints and level rest on those.");
  }
  const finding = verdict
    ? "ninefold does not understand all of these rules, so it gives no hints or steps."
    : "ninefold does not know yet whether it understands all of these rules.";
  const check = storedSolution(puzzle)
    ? "Your digits are checked against the setter's solution."
    : "The link has no solution, so your digits cannot be checked.";
  return verdict ? `${say(finding)} ${say(check)}` : say(finding);
}

export function showAbout(puzzle: Puzzle, name?: string, verdict?: Verdict): void {
  const [title, author, prose] = (["title", "author", "rules"] as const).map((key) => setterSaid(puzzle, key));
  const imported = puzzle.record.imported_with;
  const isInDoubt = Boolean(imported) && verdict?.status !== "unique";
  // Inferred rules may not be the setter's, whose own words say it better.
  const isSaidBetter = imported && (prose || puzzle.inferred.length > 0);
  const texts = {
    title,
    author: author ? say("by {}", author) : "",
    prose,
    rules: isSaidBetter ? "" : puzzle.rules.filter((rule) => !prose.includes(rule)).join(" "),
    doubt: doubtOf(puzzle, verdict),
  };
  for (const [id, text] of Object.entries(texts)) setText(element(id), text);
  element("about").hidden = !Object.values(texts).some(Boolean);
  element("about").classList.toggle("in-doubt", isInDoubt);
  element("doubt-badge").hidden = !isInDoubt || !verdict;
  setText(element("name"), nameOf(puzzle, name));
  document.title = title ? `${title} – ninefold` : say("ninefold: Sudoku solver");
}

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

function doubtsOf(puzzle: Puzzle, prose: string, verdict?: Verdict): string[] {
  const { imported_with: imported } = puzzle.record;
  if (!imported) return [];
  const sentences = /\bfog\b/i.test(prose) ? [say("This page shows no fog, so all clues are in view.")] : [];
  if (!verdict) {
    sentences.push(say("ninefold does not know yet whether it understands all of these rules."));
  } else if (verdict.status === "unique") {
    sentences.push(
      say(
        "Hints and the level rest on the rules as ninefold reads them. Those leave one solution, but may not be all of the setter's.",
      ),
    );
  } else {
    sentences.push(say("ninefold does not understand all of these rules, so it gives no hints or steps."));
    if (imported.unread?.length) sentences.push(say("Not read: {}.", imported.unread.join("; ")));
    if (storedSolution(puzzle)) sentences.push(say("Your digits are checked against the setter's solution."));
    else sentences.push(say("It finds no stored solution in the link, so your digits cannot be checked."));
  }
  return sentences;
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
    // Some setters' programs write a line break so.
    prose: prose.replaceAll("\\n", "\n"),
    rules: isSaidBetter ? "" : puzzle.rules.filter((rule) => !prose.includes(rule)).join(" "),
    doubt: doubtsOf(puzzle, prose, verdict).join(" "),
  };
  for (const [id, text] of Object.entries(texts)) setText(element(id), text);
  element("about").hidden = !Object.values(texts).some(Boolean);
  element("about").classList.toggle("in-doubt", isInDoubt);
  element("doubt-badge").hidden = !isInDoubt || !verdict;
  setText(element("name"), nameOf(puzzle, name));
  document.title = title ? `${title} – ninefold` : say("ninefold: Sudoku solver");
}

// Links to the puzzle on show, which may be the draft.

import type { App } from "./app.js";
import { create } from "./dom.js";
import { unfinishedRegions } from "./draft/draft.js";
import type { Engine } from "./engine.js";
import { linkTo } from "./link.js";
import type { Puzzle } from "./puzzle.js";
import type { Job } from "./status.js";
import { say } from "./words.js";

/** A draft's last change, such as a title that was just typed, may still be under way. */
async function puzzleOnShow({ modeName, modes, game, hasGame }: App): Promise<Puzzle> {
  if (modeName !== "enter") {
    if (!hasGame) throw new Error(say("No puzzle is open. The menu has your games, and new puzzles."));
    return game.puzzle;
  }
  const { editor } = modes.enter;
  const regions = await editor.inTurn(() => unfinishedRegions(editor.draft));
  if (regions > 0) throw new Error(say("Regions to finish: {}.", regions));
  return editor.puzzle;
}

/** Where the clipboard is refused, the link can still be followed, or copied by hand. */
async function copy({ notices }: App, href: string): Promise<void> {
  const link = Object.assign(create("a", "", say("Open the link")), { href, target: "_blank", rel: "noreferrer" });
  try {
    await navigator.clipboard.writeText(href);
    notices.tell(say("The link to this puzzle is copied."), "note", link.origin === location.origin ? undefined : link);
  } catch {
    notices.tell(say("The browser would not copy the link."), "note", link);
  }
}

export function copyLink(app: App): void {
  puzzleOnShow(app).then(
    ({ text }) => copy(app, linkTo(text)),
    (error: unknown) => app.notices.fail(error),
  );
}

export function copySudokuPadLink(app: App, job: Job): void {
  const write = async (engine: Engine): Promise<string> => {
    const { record, text } = await puzzleOnShow(app);
    // With the solution in the link, SudokuPad can tell a player that they are done.
    const solution = record.imported_with
      ? record.solution
      : (await engine.call("check", text, { timeout: 0 })).solution;
    const link = await engine.call("sudokuPadLink", { ...record, solution });
    if (link) return link;
    throw new Error(say("A SudokuPad link holds only one square grid with digits from 1. Use Copy link instead."));
  };
  job.run(say("Making the link"), write, (link) => void copy(app, link));
}

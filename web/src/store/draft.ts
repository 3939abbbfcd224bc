// The draft as the browser keeps it. All tabs share one.

import type { Draft } from "../draft/draft.js";
import { attempt, load, save } from "./storage.js";

const VERSION = 1;

export interface StoredDraft {
  draft: Draft;
  /** Each change has another, by which a tab knows that its own draft is old. */
  stamp: number;
  /** The selected cell. */
  cursor: number;
  /** No game has been opened since it was last edited. */
  isPending: boolean;
}

export const storeDraft = (stored: StoredDraft): boolean => save("draft", { ...stored, version: VERSION });

export function storedDraft(): StoredDraft | undefined {
  const item = load("draft") as StoredDraft & { version: number };
  const fits = (): boolean => item.version === VERSION && item.draft.allowed.length === item.draft.rules.puzzle.length;
  return attempt(fits) ? item : undefined;
}

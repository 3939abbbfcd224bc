// Where one tab of the browser stands, so that a reload goes on there. It is not part of a link.

import type { ModeName } from "../modes/mode.js";
import { load, save } from "./storage.js";

interface View {
  game: string;
  mode: ModeName;
  step: number;
}

let last = "";

export function storeView(view: View): void {
  const summary = JSON.stringify(view) + location.hash;
  if (summary !== last) save("view", { ...view, hash: location.hash }, "sessionStorage");
  last = summary;
}

/** Nothing if the tab has gone to another address since. */
export function storedView(): View | undefined {
  const view = load("view", "sessionStorage") as (View & { hash: string }) | undefined;
  return view?.hash === location.hash ? view : undefined;
}

// The browser's storage, which may be forbidden, full or damaged. Every key begins with `ninefold.`.

type Area = "localStorage" | "sessionStorage";

export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function load(key: string, area: Area = "localStorage"): unknown {
  return attempt(() => JSON.parse(window[area].getItem(`ninefold.${key}`) ?? "") as unknown);
}

/** Returns whether it was stored. */
export function save(key: string, value: unknown, area: Area = "localStorage"): boolean {
  return attempt(() => (window[area].setItem(`ninefold.${key}`, JSON.stringify(value)), true)) ?? false;
}

/** Tells of each key that another tab has written to. A tab that was frozen has heard nothing, and gets no key. */
export function watchOtherTabs(changed: (key?: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => newValue && changed(key?.replace(/^ninefold\./, "")));
  document.addEventListener("visibilitychange", () => document.hidden || changed());
}

let hasAsked = false;

/** Without this a browser may clear what the page stores. Firefox asks the user, so it waits for something to lose. */
export function askToPersist(): void {
  if (!hasAsked) attempt(() => void navigator.storage.persist().catch(() => false));
  hasAsked = true;
}

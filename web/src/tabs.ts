import { button, element } from "./dom.js";

/** Tabs with the ids `NAME-tab`, which share one panel. The arrow keys move between them. */
export class Tabs<Name extends string> {
  constructor(
    private readonly names: readonly Name[],
    choose: (name: Name) => void,
  ) {
    names.forEach((name, at) => {
      button(`${name}-tab`, () => choose(name)).addEventListener("keydown", (event) => {
        const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
        if (target === undefined || event.altKey) return;
        event.preventDefault();
        const next = names[(target + names.length) % names.length];
        element(`${next}-tab`).focus();
        choose(next);
      });
    });
  }

  show(chosen: Name): void {
    for (const name of this.names) {
      const tab = element(`${name}-tab`);
      tab.setAttribute("aria-selected", String(name === chosen));
      tab.tabIndex = name === chosen ? 0 : -1;
    }
    element("side").setAttribute("aria-labelledby", `${chosen}-tab`);
  }
}

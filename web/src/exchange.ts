// How a puzzle comes and goes: pasted, linked, generated, shared and printed.

import type { App } from "./app.js";
import { button, byId, element } from "./dom.js";
import { linkTo, linkedText } from "./link.js";
import { fromLine } from "./puzzle.js";

function read(app: App, source: "text" | "link", text: string): void {
  // On a slow line the engine takes a while to come, and an early tap would cancel the link's puzzle.
  const main = element("main");
  main.inert = source === "link";
  app.status.run(
    `Reading the ${source}`,
    (engine) => engine.call("read", text).finally(() => (main.inert = false)),
    ({ line, hasMore }) => {
      app.load(fromLine(line));
      if (hasMore) app.status.tell("This is the first puzzle of the text. The rest was left out.");
    },
  );
}

function followLink(app: App): void {
  const text = linkedText();
  if (text !== null) read(app, "link", text);
}

function generate(app: App): void {
  const level = byId("level", HTMLSelectElement).value;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  app.status.run(
    "Making a puzzle",
    (engine) => engine.call("generate", level, seed),
    (line) => app.load(fromLine(line)),
  );
}

async function share(app: App): Promise<void> {
  const link = linkTo(app.game.puzzle);
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link);
    app.status.tell("The link to this puzzle is copied.");
  } catch {
    app.status.tell("The browser would not copy the link. It is in the address bar.");
  }
}

export function connectExchange(app: App): void {
  const box = byId("text", HTMLTextAreaElement);
  button("read", () => read(app, "text", box.value));
  button("generate", () => generate(app));
  button("share", () => void share(app));
  button("print", () => print());
  document.addEventListener("paste", (event) => {
    if (event.target === box) return;
    event.preventDefault();
    read(app, "text", event.clipboardData?.getData("text/plain") ?? "");
  });
  addEventListener("hashchange", () => followLink(app));
  followLink(app);
}

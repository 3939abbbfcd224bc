import { App } from "./app.js";
import { element } from "./dom.js";
import { Engine } from "./engine.js";
import { connectKeys } from "./keys.js";
import { BLANK, Menu } from "./menu.js";
import { Notices } from "./status.js";
import { lang, translatePage } from "./words.js";

translatePage();
const engine = new Engine();
try {
  const app = new App(new Notices(), (await engine.call("read", BLANK, lang)).layout);
  connectKeys(app, new Menu(app, engine));
  element("loading").hidden = true;
  // It is missing on a site without HTTPS, and refused in some private windows. The page then needs the network.
  await (navigator.serviceWorker as ServiceWorkerContainer | undefined)?.register("offline.js").catch(() => undefined);
} catch (error) {
  element("loading").textContent = (error as Error).message;
}

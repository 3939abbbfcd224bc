import { App } from "./app.js";
import { button } from "./dom.js";
import { Drafting } from "./drafting.js";
import { Files } from "./files.js";
import { Intake } from "./intake.js";
import { connectKeys } from "./keys.js";
import { Lessons } from "./lessons/dialog.js";
import { Menu } from "./menu.js";
import { workOffline } from "./offline.js";
import { translatePage } from "./words.js";

translatePage();
const lessons = new Lessons((text, title) => intake.practise(text, title));
const app = new App(
  (mode) => drafting.chooseTab(mode),
  (technique, title) => lessons.open(technique, title),
);
const intake: Intake = new Intake(app);
const drafting: Drafting = new Drafting(app, intake);
new Files(app, intake, drafting);
new Menu(app, intake);
connectKeys(app, intake.job);
button("try-again", () => intake.followAddress());
intake.followAddress();
await workOffline(app.notices);

import "../browser.js";
import { init } from "./index.js";

await init(new URL("wasm/ninefold_bg.wasm", import.meta.url));

export * from "./index.js";

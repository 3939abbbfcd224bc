import "../browser.js";
import load from "./wasm/ninefold.js";

await load();

export * from "./index.js";

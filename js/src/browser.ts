// The entry point for a browser with no bundler.

import { init } from "./index.js";

await init(new URL("wasm/ninefold_bg.wasm", import.meta.url));

export * from "./index.js";

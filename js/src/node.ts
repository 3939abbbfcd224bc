// The entry point for Node.js, which reads a file sooner than it would decode the inline copy.

import { readFileSync } from "node:fs";
import { loader } from "./engine.js";

loader.readBytes = (): BufferSource => readFileSync(new URL("wasm/ninefold_bg.wasm", import.meta.url));

export * from "./index.js";

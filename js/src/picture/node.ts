import { readFileSync } from "node:fs";
import "../node.js";
import { loader } from "./engine.js";

loader.readBytes = (): BufferSource => readFileSync(new URL("wasm/ninefold_bg.wasm", import.meta.url));

export * from "./index.js";

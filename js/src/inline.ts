// The entry point for bundlers. Unless configured, some refuse a top-level `await`, and some lose a separate file.

import { decode } from "./decode.js";
import { loader } from "./engine.js";
import { encoded } from "./wasm/encoded.js";

loader.readBytes = (): BufferSource => decode(encoded);

export * from "./index.js";

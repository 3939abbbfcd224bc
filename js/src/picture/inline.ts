import { decode } from "../decode.js";
import "../inline.js";
import { loader } from "./engine.js";
import { encoded } from "./wasm/encoded.js";

loader.readBytes = (): BufferSource => decode(encoded);

export * from "./index.js";

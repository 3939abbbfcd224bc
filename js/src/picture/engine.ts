import { Loader } from "../loader.js";
import { __wbg_reset_state, initSync } from "./wasm/ninefold.js";

export const loader = new Loader("ninefold/picture/lean", { initSync, __wbg_reset_state });

import { init, solve } from "ninefold/lean";
import url from "ninefold/ninefold.wasm?url";

self.answer = (puzzle) => init(url).then(() => solve(puzzle).solution);

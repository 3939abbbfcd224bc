// A puzzle, its solution, and a picture of it.

import { readFileSync } from "node:fs";

export const PUZZLE = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
export const SOLUTION = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
export const SCREENSHOT = readFileSync(new URL("../../examples/screenshot.png", import.meta.url));

// What the menu for a new puzzle offers. A level is listed only if the engine makes it reliably, in a few seconds.

import type { GenerateOptions, Level } from "ninefold";

export interface Kind {
  /** The label, in English. */
  name: string;
  options: { size?: number; variants?: string; layout?: string };
  levels: readonly Level[];
}

const UP_TO_EXPERT: readonly Level[] = ["easy", "medium", "hard", "expert"];
const ALL: readonly Level[] = [...UP_TO_EXPERT, "extreme"];

export const KINDS: readonly Kind[] = [
  { name: "Classic", options: { size: 9 }, levels: ALL },
  // Singles solve every 4x4 puzzle.
  { name: "4×4", options: { size: 4 }, levels: ["easy"] },
  { name: "6×6", options: { size: 6 }, levels: ALL },
  { name: "12×12", options: { size: 12 }, levels: UP_TO_EXPERT },
  { name: "16×16", options: { size: 16 }, levels: UP_TO_EXPERT },
  { name: "Diagonal", options: { size: 9, variants: "x" }, levels: ALL },
  { name: "Windoku", options: { size: 9, variants: "windoku" }, levels: ALL },
  { name: "Jigsaw", options: { size: 9, variants: "jigsaw" }, levels: ALL },
  { name: "Anti-knight", options: { size: 9, variants: "antiknight" }, levels: ALL },
  { name: "Killer", options: { size: 9, variants: "killer" }, levels: UP_TO_EXPERT },
  { name: "Killer 6×6", options: { size: 6, variants: "killer" }, levels: ALL },
  { name: "Thermometers", options: { size: 9, variants: "thermo" }, levels: ALL },
  { name: "Arrows", options: { size: 9, variants: "arrow" }, levels: ALL },
  { name: "Kropki dots", options: { size: 9, variants: "kropki" }, levels: ALL },
  { name: "XV", options: { size: 9, variants: "xv" }, levels: ALL },
  { name: "Whispers", options: { size: 9, variants: "whisper" }, levels: ALL },
  { name: "Renban", options: { size: 9, variants: "renban" }, levels: ALL },
  // An expert sandwich takes far longer to find than an extreme one.
  { name: "Sandwich", options: { size: 9, variants: "sandwich" }, levels: ["easy", "medium", "hard", "extreme"] },
  { name: "Greater than", options: { size: 9, variants: "greater-than" }, levels: ALL },
  { name: "Samurai", options: { layout: "samurai" }, levels: ALL },
];

/** These have the givens that a newspaper has: many, or for a killer none. */
const AS_PUBLISHED = ["x", "windoku", "jigsaw", "antiknight", "killer"];

/** The options for `generate`. */
export function optionsFor(kind: Kind, level: Level): GenerateOptions {
  const { size = 9, variants } = kind.options;
  const options = { ...kind.options, difficulty: level };
  if (level !== "easy" || !variants || AS_PUBLISHED.includes(variants)) return options;
  // Other clues could do with few givens, but a beginner cannot.
  const fewest = Math.ceil(size ** 2 / 4);
  return { ...options, givens: [fewest, fewest + size] };
}

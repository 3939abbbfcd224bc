// Bytes as ASCII text that compresses as well as they do. Base64 hides their repeats, and is 30% larger when gzipped.
//
// A byte is written as its rank by frequency. The characters from "(" to "}" are the ranks 0 to 85, and each "~" before
// one of them adds 86. `../src/decode.ts` reads it.

const FIRST = "(".charCodeAt(0);
const CARRY = "~".charCodeAt(0) - FIRST;

/**
 * @param {Uint8Array} bytes
 * @returns {{ ranked: number[], text: string }} The byte of each rank, and the text.
 */
export function encode(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranked = [...counts.keys()].sort((one, other) => counts[other] - counts[one]);
  const codes = new Array(256);
  for (const [rank, byte] of ranked.entries()) {
    codes[byte] = "~".repeat(Math.floor(rank / CARRY)) + String.fromCharCode(FIRST + (rank % CARRY));
  }
  return { ranked, text: Array.from(bytes, (byte) => codes[byte]).join("") };
}

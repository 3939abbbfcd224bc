// Reads the text that `../scripts/encode.js` writes and explains.

const FIRST = "(".charCodeAt(0);
const CARRY = "~".charCodeAt(0) - FIRST;

export function decode({ ranked, text }: { ranked: number[]; text: string }): Uint8Array<ArrayBuffer> {
  // Each byte takes at least one character, so it can be written over those that have been read.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  let rank = 0;
  for (let at = 0; at < bytes.length; at++) {
    const value = bytes[at] - FIRST;
    rank += value;
    if (value === CARRY) continue;
    bytes[length++] = ranked[rank];
    rank = 0;
  }
  return bytes.subarray(0, length);
}

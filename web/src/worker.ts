// Answers each request with one reply, in order.

import type { Calls, Reply, Request } from "./protocol.js";
import load, { Trace, check, explain, generate, hint, rate, read, solve } from "./wasm/ninefold.js";

let trace: Trace | undefined;

function startTrace(line: string): string {
  const previous = trace;
  trace = new Trace(line);
  previous?.free();
  return trace.advance(0);
}

function advanceTrace(moves: number): string {
  if (!trace) throw new Error("the search has not been started");
  return trace.advance(moves);
}

type CallsInJson = { [Name in keyof Calls]: (...values: Parameters<Calls[Name]>) => string };

const calls: CallsInJson = { read, check, solve, rate, hint, explain, generate, startTrace, advanceTrace };
const loaded = load();

async function answer({ name, values }: Request): Promise<Reply> {
  try {
    await loaded;
  } catch {
    return { error: "the engine did not load; it needs a browser with WebAssembly SIMD", isFatal: true };
  }
  try {
    return { answer: JSON.parse((calls[name] as (...values: unknown[]) => string)(...values)) };
  } catch (error) {
    // The library's refusals are plain errors. Any other kind, such as a lack of memory, has broken off a call.
    const isRefusal = error instanceof Error && error.name === "Error";
    return { error: isRefusal ? error.message : `the engine failed (${String(error)})`, isFatal: !isRefusal };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  self.postMessage(await answer(data));
};

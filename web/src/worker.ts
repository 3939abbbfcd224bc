// Answers each request with one reply, in order.

import type { Reply, Request } from "./engine.js";

// An ordinary import would wait for the engine before the first message is listened for.
const loaded = import("./calls.js");

async function answer({ name, values }: Request): Promise<Reply> {
  const calls = await loaded.catch(() => undefined);
  if (!calls) return { error: "", isFatal: true };
  try {
    return { answer: (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    // Any other kind of error, such as a lack of memory, has broken off a call.
    const isRefusal = error instanceof RangeError;
    return { error: isRefusal ? error.message : String(error), isFatal: !isRefusal };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  self.postMessage(await answer(data));
};

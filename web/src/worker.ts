// Answers each request with one reply, in order.

import { init } from "ninefold";
import * as calls from "./calls.js";
import type { Reply, Request } from "./engine.js";

async function answer({ module, name, values }: Request): Promise<Reply> {
  try {
    await init(module);
    return { answer: await (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    // Any other kind of error, such as a lack of memory, has broken off a call.
    const isRefusal = error instanceof RangeError;
    return { error: isRefusal ? error.message : String(error), isFatal: !isRefusal };
  }
}

let queue = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  queue = queue.then(async () => self.postMessage(await answer(data)));
};

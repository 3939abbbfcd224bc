import { say } from "./words.js";

type Calls = typeof import("./calls.js");

export interface Request {
  name: keyof Calls;
  values: unknown[];
}

/** After a fatal error the worker is of no further use. One with no text means that the engine did not load. */
export type Reply = { answer: unknown } | { error: string; isFatal: boolean };

/** What a call ends with when it is cancelled. */
export class Cancelled extends Error {}

interface Waiter {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

/** The solver in a worker of its own, which is started when it is first needed. */
export class Engine {
  #worker: Worker | undefined;
  #waiters: Waiter[] = [];

  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#waiters.push({ resolve: resolve as Waiter["resolve"], reject });
      this.#worker.postMessage({ name, values } satisfies Request);
    });
  }

  /** A busy worker hears no message, so it is ended. */
  cancel(): void {
    if (this.#waiters.length > 0) this.#end(new Cancelled());
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const notLoaded = say("The engine did not load. It needs a browser with WebAssembly SIMD.");
    worker.onerror = (): void => this.#end(new Error(notLoaded));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("answer" in data) this.#waiters.shift()?.resolve(data.answer);
      else if (data.isFatal) this.#end(new Error(data.error || notLoaded));
      else this.#waiters.shift()?.reject(new Error(data.error));
    };
    return worker;
  }

  #end(reason: Error): void {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason);
  }
}

import pictureReader from "ninefold/picture/wasm/ninefold_bg.wasm";
import solver from "ninefold/wasm/ninefold_bg.wasm";
import { type Sentence, say } from "./words.js";

type Calls = typeof import("./calls.js");

export interface Request {
  module: WebAssembly.Module;
  name: keyof Calls;
  values: unknown[];
}

/** After a fatal error the worker is of no further use. */
export type Reply = { answer: unknown } | { error: string; isFatal: boolean };

/** What a call ends with when it is cancelled. */
export class Cancelled extends Error {}
/** The engine works, and objects to what it was given. */
export class Refusal extends Error {}

const NOT_LOADED = "The engine did not load. It needs the network once, and a browser with WebAssembly SIMD.";

/** Compiles a module once for all workers. After a failure, the next call tries again. */
function compiler(address: string, failure: Sentence): () => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  const compile = async (): Promise<WebAssembly.Module> => {
    try {
      return await WebAssembly.compile(await (await fetch(new URL(address, import.meta.url))).arrayBuffer());
    } catch {
      compiled = undefined;
      throw new Error(say(failure));
    }
  };
  return () => (compiled ??= compile());
}

const loadSolver = compiler(solver, NOT_LOADED);
export const loadPictureReader = compiler(pictureReader, "The picture reader did not load. It needs the network once.");

interface Waiter {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

/** The solver in a worker of its own, which is started when it is first needed. */
export class Engine {
  #worker: Worker | undefined;
  #waiters: Waiter[] = [];

  call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      const worker = (this.#worker ??= this.#start());
      this.#waiters.push({ resolve: resolve as Waiter["resolve"], reject });
      loadSolver().then(
        (module) => worker.postMessage({ module, name, values } satisfies Request),
        (error: Error) => worker === this.#worker && this.#end(error),
      );
    });
  }

  /** A busy worker hears no message, so it is ended. */
  cancel(): void {
    if (this.#waiters.length > 0) this.#end(new Cancelled());
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (): void => this.#end(new Error(say(NOT_LOADED)));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("answer" in data) this.#waiters.shift()?.resolve(data.answer);
      else if (data.isFatal) this.#end(new Error(data.error));
      else this.#waiters.shift()?.reject(new Refusal(data.error));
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

// Starts a WebAssembly module when it is first needed, and again whenever a call has been broken off.

/** What wasm-bindgen writes for each module. */
interface Glue {
  initSync(options: { module: WebAssembly.Module | BufferSource }): unknown;
  __wbg_reset_state(): void;
}

/**
 * A failed allocation is a bare `unreachable` trap, while a panic throws its message. "Capacity overflow" is the panic
 * of a collection that would pass 2 GB.
 */
const OUT_OF_MEMORY = /^unreachable|^panicked at .*\n.*capacity overflow$/i;

async function compile(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) source = await fetch(source);
  if (!(source instanceof Response)) return WebAssembly.compile(source as BufferSource);
  if (!source.ok) throw new Error(`cannot fetch ${source.url}: status ${source.status}`);
  if (source.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(source);
  return WebAssembly.compile(await source.arrayBuffer());
}

/**
 * A dropped instance's memory waits for a full garbage collection, which Node.js may put off for long. Making a large
 * buffer starts one there, and a buffer that is never written takes no real memory.
 */
function promptCollection(): void {
  try {
    new ArrayBuffer(128 * 2 ** 20);
  } catch {
    // The host has collected what it could before it refused.
  }
}

export class Loader {
  /** Set by an entry point that can get the module without waiting. */
  readBytes?: () => BufferSource;
  /** How many instances have been dropped. */
  restarts = 0;
  #state: "absent" | "ready" | "damaged" = "absent";
  readonly #entry: string;
  readonly #glue: Glue;

  constructor(entry: string, glue: Glue) {
    this.#entry = entry;
    this.#glue = glue;
  }

  async init(source?: unknown): Promise<void> {
    if (this.#state !== "absent") return;
    // The glue's own asynchronous start would replace an instance that a call had started meanwhile.
    const module = await compile((await source) ?? this.#bytes());
    // Any other module fails to link, but one with no imports would be kept for good.
    if (WebAssembly.Module.imports(module).length === 0) {
      throw new Error(`this is not the WebAssembly of ${this.#entry}`);
    }
    this.#start(module);
  }

  /** `work` should only call the module, since whatever it throws but a refusal costs the instance. */
  run<Value>(work: () => Value): Value {
    if (this.#state !== "ready") this.#start();
    try {
      return work();
    } catch (error) {
      if (typeof error === "string") throw new RangeError(error);
      this.#state = "damaged";
      this.restarts++;
      this.#start();
      if (!(error instanceof Error && OUT_OF_MEMORY.test(error.message))) throw error;
      promptCollection();
      // The trap is not given as the cause, since its stack would keep the old memory alive.
      throw new WebAssembly.RuntimeError("out of memory: the call needs more than WebAssembly can have here");
    }
  }

  #start(module?: WebAssembly.Module): void {
    if (this.#state === "absent") this.#glue.initSync({ module: module ?? this.#bytes() });
    if (this.#state === "damaged") this.#glue.__wbg_reset_state();
    this.#state = "ready";
  }

  #bytes(): BufferSource {
    if (this.readBytes) return this.readBytes();
    throw new Error(`${this.#entry} has no WebAssembly yet: first await its init(), with the .wasm file or its URL`);
  }
}

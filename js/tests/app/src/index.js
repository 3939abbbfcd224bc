// Vite and webpack find a worker by this pattern. esbuild is given page.js and worker.js instead.

import "./page.js";

self.startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

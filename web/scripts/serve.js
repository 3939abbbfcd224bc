// Serves the built page until it is interrupted.

import { serve } from "./server.js";

const DEFAULT_PORT = 8099;

try {
  const { address } = await serve(Number(process.env.PORT ?? DEFAULT_PORT));
  console.log(`Open ${address} in a browser. Ctrl-C stops the server.`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}\nSet PORT to a free port.`);
  process.exitCode = 1;
}

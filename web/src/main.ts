import { App } from "./app.js";
import { connectExchange } from "./exchange.js";
import { connectKeys } from "./keys.js";

const app = new App();
connectKeys(app);
connectExchange(app);

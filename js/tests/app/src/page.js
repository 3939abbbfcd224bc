import { answer } from "./answer.js";

self.answer = answer;

// The table of cases that every way in must agree on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as ninefold from "ninefold";

const table = readFileSync(new URL("../../crates/cli/tests/cases.jsonl", import.meta.url), "utf8");

function ask({ command, puzzle, number = 1, ...options }) {
  if (command === "generate") return ninefold.generateMany(number, options);
  if (command === "solve" && options.all) return ninefold.solutions(puzzle, options);
  return [ninefold[command](puzzle, Object.keys(options).length > 0 ? options : undefined)];
}

for (const { request, answers } of table.trim().split("\n").map(JSON.parse)) {
  test(JSON.stringify(request).slice(0, 160), () => {
    const found = ask(request);
    delete found.at(-1).messages;
    assert.deepEqual(
      found,
      answers.map((answer) => ({ status: "solved", ...answer })),
    );
  });
}

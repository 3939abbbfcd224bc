"""Runs the table of cases that every way in must agree on through the two example programs, which are its arguments."""

import json
import subprocess
import sys
from pathlib import Path

TABLE = Path(__file__).parents[2] / "cli/tests/cases.jsonl"
CASES = [json.loads(line) for line in TABLE.read_text("utf-8").splitlines()]


def run(program, lines):
    given = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [program], input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout.splitlines()


for case, reply in zip(CASES, run(sys.argv[1], (json.dumps(case["request"]) for case in CASES)), strict=True):
    assert [record.get("result", record) for record in json.loads(reply)["records"]] == case["answers"], case["request"]

plain = [case for case in CASES if case["request"]["command"] == "solve" and len(case["request"]) == 2]
puzzles = (case["request"]["puzzle"] for case in plain)
found = run(sys.argv[2], (it.replace("\n", " ") if isinstance(it, str) else json.dumps(it) for it in puzzles))
assert found == [case["answers"][0].get("solution", case["answers"][0]["status"]) for case in plain], found
print(f"{len(CASES)} requests and {len(plain)} plain calls agree with the command line")

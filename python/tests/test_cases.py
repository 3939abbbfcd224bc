"""The table of cases that every way in must agree on, through the functions that users call."""

import dataclasses
import json
import math
import warnings

import pytest
from samples import EXAMPLES

import ninefold

CASES = [
    json.loads(line) for line in (EXAMPLES.parent / "crates/cli/tests/cases.jsonl").read_text("utf-8").splitlines()
]


def candidates(pairs):
    return [pair._asdict() for pair in pairs]


def step(it):
    effects = {"placements": candidates(it.placements), "removals": candidates(it.removals)}
    return {"technique": it.technique, "rating": it.rating, "text": it.text, **effects}


def solve(puzzle, all=False, **options):
    found = ninefold.solutions(puzzle, **options) if all else [ninefold.solve(puzzle, **options)]
    return [{"solution": solution} for solution in found]


def check(puzzle, answer_column=None, **options):
    if answer_column:
        claim, puzzle = puzzle[answer_column], puzzle["puzzle"]
        audit = ninefold.audit(puzzle, solution=claim or "")
        assert [audit.status] == [ninefold.check(puzzle, solution=claim or " ")]
        assert [audit.status] == ninefold.check_many([puzzle], solutions=[claim])
        return [{"status": audit.status, "message": audit.message}]
    audit = ninefold.audit(puzzle, **options)
    assert [audit.status] == [ninefold.check(puzzle, **options)] == ninefold.check_many([puzzle], **options)
    fields = {**dataclasses.asdict(audit), "typos": candidates(audit.typos)}
    return [{key: value for key, value in fields.items() if value}]


def count(puzzle, estimate=False, **options):
    if estimate:
        return [ninefold.estimate(puzzle)._asdict()]
    [found] = ninefold.count_many([puzzle], **options)
    assert str(found) == str(ninefold.count(puzzle, **options))
    return [{"count": found, "complete": found.complete}]


def rate(puzzle, **options):
    grade = ninefold.rate(puzzle, **options)
    assert [grade] == ninefold.rate_many([puzzle], **options)
    return [{"above": options["max"]} if getattr(grade, "er", 0) == math.inf else dataclasses.asdict(grade)]


def hint(puzzle, **options):
    found = ninefold.hint(puzzle, **options)
    wrong = {"wrong": candidates(found.wrong)} if found.wrong else {}
    return [{"kind": found.kind, "text": found.text, "steps": list(map(step, found.steps)), **wrong}]


def explain(puzzle, **options):
    assert ninefold.explain_many([puzzle], **options) == [ninefold.explain(puzzle, **options)]
    return [{"steps": list(map(step, ninefold.explain(puzzle, **options)))}]


def trace(puzzle, **options):
    found = dataclasses.asdict(ninefold.trace(puzzle, **options))
    steps = [{key: value for key, value in move._asdict().items() if value is not None} for move in found.pop("moves")]
    if steps:
        assert found.pop("depth") == ninefold.trace(puzzle, summary=True, **options).depth
    return [found | ({"steps": steps} if steps else {})]


def records(*puzzles):
    return [json.loads(puzzle.to_json()) for puzzle in puzzles]


ASK = {function.__name__: function for function in (solve, check, count, rate, hint, explain, trace)} | {
    "candidates": lambda puzzle: [{"candidates": ninefold.candidates(puzzle)}],
    "minimize": lambda puzzle, **options: records(ninefold.minimize(puzzle, **options)),
    "canon": lambda puzzle: records(ninefold.canon(puzzle)),
    "shuffle": lambda puzzle, **options: records(*ninefold.shuffle(puzzle, **options)),
    "generate": lambda **options: records(*ninefold.generate(**options)),
}


def is_part_of(part, whole):
    if isinstance(part, dict):
        return all(is_part_of(value, whole[key]) for key, value in part.items())
    if isinstance(part, (list, tuple)):
        return len(part) == len(whole) and all(map(is_part_of, part, whole))
    return part == whole


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["request"]["command"])
def test_a_case_has_the_command_lines_answer(case):
    options = dict(case["request"])
    command = options.pop("command")
    assert [record.get("result", record) for record in ninefold.call(command, **options)["records"]] == case["answers"]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*more solutions than the limit")
        try:
            found = ASK[command](**options)
        except ninefold.PuzzleError as error:
            found = [{"status": error.status, "message": str(error)}]
    assert is_part_of(found, case["answers"]), found

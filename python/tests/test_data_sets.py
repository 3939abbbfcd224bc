"""Tables of puzzles, their equivalents, scores and explanations."""

import gc
import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.json
import pyarrow.parquet
import pytest
from samples import EMPTY, EXAMPLES, NEEDS_CHAINS, PUZZLE, SOLUTION, SPARSE, digits, line, solves

import ninefold


def command(*arguments, given=""):
    done = subprocess.run([sys.executable, "-m", "ninefold", *arguments], input=given.encode(), capture_output=True)
    return done.stdout.decode()


@pytest.mark.parametrize(
    "options", [{}, {"size": 6}, {"size": 6, "variants": "killer"}, {"size": 12, "difficulty": "easy"}]
)
def test_a_table_has_the_puzzles_of_the_list_with_their_grades(options):
    puzzles = ninefold.generate(4, seed="a", **options)
    frame, arrays = (ninefold.generate(4, seed="a", output=output, **options) for output in ("frame", "arrays"))
    assert frame.puzzle.tolist() == [line(row) for row in arrays["puzzle"]] == [str(puzzle) for puzzle in puzzles]
    assert frame.solution.tolist() == [line(row) for row in arrays["solution"]] == ninefold.solve_many(puzzles)
    for key in ("level", "effort"):
        assert frame[key].tolist() == arrays[key].tolist() == [getattr(it, key) for it in ninefold.rate_many(puzzles)]
    assert (arrays["puzzle"].dtype, arrays.keys()) == (np.uint8, set(frame.columns))
    assert ninefold.check_many(frame.to_dict("records")) == ["unique"] * 4


def test_a_table_of_no_puzzles_has_its_columns():
    assert ninefold.generate(0, output="frame").shape == (0, 5)
    assert len(ninefold.generate(0, output="arrays")["puzzle"]) == 0
    with pytest.raises(ninefold.PuzzleError, match="output: 'table' is not one of"):
        ninefold.generate(output="table")


@pytest.mark.parametrize("box", [(3, 3), (2, 3), (3, 2), (2, 2)])
def test_a_batch_is_shuffled_with_its_solutions_as_the_command_does_it(box):
    frame = ninefold.generate(5, seed=1, box=box, output="frame").set_axis(list("abcde"))
    puzzles, solutions = ninefold.shuffle_many(frame.puzzle, frame.solution, number=3, seed="x", box=box)
    assert puzzles.index.tolist() == solutions.index.tolist() == sorted("abcde" * 3)
    assert puzzles.nunique() > 10
    assert all(solves(*pair, box) for pair in zip(puzzles, solutions, strict=True))
    arguments = ["shuffle", "-n", "3", "--seed", "x", "--box", f"{box[0]}x{box[1]}", "--format", "json"]
    records = command(*arguments, given="\n".join(frame.puzzle)).splitlines()
    assert [json.loads(record)["puzzle"] for record in records] == puzzles.tolist()

    size = box[0] * box[1]
    arrays = [np.array([digits(it) for it in frame[key]]).reshape(5, size, size) for key in ("puzzle", "solution")]
    for changed, lines in zip(
        ninefold.shuffle_many(*arrays, number=3, seed="x", box=box), (puzzles, solutions), strict=True
    ):
        assert (changed.shape, changed.dtype) == ((15, size, size), arrays[0].dtype)
        assert [line(grid.ravel()) for grid in changed] == lines.tolist()


def test_the_threads_do_not_change_a_shuffle():
    changed = ninefold.shuffle_many([PUZZLE, None] * 20_000, seed=1, threads=3)
    assert len(set(changed)) == 20_001
    assert changed == ninefold.shuffle_many([PUZZLE, None] * 20_000, seed=1, threads=1)
    column = ninefold.shuffle_many(pd.Series([PUZZLE, None] * 20_000), seed=1)
    assert (column.dropna().tolist(), column.index.tolist()) == (changed[::2], list(range(40_000)))
    assert ninefold.shuffle_many([], []) == ([], [])


def test_a_row_that_cannot_be_shuffled_keeps_its_places():
    killer = {"puzzle": PUZZLE, "cages": [{"sum": 7, "cells": [0, 1]}]}
    puzzles, solutions = ninefold.shuffle_many(
        [None, killer, PUZZLE, PUZZLE], [SOLUTION, SOLUTION, "1" * 16, SOLUTION], number=2
    )
    assert [it is None for it in puzzles] == [True] * 4 + [False] * 4
    assert [it is None for it in solutions] == [True] * 6 + [False] * 2
    assert ninefold.shuffle_many(np.array([[10] * 81, digits(PUZZLE)])).any(axis=1).tolist() == [False, True]
    assert ninefold.shuffle_many([PUZZLE]) != ninefold.shuffle_many([PUZZLE])
    for solutions in ([SOLUTION] * 2, np.array([digits(SOLUTION)])):
        with pytest.raises(ninefold.PuzzleError, match="solutions: "):
            ninefold.shuffle_many([PUZZLE], solutions)


def test_puzzles_can_be_compared_by_their_solutions():
    sibling = str(ninefold.shuffle(ninefold.minimize(SOLUTION))[0])
    forms = ninefold.canon_many([PUZZLE, sibling, SPARSE, EMPTY], by="solution")
    assert forms[0] == forms[1] == ninefold.canon(SOLUTION) != forms[2]
    assert forms[3] is None
    small = ninefold.generate(20, seed=1, size=4, output="arrays")["puzzle"]
    assert len(np.unique(ninefold.canon_many(small, by="solution"), axis=0)) == 2


def test_claims_are_scored_by_their_blanks():
    claims = [PUZZLE, SOLUTION, "r1c1: 5\nr1c6: 1", [ninefold.Candidate(0, 5)], None]
    scores = ninefold.score_many(pd.Series([PUZZLE] * 5), claims)
    assert scores.right_blanks.tolist() == [0, 45, 1, 1, 0]
    assert scores.iloc[0].tolist() == ["wrong-solution", 36, 0, 45]
    assert ninefold.score_many(np.array([digits(PUZZLE)] * 5), claims)["right_blanks"].tolist() == [0, 45, 1, 1, 0]
    assert ninefold.score_many([EMPTY], [PUZZLE]) == [ninefold.Score("wrong-solution", None, None, None)]
    audit = ninefold.audit(PUZZLE, solution=["r1c1: 5"])
    assert (audit.right_cells, audit.right_blanks, audit.blanks) == (37, 1, 45)
    with pytest.raises(TypeError, match="one for each puzzle"):
        ninefold.check_many([PUZZLE] * 81, solutions=SOLUTION)


def test_steps_and_hints_turn_into_plain_dicts():
    explanation, hint = ninefold.explain(NEEDS_CHAINS), ninefold.hint(PUZZLE)
    for plain in (explanation.to_dict(), hint.to_dict()):
        assert json.loads(json.dumps(plain)) == plain == pa.Table.from_pylist([plain]).to_pylist()[0]
    assert hint.to_dict()["steps"][0]["placements"] == [{"cell": 20, "digit": 6}]
    for output, detail in [("dicts", "brief"), ("compact", "compact")]:
        steps = json.loads(command("explain", "--format", "json", "--detail", detail, PUZZLE))["result"]["steps"]
        expected = {"complete": True, "steps": steps}
        assert ninefold.explain_many([PUZZLE, *[None] * 99] * 12, output=output) == [expected, *[None] * 99] * 12
    assert ninefold.explain_many([NEEDS_CHAINS], output="dicts") == [explanation.to_dict()]
    assert gc.isenabled()


@pytest.mark.parametrize(
    "options", [["explain"], ["explain", "--detail", "compact"], ["explain", "--order", "se"], ["hint"]]
)
def test_explanations_go_into_parquet_as_they_are(tmp_path, options):
    variants = "".join(
        f"{ninefold.generate(seed=1, size=6, variants=it)[0].to_json()}\n" for it in ("killer", "thermo")
    )
    given = [PUZZLE, NEEDS_CHAINS, EMPTY, "-", str(EXAMPLES / "screenshot.png")]
    command(*options, *given, "-o", str(tmp_path / "steps.jsonl"), given=variants)
    tables = [
        pyarrow.json.read_json(tmp_path / "steps.jsonl"),
        pd.read_json(tmp_path / "steps.jsonl", lines=True, dtype=False),
    ]
    pyarrow.parquet.write_table(tables[0], tmp_path / "0.parquet")
    tables[1].to_parquet(tmp_path / "1.parquet")
    records = [json.loads(text) for text in (tmp_path / "steps.jsonl").read_text("utf-8").splitlines()]

    def texts(records):
        return [[step["text"] for step in record["result"].get("steps") or ()] for record in records]

    assert (len(records), all(texts(records)[:2])) == (6, True)
    for name in ("0.parquet", "1.parquet"):
        assert texts(pyarrow.parquet.read_table(tmp_path / name).to_pylist()) == texts(records)


def test_pyarrow_reads_compact_explanations_whose_first_block_has_only_singles(tmp_path):
    command("explain", "--detail", "compact", *[PUZZLE] * 20, NEEDS_CHAINS, "-o", str(tmp_path / "steps.jsonl"))
    table = pyarrow.json.read_json(tmp_path / "steps.jsonl", pyarrow.json.ReadOptions(block_size=50_000))
    moves = [move for step in table["result"][20].as_py()["steps"] for move in step["moves"]]
    assert any("<>" in move for move in moves)
    assert ninefold.check(NEEDS_CHAINS, solution=moves) == "unique"

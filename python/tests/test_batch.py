import dataclasses

import numpy as np
import pandas as pd
import pytest
from samples import CONFLICT, EMPTY, PUZZLE, SOLUTION, SPARSE, UNSOLVABLE, digits, relabelled, solves

import ninefold

MIXED = [PUZZLE, EMPTY, UNSOLVABLE, CONFLICT, PUZZLE[1:], None, float("nan"), 7, SPARSE]
VERDICTS = ["unique", "multiple", "unsolvable", "conflict", "invalid", "invalid", "invalid", "invalid", "unique"]
BATCH_FUNCTIONS = [ninefold.solve_many, ninefold.check_many, ninefold.rate_many, ninefold.canon_many]


def one_by_one(ask, puzzles):
    def answer(puzzle):
        try:
            return ask(puzzle)
        except (TypeError, ninefold.PuzzleError):
            return None

    return [answer(puzzle) for puzzle in puzzles]


@pytest.mark.parametrize("container", [list, tuple, iter])
def test_each_row_gets_what_it_would_alone(container):
    assert ninefold.check_many(container(MIXED)) == VERDICTS
    assert ninefold.solve_many(container(MIXED)) == one_by_one(ninefold.solve, MIXED)
    assert ninefold.rate_many(container(MIXED)) == one_by_one(ninefold.rate, MIXED)
    assert ninefold.canon_many(container(MIXED)) == one_by_one(lambda puzzle: str(ninefold.canon(puzzle)), MIXED)


def test_unique_fails_a_puzzle_with_several_solutions():
    assert ninefold.solve_many([EMPTY, PUZZLE], unique=True) == [None, SOLUTION]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_list_keeps_its_order(threads):
    puzzles, solutions = relabelled(PUZZLE, 20_000), relabelled(SOLUTION, 20_000)
    for at in (0, 16_383, 16_384, 19_999):
        puzzles[at], solutions[at] = "bad", None
    assert ninefold.solve_many(puzzles, threads=threads) == solutions


def test_rows_may_differ_in_size_and_rules():
    small, x = ninefold.solve_many(["." * 16, ninefold.Puzzle(EMPTY, variants="x")])
    assert solves("." * 16, small, box=(2, 2))
    assert solves(EMPTY, x, diagonals=True)
    assert ninefold.canon_many(["." * 64, "." * 16, EMPTY]) == [None, "." * 16, EMPTY]


def test_keywords_hold_for_every_row():
    assert ninefold.check_many(["." * 64, "z" * 81, PUZZLE], box=(3, 3)) == ["invalid", "invalid", "unique"]
    assert all(solves(EMPTY, it, diagonals=True) for it in ninefold.solve_many([EMPTY, digits(EMPTY)], variants="x"))


@pytest.mark.parametrize("dtype", [object, "str", "string", "category"])
def test_a_column_keeps_its_index(dtype):
    column = pd.Series([PUZZLE, None, CONFLICT, np.nan], index=[9, 3, 3, 1], dtype=dtype)
    solutions, verdicts, grades, forms = answers = [ask(column) for ask in BATCH_FUNCTIONS]
    assert all(answer.index.tolist() == [9, 3, 3, 1] for answer in answers)
    assert solutions.dropna().to_dict() == {9: SOLUTION}
    assert verdicts.tolist() == ["unique", "invalid", "conflict", "invalid"]
    assert grades.dropna(how="all").to_dict("index") == {9: dataclasses.asdict(ninefold.rate(PUZZLE))}
    assert forms.isna().tolist() == [False, True, False, True]


def test_a_column_with_no_puzzle_still_has_numbers_for_ratings():
    ratings = ninefold.rate_many(pd.Series([np.nan, np.nan])).er
    assert ratings.dtype == float
    assert ratings.isna().all()


@pytest.mark.parametrize("dtype", [object, "U", "S", "T"])
def test_an_array_of_strings_gets_arrays(dtype):
    puzzles = np.array([PUZZLE, "bad"], dtype)
    assert ninefold.solve_many(puzzles).tolist() == [SOLUTION, None]
    assert ninefold.check_many(puzzles).tolist() == ["unique", "invalid"]
    assert ninefold.rate_many(puzzles)["level"].tolist() == ["easy", ""]


@pytest.mark.parametrize("ask", BATCH_FUNCTIONS)
@pytest.mark.parametrize("nothing", [[], pd.Series([]), np.empty((0, 81), int), np.empty((0, 9, 9), np.uint8)])
def test_an_empty_batch_gets_no_answers(ask, nothing):
    assert len(ask(nothing)) == 0


@pytest.mark.parametrize("one", [PUZZLE, PUZZLE.encode(), {"puzzle": PUZZLE}, ninefold.Puzzle(PUZZLE), None])
def test_one_puzzle_is_no_batch(one):
    with pytest.raises(TypeError):
        ninefold.solve_many(one)


def test_claimed_solutions_are_tested():
    records = [{"puzzle": PUZZLE, "solution": claim} for claim in ("1" * 81, SOLUTION)]
    assert ninefold.check_many(records) == ["wrong-solution", "unique"]
    claims = [SOLUTION, digits(SOLUTION), f"I think <answer>{SOLUTION}</answer>", SOLUTION[::-1], None, float("nan")]
    assert ninefold.check_many([PUZZLE] * 6, solutions=claims) == ["unique"] * 3 + ["wrong-solution"] * 3
    grids = np.array([digits(SOLUTION), digits(SOLUTION[::-1])])
    for claimed in (grids, grids.reshape(2, 9, 9), pd.DataFrame(grids)):
        verdicts = ninefold.check_many(np.array([digits(PUZZLE)] * 2), solutions=claimed)
        assert verdicts.tolist() == ["unique", "wrong-solution"]
    with pytest.raises(ninefold.PuzzleError, match="there are 1, for 2 puzzles"):
        ninefold.check_many([PUZZLE] * 2, solutions=[SOLUTION])


def test_a_canonical_form_is_found_among_those_of_a_batch():
    assert ninefold.canon(PUZZLE) in set(ninefold.canon_many([PUZZLE]))
    assert ninefold.canon_many([PUZZLE])[0] in {ninefold.canon(PUZZLE)}
    assert ninefold.canon(SPARSE) not in set(ninefold.canon_many([PUZZLE]))
    assert ninefold.Puzzle(PUZZLE, variants="x") != PUZZLE


def test_counts_and_explanations_keep_their_places():
    assert ninefold.count_many(MIXED, limit=5) == one_by_one(lambda puzzle: ninefold.count(puzzle, limit=5), MIXED)
    assert ninefold.explain_many(MIXED * 9) == one_by_one(ninefold.explain, MIXED) * 9
    assert ninefold.count_many(np.zeros((2, 4, 4), int)).tolist() == [288, 288]
    assert ninefold.count_many(np.zeros((1, 256), int), limit=3).tolist() == [3]


def test_a_booklet_is_what_the_command_prints():
    assert ninefold.booklet([PUZZLE, SPARSE], answers=True).startswith(b"%PDF-")
    with pytest.warns(UserWarning, match="line 2: the puzzle has more than one solution"):
        assert b">Class 4B<" in ninefold.booklet([PUZZLE, EMPTY], format="svg", title="Class 4B")


def test_a_booklet_takes_fonts_and_can_be_split(tmp_path):
    (tmp_path / "no.ttf").write_text("text")
    with pytest.raises(ninefold.PuzzleError, match="`fonts` 1: it is not a TrueType"):
        ninefold.booklet([PUZZLE], fonts=tmp_path / "no.ttf")
    files = ninefold.call("print", puzzle=PUZZLE, split="puzzle", answers=True, start=7)["files"]
    assert sorted(files) == ["007", "007-answer"]

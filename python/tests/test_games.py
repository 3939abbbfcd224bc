"""What a game asks: positions in lists, drawings of steps, the daily puzzle, and what is wrong with a call."""

import datetime
import math

import numpy as np
import pytest
from samples import NEEDS_CHAINS, PUZZLE, digits, rows

import ninefold


@pytest.mark.parametrize("size", [9, 6, 12])
def test_a_position_may_be_lists_of_candidates(size):
    [puzzle] = ninefold.generate(seed=1, size=size, difficulty="easy")
    first = ninefold.hint(puzzle)
    mixed = [digit or set(marks) for digit, marks in zip(digits(puzzle), first.pencilmarks, strict=True)]
    for position in (first.pencilmarks, mixed, rows(mixed), {"puzzle": str(puzzle), "pencilmarks": first.pencilmarks}):
        assert ninefold.hint(position) == first
        assert ninefold.solve(position) == ninefold.solve(puzzle) or position is first.pencilmarks


def test_a_step_is_drawn():
    step = next(step for step in ninefold.explain(NEEDS_CHAINS) if step.removals)
    drawing = ninefold.Puzzle(NEEDS_CHAINS).to_svg(step=step)
    assert f"<title>{step.text}</title>" in drawing
    assert drawing == ninefold.Puzzle(NEEDS_CHAINS).to_svg(step=step.to_dict())
    with pytest.raises(ninefold.PuzzleError, match="step: "):
        ninefold.Puzzle(PUZZLE).to_svg(step=step)


def test_a_date_is_a_seed():
    daily = ninefold.generate(seed=datetime.date(2027, 1, 1))
    assert daily == ninefold.generate(seed="2027-01-01") != ninefold.generate(seed="2027-01-02")


@pytest.mark.parametrize("cell", [math.nan, math.inf, -math.inf, True, np.False_])
def test_a_cell_that_is_no_digit_is_named(cell):
    cells = [cell, *digits(PUZZLE)[1:]]
    for puzzle in (cells, rows(cells), {"puzzle": cells}):
        with pytest.raises(ninefold.PuzzleError, match=f"a cell is {cell},"):
            ninefold.solve(puzzle)
        assert ninefold.check_many([puzzle]) == ["invalid"]


def test_infinity_is_no_limit():
    puzzle = "1" + "." * 35
    assert ninefold.count(puzzle, limit=math.inf) == ninefold.count(puzzle, limit=None) > 1_000_000
    assert ninefold.call({"command": "count", "puzzle": puzzle}, limit=math.inf)["records"][0]["result"]["complete"]
    assert ninefold.rate(PUZZLE, max=math.inf) == ninefold.rate(PUZZLE)


def test_messages_name_keywords_that_can_be_given():
    letters = PUZZLE.translate(str.maketrans("123456789", "ABCDEFGHI"))
    for ask in (ninefold.solve, ninefold.rate):
        with pytest.raises(ninefold.PuzzleError, match="use `symbols: letters`"):
            ask(letters)
    assert ninefold.Puzzle(letters, symbols="letters").rows == rows(digits(PUZZLE))
    record = {"first": PUZZLE, "second": NEEDS_CHAINS}
    with pytest.raises(ninefold.PuzzleError, match="choose one with `column`"):
        ninefold.Puzzle(record)
    assert ninefold.Puzzle(record, column="second") == NEEDS_CHAINS
    with pytest.warns(UserWarning, match="raise `limit`"):
        ninefold.solutions("." * 16, limit=1)

import dataclasses

import numpy as np
import pandas as pd
import pytest
from samples import CONFLICT, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, digits, line, relabelled, solves

import ninefold
from ninefold import PuzzleError


def array(lines, dtype=np.uint8):
    return np.array([digits(text) for text in lines], dtype)


PUZZLES, SOLUTIONS = array(relabelled(PUZZLE, 2500)), array(relabelled(SOLUTION, 2500))


def unaligned(grids):
    records = np.zeros(len(grids), [("tag", "u1"), ("cells", "i4", 81)])
    records["cells"] = grids
    return records["cells"]


LAYOUTS = {
    "C": lambda grids: grids,
    "Fortran": np.asfortranarray,
    "squares": lambda grids: grids.reshape(-1, 9, 9),
    "transposed": lambda grids: grids.reshape(-1, 9, 9).transpose(0, 2, 1),
    "backwards": lambda grids: grids[::-1, ::-1],
    "every third": lambda grids: grids[::3],
    "broadcast": lambda grids: np.broadcast_to(grids[0], (5, 81)),
    "read-only": lambda grids: np.frombuffer(grids.tobytes(), grids.dtype).reshape(-1, 81),
    "unaligned": unaligned,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["u1", "i8"])
def test_any_layout(layout, dtype):
    puzzles, expected = (LAYOUTS[layout](grids.astype(dtype)) for grids in (PUZZLES, SOLUTIONS))
    before = puzzles.copy()
    np.testing.assert_array_equal(ninefold.solve_many(puzzles), expected, strict=True)
    np.testing.assert_array_equal(puzzles, before)


@pytest.mark.parametrize("dtype", ["i1", "u2", "i2", "u4", "i4", "u8", ">i2", ">u8", "f2", "f4", ">f8"])
def test_any_type(dtype):
    np.testing.assert_array_equal(ninefold.solve_many(PUZZLES.astype(dtype)), SOLUTIONS.astype(dtype), strict=True)


def test_a_frame_of_cells_is_an_array():
    np.testing.assert_array_equal(ninefold.solve_many(pd.DataFrame(PUZZLES)), SOLUTIONS, strict=True)


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("u1", 255), ("i1", -1), ("i2", 256), ("i8", -256), ("u8", 2**63), ("f4", 0.5), ("f8", np.nan)],
)
@pytest.mark.parametrize("cell", [0, 80])
def test_a_bad_cell_fails_its_row_alone(dtype, value, cell):
    puzzles, expected = PUZZLES[:3].astype(dtype), SOLUTIONS[:3].copy()
    puzzles[1, cell], expected[1] = value, 0
    np.testing.assert_array_equal(ninefold.solve_many(puzzles), expected)
    assert ninefold.check_many(puzzles).tolist() == ["unique", "invalid", "unique"]
    assert np.isnan(ninefold.rate_many(puzzles)["er"]).tolist() == [False, True, False]
    assert ninefold.canon_many(puzzles).any(axis=1).tolist() == [True, False, True]


def test_improper_puzzles():
    puzzles = array([PUZZLE, EMPTY, UNSOLVABLE, CONFLICT, "1" * 81])
    assert ninefold.check_many(puzzles).tolist() == ["unique", "multiple", "unsolvable", "conflict", "conflict"]
    assert [line(row) for row in ninefold.solve_many(puzzles)] == [SOLUTION, ninefold.solve(EMPTY), *[EMPTY] * 3]
    assert [line(row) for row in ninefold.solve_many(puzzles, unique=True)] == [SOLUTION, *[EMPTY] * 4]


def test_grades_and_canonical_forms_are_those_of_one_puzzle():
    grades = ninefold.rate_many(array([PUZZLE, SOLUTION]))
    assert dict(zip(grades.dtype.names, grades[0].tolist(), strict=True)) == dataclasses.asdict(ninefold.rate(PUZZLE))
    assert grades["technique"][1] == ""
    assert ninefold.canon_many(PUZZLES[:50].reshape(-1, 9, 9)).tolist() == [ninefold.canon(PUZZLE).rows] * 50


def test_other_sizes_and_rules():
    [six] = ninefold.solve_many(np.zeros((1, 6, 6), int), box=(3, 2))
    assert solves("." * 36, line(six.flat), box=(3, 2))
    [x] = ninefold.solve_many(np.zeros((1, 81), int), variants="x")
    assert solves(EMPTY, line(x), diagonals=True)


def test_a_long_array_of_another_size_keeps_its_order():
    solutions = np.random.default_rng(1).permuted(np.tile([1, 2, 3, 4], (17_000, 1)), axis=1)
    solutions = solutions[:, [0, 1, 2, 3, 2, 3, 0, 1, 1, 0, 3, 2, 3, 2, 1, 0]]
    puzzles = solutions.copy()
    puzzles[:, :4] = 0
    puzzles[16_500], solutions[16_500] = 5, 0
    np.testing.assert_array_equal(ninefold.solve_many(puzzles), solutions)


@pytest.mark.parametrize("ask", [ninefold.solve_many, ninefold.check_many, ninefold.rate_many, ninefold.canon_many])
@pytest.mark.parametrize("shape", [(), (81,), (9, 9), (2, 80), (0, 80), (2, 0), (2, 3, 27), (2, 1, 9, 9), (1, 26, 26)])
def test_a_wrong_shape_raises(ask, shape):
    with pytest.raises(PuzzleError):
        ask(np.zeros(shape, int))


@pytest.mark.parametrize("dtype", [bool, complex, object, "U1", "m8[s]"])
def test_a_wrong_type_raises(dtype):
    with pytest.raises(PuzzleError, match="integers or floats"):
        ninefold.solve_many(np.zeros((2, 81), dtype))


def test_a_box_that_does_not_fit_raises():
    with pytest.raises(PuzzleError, match="81 cells, where a puzzle has 36"):
        ninefold.solve_many(PUZZLES, box=(2, 3))


def test_a_masked_or_missing_cell_is_a_blank():
    masked = np.ma.array(SOLUTIONS[:2], mask=[PUZZLES[0] == 0, [True] * 81])
    frame = pd.DataFrame(masked.tolist(), dtype="Int64")
    for puzzles in (masked, frame):
        assert ninefold.check_many(puzzles).tolist() == ["unique", "multiple"]
        np.testing.assert_array_equal(ninefold.solve_many(puzzles)[0], SOLUTIONS[0])
    assert ninefold.check(masked[1]) == "multiple"

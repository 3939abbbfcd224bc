import pytest
from samples import CONFLICT, EMPTY, HARDEST, PUZZLE, SOLUTION, SPARSE, UNSOLVABLE, digits, relabelled, solves

import ninefold
from ninefold import PuzzleError

NEEDS_X_WING = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"


@pytest.mark.parametrize("puzzle", [PUZZLE, SPARSE, HARDEST, EMPTY])
def test_solve(puzzle):
    assert solves(puzzle, ninefold.solve(puzzle))


def test_solve_keeps_the_rules_of_the_keywords():
    assert solves(EMPTY, ninefold.solve(EMPTY, variants="x"), diagonals=True)
    assert solves("." * 36, ninefold.solve("." * 36, box=(3, 2)), box=(3, 2))
    assert solves("." * 256, ninefold.solve([0] * 256), box=(4, 4))


def test_check():
    verdicts = [ninefold.check(puzzle) for puzzle in (PUZZLE, EMPTY, UNSOLVABLE, CONFLICT)]
    assert verdicts == ["unique", "multiple", "unsolvable", "conflict"]


@pytest.mark.parametrize("ask", [ninefold.rate, ninefold.explain, ninefold.hint, ninefold.minimize])
@pytest.mark.parametrize(
    ("puzzle", "status", "message"),
    [
        (CONFLICT, "conflict", "two 9s in row 1: r1c1 and r1c2"),
        (UNSOLVABLE, "unsolvable", "the puzzle has no solution"),
        (EMPTY, "multiple", "the puzzle has more than one solution"),
    ],
)
def test_an_improper_puzzle_raises(ask, puzzle, status, message):
    for call in (lambda: ask(puzzle), lambda: ninefold.solve(puzzle, unique=True)):
        with pytest.raises(ValueError, match=f"^{message}(;|$)") as raised:
            call()
        assert raised.value.status == status


def test_count():
    all_of_4x4, cut_short = ninefold.count("." * 16, limit=None), ninefold.count(EMPTY, limit=100_000, threads=2)
    assert (all_of_4x4, all_of_4x4.complete, str(all_of_4x4)) == (288, True, "288")
    assert (cut_short, cut_short.complete, str(cut_short)) == (100_000, False, "100000+")
    assert ninefold.count(CONFLICT) == 0


def test_a_time_limit_raises():
    with pytest.raises(TimeoutError):
        ninefold.count(EMPTY, limit=None, timeout=0.01)


def test_rate():
    grade = ninefold.rate(NEEDS_X_WING)
    assert (grade.er, grade.level, grade.technique) == (3.2, "hard", "x-wing")
    assert str(grade).startswith("3.2/")
    assert ninefold.rate(SOLUTION).technique is None


@pytest.mark.parametrize("order", ["se", "player"])
def test_the_steps_are_true_and_fill_the_grid(order):
    cells, solution = digits(NEEDS_X_WING), digits(ninefold.solve(NEEDS_X_WING))
    steps = ninefold.explain(NEEDS_X_WING, order=order)
    for step in steps:
        assert all(solution[removal.cell] != removal.digit for removal in step.removals)
        for cell, digit in step.placements:
            cells[cell] = digit
    assert (cells, steps.complete) == (solution, True)
    x_wing = next(step for step in steps if step.technique == "x-wing")
    assert (x_wing.rating, len(x_wing.evidence), str(x_wing)) == (3.2, 4, x_wing.text)


def test_an_explanation_says_when_it_stops_short():
    [killer] = ninefold.generate(seed=1, variants=["killer"])
    assert ninefold.explain(killer, order="player").complete
    assert ninefold.hint(killer, order="player").kind == "step"
    assert str(ninefold.explain(PUZZLE)).startswith(f"1. {ninefold.hint(PUZZLE)}\n2. ")


def test_hint():
    hint = ninefold.hint(PUZZLE)
    [(cell, digit)] = hint.step.placements
    assert (hint.kind, PUZZLE[cell], SOLUTION[cell], str(hint)) == ("step", ".", str(digit), hint.step.text)
    assert ninefold.hint(SOLUTION).kind == "finished"


def test_a_hint_names_a_wrong_entry():
    hint = ninefold.hint(UNSOLVABLE, original=PUZZLE)
    assert (hint.kind, hint.step, hint.wrong, hint.removed) == ("mistakes", None, ((0, 4),), ())


def test_minimize_leaves_only_givens_that_are_needed():
    minimal = str(ninefold.minimize(SOLUTION))
    assert ninefold.solve(minimal, unique=True) == SOLUTION
    fewer = [minimal[:cell] + "." + minimal[cell + 1 :] for cell in range(81) if minimal[cell] != "."]
    assert set(ninefold.check_many(fewer)) == {"multiple"}


def test_canon_is_the_same_for_equivalents_alone():
    [form] = {ninefold.canon(puzzle) for puzzle in [*relabelled(PUZZLE, 5), PUZZLE[::-1]]}
    assert str(form) <= PUZZLE
    assert form != ninefold.canon(SPARSE)


@pytest.mark.parametrize("ask", [lambda puzzle: ninefold.rate(puzzle, scale="se"), ninefold.canon])
def test_some_work_is_not_for_every_size(ask):
    with pytest.raises(PuzzleError, match="9x9"):
        ask(ninefold.solve("." * 64))


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"variants": "knight"}, "not one of: x, "),
        ({"box": (1, 9)}, "at least two rows"),
        ({"box": (2, 3)}, "36"),
        ({"box": (-3, 3)}, "box: .* not rows"),
        ({"box": (2**40, 2**40)}, "outside the limits"),
        ({"box": 3}, "box: expected a pair"),
        ({"limit": -1}, "limit: .* not a whole number"),
        ({"limit": 2**64}, "limit: .* not a whole number"),
        ({"threads": 0}, "threads: .* 1 or more"),
        ({"timeout": -1}, "timeout: .* not a number of seconds"),
        ({"timeout": float("nan")}, "timeout: .* not a number of seconds"),
    ],
)
def test_a_bad_option_is_told(option, message):
    with pytest.raises(PuzzleError, match=message):
        ninefold.count(PUZZLE, **option)


@pytest.mark.parametrize("timeout", [None, 0, float("inf"), 1e300])
def test_the_time_limit_can_be_lifted(timeout):
    assert ninefold.count(EMPTY, limit=100_000, timeout=timeout) == 100_000

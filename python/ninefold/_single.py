"""Questions about one puzzle."""

from . import _native, _options
from ._options import Box, Variants
from ._puzzle import Puzzle, PuzzleLike, Solution, parse, solution_of, wrap
from ._results import Count, Explanation, Grade, Hint, count_of, explanation_of, hint_of


def solve(
    puzzle: PuzzleLike, *, unique: bool = False, box: Box = None, variants: Variants = (), timeout: float | None = 60
) -> Solution:
    """The first solution, whether or not there are others.

    Args:
        puzzle: In any form that `Puzzle` takes.
        unique: Whether to refuse a puzzle that has more than one solution.
        box: The rows and columns of a box.
        variants: Further rules, such as "x".
        timeout: The most seconds to spend. None or 0 lifts the limit.

    Raises:
        PuzzleError: The puzzle cannot be read, or has no solution.
        TimeoutError: The time ran out.
    """
    parsed = parse(puzzle, box, variants)
    return solution_of(parsed, *_native.solve(_options.solver(timeout), parsed, unique))


def check(puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), timeout: float | None = 60) -> str:
    """The verdict: "unique", "multiple", "unsolvable", "conflict" (givens clash) or "unknown" (the time ran out).

    The arguments are those of `solve`. Only a puzzle that cannot be read raises `PuzzleError`.
    """
    return _native.check(_options.solver(timeout), parse(puzzle, box, variants))


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
    threads: int | None = None,
) -> Count:
    """The number of solutions, up to `limit`. None or 0 lifts the limit. Givens that clash have no solution.

    A long count uses all cores, or at most `threads`. The other arguments are those of `solve`.
    """
    most = 0 if limit is None else _options.unsigned_64("limit", limit)
    return count_of(*_native.count(_options.solver(timeout, threads), parse(puzzle, box, variants), most))


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Grade:
    """The difficulty on the scale of Sudoku Explainer. Above 11 it may take seconds.

    Raises:
        PuzzleError: It is not a classic 9x9 puzzle with exactly one solution.
        TimeoutError: `timeout` seconds have passed.
    """
    return Grade(*_native.rate(_options.solver(timeout), parse(puzzle)))


def explain(
    puzzle: PuzzleLike, *, order: str = "learner", box: Box = None, variants: Variants = (), timeout: float | None = 60
) -> Explanation:
    """Every step to the solution, as a person would reason. The puzzle must have exactly one.

    If no technique applies the steps end early, and `complete` is false. `order` is "player" for the techniques that
    players use, "learner" for the steps of the rating scale that a learner sees first, or "se" for those behind the
    rating. The other arguments are those of `solve`.
    """
    return explanation_of(*_native.explain(_options.solver(timeout), parse(puzzle, box, variants), order))


def hint(
    position: PuzzleLike,
    *,
    original: PuzzleLike | None = None,
    order: str = "learner",
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> Hint:
    """The next step from a player's position, which is a partly filled grid or pencilmarks.

    With `original`, the puzzle that the player began with, any mistake is found and told first. Without it,
    a wrong entry raises `PuzzleError`. The other arguments are those of `explain`.
    """
    # An iterator could be read only once.
    variants = _options.names(variants)
    start = None if original is None else parse(original, box, variants)
    return hint_of(_native.hint(_options.solver(timeout), parse(position, box, variants), start, order))


def minimize(puzzle: PuzzleLike, *, box: Box = None, variants: Variants = (), timeout: float | None = 60) -> Puzzle:
    """The puzzle without the givens that it does not need, tried in reading order. It must have exactly one solution.

    The arguments are those of `solve`.
    """
    return wrap(_native.minimize(_options.solver(timeout), parse(puzzle, box, variants)))


def canon(puzzle: PuzzleLike) -> Puzzle:
    """The canonical form: of all equivalent grids, the one whose line is smallest.

    Grids are equivalent if swapping digits, rows, columns, bands or stacks, or transposing, turns one into the other.

    Raises:
        PuzzleError: It is not a classic 9x9 grid. It need not have a solution.
    """
    return wrap(_native.canon(parse(puzzle)))

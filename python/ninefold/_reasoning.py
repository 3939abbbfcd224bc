"""Ratings, hints and explanations for one puzzle."""

from typing import Literal, overload

from . import _options, _requests
from ._options import Box, Variants
from ._puzzle import PuzzleLike, row
from ._results import Difficulty, Explanation, Grade, Hint, difficulty_of, explanation_of, grade_of, hint_of
from ._single import about


@overload
def rate(
    puzzle: PuzzleLike, *, scale: Literal["se"] = "se", max: float | None = None, timeout: float | None = None
) -> Grade: ...
@overload
def rate(
    puzzle: PuzzleLike,
    *,
    scale: Literal["player"],
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = None,
) -> Difficulty: ...
def rate(
    puzzle: PuzzleLike,
    *,
    scale: str = "se",
    max: float | None = None,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = None,
) -> Grade | Difficulty:
    """The difficulty on the scale of Sudoku Explainer, or with `scale="player"` for a player, at any size and rules.

    Above 11 it may take seconds. With `max` it stops at the first harder step, and `er` is then infinite.

    Raises:
        PuzzleError: It has not exactly one solution, or on the scale "se" it is not a classic 9x9 puzzle.
        TimeoutError: `timeout` seconds have passed.
    """
    answer = _requests.ask(
        _options.solver(timeout), about("rate", puzzle, box, variants, scale=scale, max=max), "status"
    )
    if answer["status"] != "solved":
        raise _requests.refuse(answer)
    return grade_of(answer) if scale == "se" else difficulty_of(answer)


def explain(
    puzzle: PuzzleLike,
    *,
    order: str = "learner",
    lang: str = "en",
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> Explanation:
    """Every step to the solution, as a person would reason. The puzzle must have exactly one.

    If no technique applies the steps end early, and `complete` is false. `order` is "player" for the techniques that
    players use, "learner" for the steps of the rating scale that a learner sees first, or "se" for those behind the
    rating. `lang` is "en" or "zh". The other arguments are those of `solve`.
    """
    request = about("explain", puzzle, box, variants, order=order, lang=lang)
    return explanation_of(_requests.ask(_options.solver(timeout), request, "steps"))


def hint(
    position: PuzzleLike,
    *,
    original: PuzzleLike | None = None,
    order: str | None = None,
    lang: str = "en",
    nudge: bool = False,
    all: bool = False,
    box: Box = None,
    variants: Variants = (),
    timeout: float | None = 60,
) -> Hint:
    """The next step from a player's position, which is a partly filled grid or pencilmarks.

    With `original`, the puzzle that the player began with, any mistake is found and told first. Without it,
    a wrong entry raises `PuzzleError`. A `nudge` tells only the technique and where to look. `all` gives every step
    of the order "player" that is open. The other arguments are those of `explain`, and so is the usual order.
    """
    request = about("hint", position, box, variants, lang=lang, nudge=bool(nudge), all=bool(all))
    request["original"] = None if original is None else row(original)
    request["order"] = ("player" if all else "learner") if order is None else order
    return hint_of(_requests.ask(_options.solver(timeout), request, "kind"))

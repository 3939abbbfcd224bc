"""Ratings, hints and explanations for one puzzle."""

from typing import Any, Literal, overload

from . import _options, _requests
from ._options import DEFAULT, Box, Seconds, Variants
from ._puzzle import PuzzleLike, row
from ._results import Difficulty, Explanation, Grade, Hint, explanation_of, hint_of, rating_of
from ._single import about


@overload
def rate(
    puzzle: PuzzleLike,
    *,
    scale: Literal["se"] | None = None,
    max: float | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Grade | Any: ...
@overload
def rate(
    puzzle: PuzzleLike,
    *,
    scale: Literal["player"],
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Difficulty: ...
def rate(
    puzzle: PuzzleLike,
    *,
    scale: str | None = None,
    max: float | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Grade | Difficulty:
    """Rates the difficulty of a puzzle.

    A classic 9x9 puzzle gets a `Grade`, with Sudoku Explainer's numbers, and any other gets a `Difficulty`. To choose,
    set `scale` to "se" or "player". A rating above 11 may take seconds to find. With `max`, rating stops at the first
    harder step, and `er` is then infinite.

    Raises:
        PuzzleError: The puzzle does not have exactly one solution, or `scale` is "se" and it is not a classic 9x9.
        TimeoutError: `timeout` seconds have passed.
    """
    answer = _requests.ask(
        _options.solver(timeout), about("rate", puzzle, box, variants, as_read, scale=scale, max=max), "status"
    )
    if answer["status"] != "solved":
        raise _requests.refuse(answer)
    return rating_of(answer)


def explain(
    puzzle: PuzzleLike,
    *,
    order: str | None = None,
    lang: str | None = None,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Explanation:
    """Solves a puzzle step by step, as a person would. The puzzle must have exactly one solution.

    If no technique applies, the steps end early, and `complete` is false. The techniques are those that players use;
    `order="se"` gives the steps behind Sudoku Explainer's rating instead. `lang` is "en" for English or "zh" for
    Chinese. The other arguments are those of `solve`.
    """
    request = about("explain", puzzle, box, variants, as_read, order=order, lang=lang, detail="brief")
    return explanation_of(_requests.ask(_options.solver(timeout), request, "steps"))


def hint(
    position: PuzzleLike,
    *,
    original: PuzzleLike | None = None,
    order: str | None = None,
    lang: str | None = None,
    nudge: bool = False,
    all: bool = False,
    box: Box = None,
    variants: Variants = (),
    as_read: bool = False,
    timeout: Seconds = DEFAULT,
) -> Hint:
    """Gives the next step from a player's position, which is a partly filled grid or pencilmarks.

    Pencilmarks may be a list with the digit or the candidates of each cell. A dict may have them under "pencilmarks",
    and the player's digits under "entries", beside the puzzle and its rules.

    If you give `original`, the puzzle that the player started from, any mistake is pointed out first. Without it, a
    wrong entry raises `PuzzleError`. `nudge` names only the technique and where to look. `all` lists every available
    step. The other arguments are those of `explain`.
    """
    request = about("hint", position, box, variants, as_read, order=order, lang=lang, nudge=bool(nudge), all=bool(all))
    request["original"] = None if original is None else row(original)
    return hint_of(_requests.ask(_options.solver(timeout), request, "kind"))

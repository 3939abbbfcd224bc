"""Making puzzles."""

import secrets
import warnings

from . import _native, _options
from ._errors import PuzzleError
from ._options import Box, Variants
from ._puzzle import Puzzle, wrap


def generate(
    number: int = 1,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    rating: tuple[float, float] | None = None,
    technique: str | None = None,
    symmetry: str = "none",
    givens: tuple[int, int] | None = None,
    size: int | None = None,
    box: Box = None,
    variants: Variants = (),
    time_limit: float | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """A list of new puzzles, each with exactly one solution.

    Args:
        number: How many.
        seed: It gives the same puzzles on any machine, and on the command line. By default, a fresh one.
        difficulty: "easy", "medium", "hard", "expert" or "extreme".
        rating: The lowest and the highest rating, in place of `difficulty`.
        technique: One that the path behind the rating uses, with nothing harder, such as "x-wing".
        symmetry: The pattern of the givens, such as "half-turn".
        givens: The fewest and the most givens.
        size: The number of rows, from 4 to 16. By default, 9.
        box: The rows and columns of a box, which also give the size.
        variants: Further rules: those that `Puzzle` takes, "killer", "jigsaw", "thermo", "arrow", "kropki", "xv",
            "whispers", "renban", "sandwich" and "greater-than".
        time_limit: The seconds for the whole run, or 0 for no limit. By default it ends after a minute with nothing
            new. At the limit there is a warning, and the puzzles found so far are returned.
        threads: The most threads to use. By default, one for each core.

    Raises:
        PuzzleError: No puzzle can be what was asked for.
    """
    if difficulty is not None and rating is not None:
        raise PuzzleError("difficulty and rating cannot be used together")
    request: _native._Request = {
        "seed": secrets.randbits(64) if seed is None else _options.unsigned_64("seed", seed),
        "difficulty": difficulty,
        "rating": None if rating is None else _options.pair("rating", rating),
        "technique": technique,
        "symmetry": symmetry,
        "givens": None if givens is None else _options.whole_pair("givens", givens),
        "size": None if size is None else _options.whole("size", size),
        "box": None if box is None else _options.whole_pair("box", box),
        "variants": _options.names(variants),
        "time_limit": None if time_limit is None else _options.seconds("time_limit", time_limit),
    }
    puzzles, limit = _native.generate(_options.solver(None, threads), _options.whole("number", number), request)
    if limit is not None:
        warnings.warn(f"{limit}; {len(puzzles)} of {number} puzzles were found", stacklevel=2)
    return [wrap(puzzle) for puzzle in puzzles]

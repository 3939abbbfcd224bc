"""A very fast Sudoku solver, which also checks, rates, explains and generates puzzles.

For one puzzle: `solve`, `check`, `count`, `rate`, `hint`, `explain`, `minimize` and `canon`.
For lists, pandas columns and NumPy arrays: `solve_many`, `check_many`, `rate_many` and `canon_many`.
To get puzzles: `read` and `generate`. `Puzzle` lists the forms that a puzzle can be given in.

All work is done without the GIL, and stops on Ctrl-C. Bad input raises `PuzzleError`, a `ValueError`.
"""

from . import _native
from ._batch import canon_many, check_many, rate_many, solve_many
from ._errors import PuzzleError
from ._generate import generate
from ._puzzle import Puzzle, Solution
from ._read import read
from ._results import Candidate, Count, Explanation, Grade, Hint, Step
from ._single import canon, check, count, explain, hint, minimize, rate, solve

__version__: str = _native.VERSION

__all__ = [
    "Candidate",
    "Count",
    "Explanation",
    "Grade",
    "Hint",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Step",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "count",
    "explain",
    "generate",
    "hint",
    "minimize",
    "rate",
    "rate_many",
    "read",
    "solve",
    "solve_many",
]

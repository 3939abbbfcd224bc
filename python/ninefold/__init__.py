"""A very fast Sudoku solver, which also checks, rates, explains and generates puzzles.

For one puzzle: `solve`, `solutions`, `check`, `audit`, `count`, `estimate`, `candidates` and `trace`; `rate`, `hint`
and `explain`; `minimize`, `canon` and `shuffle`.
For lists, pandas columns and NumPy arrays: the functions that end in `_many`, and `booklet`.
To get puzzles: `read` and `generate`. `Puzzle` lists the forms that a puzzle can be given in.

All work is done without the GIL, and stops on Ctrl-C. Bad input raises `PuzzleError`, a `ValueError`.
"""

from . import _native
from ._batch import canon_many, check_many, count_many, explain_many, rate_many, score_many, shuffle_many, solve_many
from ._errors import PuzzleError
from ._making import booklet, canon, generate, minimize, shuffle
from ._puzzle import Puzzle, Solution
from ._read import read
from ._reasoning import explain, hint, rate
from ._requests import call
from ._results import Audit, Candidate, Count, Difficulty, Estimate, Explanation, Grade, Hint, Move, Score, Step, Trace
from ._single import audit, candidates, check, count, estimate, solutions, solve, trace

__version__: str = _native.VERSION

__all__ = [
    "Audit",
    "Candidate",
    "Count",
    "Difficulty",
    "Estimate",
    "Explanation",
    "Grade",
    "Hint",
    "Move",
    "Puzzle",
    "PuzzleError",
    "Score",
    "Solution",
    "Step",
    "Trace",
    "audit",
    "booklet",
    "call",
    "candidates",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "count",
    "count_many",
    "estimate",
    "explain",
    "explain_many",
    "generate",
    "hint",
    "minimize",
    "rate",
    "rate_many",
    "read",
    "score_many",
    "shuffle",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_many",
    "trace",
]

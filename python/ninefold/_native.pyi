import os
from typing import TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

_Bytes: TypeAlias = NDArray[np.uint8]
_Rows: TypeAlias = list[object] | _Bytes
_Candidates: TypeAlias = list[tuple[int, int]]
_GradeFields: TypeAlias = tuple[float, float, float, str, str | None]
_StepFields: TypeAlias = tuple[str, float, str, _Candidates, _Candidates, _Candidates]
_HintFields: TypeAlias = tuple[str, str, _StepFields | None, _Candidates, _Candidates]

@type_check_only
class _Request(TypedDict):
    seed: int
    difficulty: str | None
    rating: tuple[float, float] | None
    technique: str | None
    symmetry: str
    givens: tuple[int, int] | None
    size: int | None
    box: tuple[int, int] | None
    variants: list[str]
    time_limit: float | None

@type_check_only
class _Options(TypedDict):
    format: str
    column: str | None
    symbols: str | None
    ignore_end: bool
    strict: bool

__all__ = [
    "VERSION",
    "Puzzle",
    "Setting",
    "Solver",
    "canon",
    "canon_array",
    "canon_lines",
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
    "solve_array",
    "solve_lines",
    "verdicts",
]

VERSION: str

@final
class Solver:
    def __new__(cls, threads: int, timeout: float) -> Self: ...

@final
class Setting:
    def __new__(cls, box_shape: tuple[int, int] | None, variants: list[str]) -> Self: ...

@final
class Puzzle:
    def __new__(cls, source: str | bytes | list[int] | Puzzle, setting: Setting) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @staticmethod
    def from_json(json: str, symbols: str) -> Puzzle: ...
    def symbols(self) -> str: ...
    def size(self) -> int: ...
    def givens(self) -> bytes: ...
    def to_line(self) -> str: ...
    def to_json(self) -> str: ...
    def to_svg(self, solution: bytes | None) -> str: ...

def solve(solver: Solver, puzzle: Puzzle, unique: bool) -> tuple[str, bytes]: ...
def check(solver: Solver, puzzle: Puzzle) -> str: ...
def count(solver: Solver, puzzle: Puzzle, limit: int) -> tuple[int, bool]: ...
def rate(solver: Solver, puzzle: Puzzle) -> _GradeFields: ...
def explain(solver: Solver, puzzle: Puzzle, order: str) -> tuple[list[_StepFields], bool]: ...
def hint(solver: Solver, position: Puzzle, original: Puzzle | None, order: str) -> _HintFields: ...
def minimize(solver: Solver, puzzle: Puzzle) -> Puzzle: ...
def canon(puzzle: Puzzle) -> Puzzle: ...
def solve_lines(solver: Solver, rows: _Rows, setting: Setting, unique: bool) -> list[str | None]: ...
def solve_array(solver: Solver, rows: _Rows, setting: Setting, unique: bool, out: _Bytes) -> None: ...
def verdicts() -> list[str]: ...
def check_many(solver: Solver, rows: _Rows, setting: Setting) -> bytes: ...
def rate_many(solver: Solver, rows: _Rows, setting: Setting) -> list[_GradeFields | None]: ...
def canon_lines(solver: Solver, rows: _Rows, setting: Setting) -> list[str | None]: ...
def canon_array(solver: Solver, rows: _Rows, setting: Setting, out: _Bytes) -> None: ...
def generate(solver: Solver, number: int, request: _Request) -> tuple[list[Puzzle], str | None]: ...
def read(
    path: str | os.PathLike[str], setting: Setting, options: _Options
) -> tuple[list[Puzzle | None], list[str]]: ...

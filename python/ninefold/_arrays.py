"""Batches that are NumPy arrays of numbers. This module is imported only when one is met."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._errors import PuzzleError

if TYPE_CHECKING:
    from ._native import _GradeFields

_ROWS_IN_CACHE = 2048
_NO_DIGIT = 255

_GRADE = np.dtype([("er", float), ("ep", float), ("ed", float), ("level", "U8"), ("technique", "U24")])
_NO_GRADE = (np.nan, np.nan, np.nan, "", None)


class Array:
    """An array with a puzzle at each first index.

    Attributes:
        rows: Bytes in C order, with a row for each puzzle. An array that is like that already is not copied.
    """

    def __init__(self, array: NDArray[Any]) -> None:
        if array.ndim != 2 and not (array.ndim == 3 and array.shape[1] == array.shape[2]):
            raise PuzzleError(f"an array of puzzles has a shape like (N, 81) or (N, 9, 9), not {array.shape}")
        if array.dtype.kind not in "iuf":
            raise PuzzleError(f"the cells of an array are integers or floats, not {array.dtype}")
        self._shape, self._dtype = array.shape, array.dtype
        self.rows = _as_bytes(array).reshape(len(array), int(np.prod(array.shape[1:])))

    def grids(self, fill: Callable[[NDArray[np.uint8]], None]) -> NDArray[Any]:
        """What `fill` writes into an array like `rows`, in the shape and the type of the puzzles."""
        grids = np.empty_like(self.rows)
        fill(grids)
        return grids.reshape(self._shape).astype(self._dtype, copy=False)

    def words(self, codes: bytes, meanings: list[str]) -> NDArray[np.str_]:
        return np.array(meanings).take(np.frombuffer(codes, np.uint8))

    def grades(self, answers: list[_GradeFields | None]) -> NDArray[np.void]:
        return grades(answers)


def _as_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.dtype == np.uint8:
        return np.ascontiguousarray(array)
    cells = np.empty(array.shape, np.uint8)
    with np.errstate(invalid="ignore"):
        for start in range(0, len(array), _ROWS_IN_CACHE):
            wide, narrow = array[start : start + _ROWS_IN_CACHE], cells[start : start + _ROWS_IN_CACHE]
            narrow[...] = wide
            # Otherwise 257 and 1.5 would pass for 1.
            narrow[narrow != wide] = _NO_DIGIT
    return cells


def grades(rows: list[_GradeFields | None]) -> NDArray[np.void]:
    fields = (row or _NO_GRADE for row in rows)
    return np.array([(er, ep, ed, level, technique or "") for er, ep, ed, level, technique in fields], _GRADE)

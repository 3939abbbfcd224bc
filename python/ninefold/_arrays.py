"""Batches that are NumPy arrays of numbers. This module is imported only when one is met."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import PuzzleError

_ROWS_IN_CACHE = 2048
_NO_DIGIT = 255
_DIGITS = np.array([max(".123456789ABCDEFG".find(chr(code)), 0) for code in range(256)], np.uint8)
_TEXT_TYPES = {"status": "U16", "level": "U8", "technique": "U32"}


def as_array(puzzles: Any) -> NDArray[Any]:
    """A cell that is masked, or missing from a nullable column, is a blank."""
    if isinstance(puzzles, np.ma.MaskedArray):
        return puzzles.filled(0) if puzzles.dtype.kind in "iuf" else np.array(puzzles.tolist(), object)
    types = list(getattr(puzzles, "dtypes", ())) if hasattr(puzzles, "fillna") else []
    if any(hasattr(it, "numpy_dtype") for it in types) and all(it.kind in "iuf" for it in types):
        plain = np.result_type(*(getattr(it, "numpy_dtype", it) for it in types))
        return np.asarray(puzzles.to_numpy(plain, na_value=0))
    return np.asarray(puzzles)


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
        return self.shaped(grids)

    def zeros(self, copies: int) -> NDArray[np.uint8]:
        """An array like `rows`, with this many rows for each."""
        return np.zeros((copies * len(self.rows), self.rows.shape[1]), np.uint8)

    def shaped(self, rows: NDArray[np.uint8]) -> NDArray[Any]:
        """Grids in the shape and the type of the puzzles."""
        return rows.reshape(len(rows), *self._shape[1:]).astype(self._dtype, copy=False)

    def texts(self) -> Sequence[object]:
        """The rows as a request takes them."""
        size = math.isqrt(self.rows.shape[1])
        if size * size != self.rows.shape[1] or not 4 <= size <= 25:
            raise PuzzleError(f"{self.rows.shape[1]} cells, where a puzzle has 81")
        if size > 9:
            return [{"puzzle": rows} for rows in self.rows.reshape(-1, size, size).tolist()]
        symbols = np.where(self.rows > size, ord("!"), self.rows + ord("0")).astype(np.uint8)
        return list(symbols.view(f"S{size * size}").ravel().astype(str).tolist())

    def coded(self, codes: bytes, meanings: list[str]) -> NDArray[np.str_]:
        return np.array(meanings).take(np.frombuffer(codes, np.uint8))

    def words(self, answers: list[str]) -> NDArray[np.str_]:
        return np.array(answers, str)

    def objects(self, answers: list[Any]) -> NDArray[np.object_]:
        return objects(answers)

    def table(self, answers: list[Any], kind: type) -> NDArray[np.void]:
        return table(answers, kind)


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


def objects(answers: list[Any]) -> NDArray[np.object_]:
    return np.fromiter(answers, object, len(answers))


def table(answers: list[Any], kind: type) -> NDArray[np.void]:
    names = [field.name for field in dataclasses.fields(kind)]

    def cell(answer: object, name: str) -> object:
        return getattr(answer, name, None) or ("" if name in _TEXT_TYPES else getattr(answer, name, np.nan))

    rows = [tuple(cell(answer, name) for name in names) for answer in answers]
    return np.array(rows, [(name, _TEXT_TYPES.get(name, float)) for name in names])


def columns(records: list[dict[str, Any]], keys: list[str]) -> dict[str, NDArray[Any]]:
    """An array for each key of generated records. A grid is a row of bytes, and a list of rules stays an object."""
    arrays: dict[str, NDArray[Any]] = {}
    for key in keys:
        values = [record.get(key) for record in records]
        if key in ("puzzle", "solution"):
            symbols = np.array(values, "S")
            arrays[key] = _DIGITS[symbols.view(np.uint8).reshape(len(values), symbols.itemsize if values else 0)]
        elif all(isinstance(value, (str, int, float)) for value in values):
            arrays[key] = np.array(values)
        else:
            arrays[key] = objects(values)
    return arrays

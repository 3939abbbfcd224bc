"""Taking the rows out of a batch, and giving answers back in the same kind of container."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._puzzle import source
from ._results import Grade

if TYPE_CHECKING:
    from ._arrays import Array
    from ._native import _GradeFields


class List:
    """Any iterable of puzzles.

    Attributes:
        rows: What the native module reads, with None for whatever is no puzzle.
    """

    def __init__(self, puzzles: Iterable[object]) -> None:
        self.rows = [puzzle if type(puzzle) is str else _source_or_none(puzzle) for puzzle in puzzles]

    def strings(self, answers: list[Any]) -> Any:
        return answers

    def words(self, codes: bytes, meanings: list[str]) -> Any:
        return self.strings([meanings[code] for code in codes])

    def grades(self, answers: list[_GradeFields | None]) -> Any:
        return [None if fields is None else Grade(*fields) for fields in answers]


class Column(List):
    """A pandas Series."""

    def __init__(self, series: Any) -> None:
        super().__init__(series.tolist())
        self._index = series.index

    def strings(self, answers: list[Any]) -> Any:
        return sys.modules["pandas"].Series(answers, index=self._index)

    def grades(self, answers: list[_GradeFields | None]) -> Any:
        names = [field.name for field in dataclasses.fields(Grade)]
        rows = [fields or [None] * len(names) for fields in answers]
        frame = sys.modules["pandas"].DataFrame(rows, index=self._index, columns=names)
        return frame.astype({"er": float, "ep": float, "ed": float})


class ObjectArray(List):
    """A NumPy array of one dimension, which holds strings or other objects."""

    def strings(self, answers: list[Any]) -> Any:
        return sys.modules["numpy"].array(answers, dtype=object)

    def grades(self, answers: list[_GradeFields | None]) -> Any:
        from . import _arrays

        return _arrays.grades(answers)


def _source_or_none(puzzle: object) -> object:
    try:
        return source(puzzle)
    except (TypeError, ValueError):
        return None


def container_of(puzzles: Any) -> List | Array:
    if isinstance(puzzles, (str, bytes, bytearray, Mapping)):
        raise TypeError(f"expected many puzzles, not one {type(puzzles).__name__}")
    # Whoever has a Series has imported pandas.
    if isinstance(puzzles, getattr(sys.modules.get("pandas"), "Series", ())):
        return Column(puzzles)
    if not hasattr(puzzles, "__array__"):
        return List(puzzles)

    import numpy as np

    from ._arrays import Array

    array = np.asarray(puzzles)
    return ObjectArray(array.tolist()) if array.ndim == 1 and array.dtype.kind in "OSTU" else Array(array)

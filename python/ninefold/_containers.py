"""Taking the rows out of a batch, and giving answers back in the same kind of container."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ._puzzle import row, source

if TYPE_CHECKING:
    from ._arrays import Array

_Form = TypeVar("_Form")


class List:
    """A list of puzzles."""

    def __init__(self, puzzles: Any) -> None:
        self._puzzles = puzzles

    def __len__(self) -> int:
        return len(self._puzzles)

    def _rows(self) -> Any:
        return self._puzzles

    def sources(self) -> list[object]:
        """What the native module reads, with None for whatever is no puzzle."""
        return [puzzle if type(puzzle) is str else _or_none(source, puzzle) for puzzle in self._rows()]

    def texts(self) -> Sequence[object]:
        """The same for a request."""
        return [it if type(it) is str and it.isascii() else _or_none(row, it) for it in self._rows()]

    def part(self, start: int, stop: int) -> List:
        return List(self._puzzles[start:stop])

    def joined(self, parts: list[Any]) -> Any:
        """One answer, from the `objects` of each `part`."""
        return self.objects([answer for part in parts for answer in part])

    def objects(self, answers: list[Any], copies: int = 1) -> Any:
        """The answers, of which each row has `copies`."""
        return answers

    def words(self, answers: list[str]) -> Any:
        return self.objects(answers)

    def coded(self, codes: bytes, meanings: list[str]) -> Any:
        return self.words([meanings[code] for code in codes])

    def table(self, answers: list[Any], kind: type) -> Any:
        """Each answer is a dataclass of this kind, or None."""
        return answers


class Column(List):
    """A pandas Series."""

    def _rows(self) -> Any:
        return self._puzzles.tolist()

    def part(self, start: int, stop: int) -> List:
        return Column(self._puzzles.iloc[start:stop])

    def joined(self, parts: list[Any]) -> Any:
        return sys.modules["pandas"].concat(parts)

    def objects(self, answers: list[Any], copies: int = 1) -> Any:
        index = self._puzzles.index
        return sys.modules["pandas"].Series(answers, index=index if copies == 1 else index.repeat(copies))

    def table(self, answers: list[Any], kind: type) -> Any:
        fields = dataclasses.fields(kind)
        rows = [[getattr(answer, field.name, None) for field in fields] for answer in answers]
        frame = sys.modules["pandas"].DataFrame(
            rows, index=self._puzzles.index, columns=[field.name for field in fields]
        )
        return frame.astype({field.name: float for field in fields if field.type == "float"})


class ObjectArray(List):
    """A NumPy array of one dimension, which holds strings or other objects."""

    def objects(self, answers: list[Any], copies: int = 1) -> Any:
        from . import _arrays

        return _arrays.objects(answers)

    def table(self, answers: list[Any], kind: type) -> Any:
        from . import _arrays

        return _arrays.table(answers, kind)


def _or_none(convert: Callable[[object], _Form], puzzle: object) -> _Form | None:
    try:
        return convert(puzzle)
    except (TypeError, ValueError):
        return None


def container_of(puzzles: Any) -> List | Array:
    if isinstance(puzzles, (str, bytes, bytearray, Mapping)):
        raise TypeError(f"expected many puzzles, not one {type(puzzles).__name__}")
    # Whoever has a Series has imported pandas.
    if isinstance(puzzles, getattr(sys.modules.get("pandas"), "Series", ())):
        return Column(puzzles)
    if not hasattr(puzzles, "__array__"):
        return List(list(puzzles))

    from ._arrays import Array, as_array

    array = as_array(puzzles)
    return ObjectArray(array.tolist()) if array.ndim == 1 and array.dtype.kind in "OSTU" else Array(array)


def rows_of(puzzles: Any) -> list[object]:
    return list(container_of(puzzles).texts())

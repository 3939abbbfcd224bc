"""Requests to the library's one call. Its replies are the JSON of the command line."""

from __future__ import annotations

import inspect
import json
import math
import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from . import _native, _options
from ._errors import PuzzleError

Json: TypeAlias = dict[str, Any]


def _plain(value: Any) -> object:
    """A record's other keys may hold anything, such as a date."""
    if isinstance(value, (set, frozenset)):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


to_json = json.JSONEncoder(default=_plain, separators=(",", ":")).encode


_NO_DIGIT = re.compile(r"(?<=[\[,])(true|false|NaN|-?Infinity)(?=[\],])")


def _check_cells(cells: str) -> None:
    """In a file, NaN is how pandas writes a blank. In a program's list it is a slip, such as a failed conversion."""
    if found := _NO_DIGIT.search(cells):
        raise PuzzleError(f"a cell is {json.loads(found[0])}, where a digit is expected, or 0 for a blank")


def text_of(puzzle: Any) -> str | bytes | tuple[str]:
    """A puzzle in a form that the library's reader takes. Numbers become a record, in a tuple."""
    if isinstance(puzzle, str):
        # A lone surrogate has no UTF-8, and must reach the reader as something that it refuses.
        return puzzle if puzzle.isascii() else puzzle.encode(errors="surrogatepass")
    if isinstance(puzzle, (bytes, bytearray)):
        return bytes(puzzle)
    if isinstance(puzzle, Mapping):
        if not isinstance(puzzle.get("puzzle"), str):
            _check_cells(to_json(puzzle.get("puzzle")))
        # JSON has no NaN, which is how pandas leaves a value out.
        return to_json({key: it for key, it in puzzle.items() if not (isinstance(it, float) and math.isnan(it))})
    items = puzzle.tolist() if hasattr(puzzle, "tolist") else puzzle
    if not isinstance(items, Sequence):
        raise TypeError(f"a puzzle is text, a list, an array or a dict, not {type(puzzle).__name__}")
    items = [item.tolist() if hasattr(item, "tolist") else item for item in items]
    if all(isinstance(item, str) for item in items):
        return text_of("".join(items) if all(len(item) == 1 for item in items) else "\n".join(items))
    if all(isinstance(item, (list, tuple)) and all(isinstance(cell, str) for cell in item) for item in items):
        return text_of("\n".join(map(" ".join, items)))
    record = to_json({"puzzle": items})
    _check_cells(record)
    return (record,)


def send(solver: _native.Solver, request: Json, *, is_quick: bool = False) -> Json:
    reply: Json = json.loads(reply_to(solver, request, is_quick=is_quick))
    return reply


def reply_to(solver: _native.Solver, request: Json, *, is_quick: bool = False) -> str:
    return _native.call(solver, to_json({key: _options.finite(value) for key, value in request.items()}), is_quick)


def warn(reply: Json) -> Json:
    for message in reply["messages"]:
        warnings.warn(message, stacklevel=_depth_of_caller())
    return reply


def _depth_of_caller() -> int:
    frames = inspect.stack(0)[1:]
    return 1 + sum(Path(frame.filename).parent == Path(__file__).parent for frame in frames)


def refuse(answer: Json) -> Exception:
    if answer["status"] == "unknown":
        return TimeoutError(answer["message"])
    return PuzzleError(answer["message"].replace("`input_symbols", "`symbols"), answer["status"])


def ask(solver: _native.Solver, request: Json, needed: str, *, is_quick: bool = True) -> Json:
    """The answer about one puzzle, if it has the key that is `needed`. A new puzzle is its own answer."""
    [record] = warn(send(solver, request, is_quick=is_quick))["records"]
    answer: Json = record.get("result", record)
    if needed not in answer:
        raise refuse(answer)
    return answer


def call(command: str | Mapping[str, Any], **options: Any) -> Json:
    """Runs any command of the command line, and returns its JSON. `docs/requests.md` has the options and the reply.

    Args:
        command: The command's name, or a whole request as a dict.
        **options: Further keys of the request.

    Raises:
        PuzzleError: The request is invalid. A puzzle that fails raises nothing: its record gives the cause.
    """
    request = {**command, **options} if isinstance(command, Mapping) else options | {"command": command}
    return send(_options.solver(), request)

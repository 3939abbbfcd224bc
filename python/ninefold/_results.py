"""The types of the results, each made from the `result` of the command line's JSON."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass, field
from typing import NamedTuple, final

from ._requests import Json

_SCORES = ("right_cells", "right_blanks", "blanks")


@final
class Count(int):
    """A number of solutions. It prints as `6`, or as `1000+` if counting stopped at the limit.

    Attributes:
        complete: False if the limit was reached, so that there may be more.
    """

    complete: bool = True

    def __repr__(self) -> str:
        return f"{self:d}{'' if self.complete else '+'}"


@dataclass(frozen=True, slots=True)
class Grade:
    """How hard a puzzle is, on the scale of Sudoku Explainer. It prints as `7.2/1.2/1.2`.

    Attributes:
        er: The rating of the hardest step, and so of the puzzle. If that is above `max`, this is infinite and the other
            fields are empty.
        ep: The rating of the hardest step up to the first placement.
        ed: The rating of the first step.
        level: "easy", "medium", "hard", "expert" or "extreme". It is found with players' techniques, and not from the
            ratings.
        technique: The technique of the step with the highest rating, such as "x-wing". A full grid has none.
        effort: A whole number that grows with the time that a person takes; below 100 for a beginner's puzzle.
    """

    er: float
    ep: float
    ed: float
    level: str
    technique: str | None
    effort: float

    def __str__(self) -> str:
        return f"{self.er}/{self.ep}/{self.ed}"


@dataclass(frozen=True, slots=True)
class Difficulty:
    """How hard a puzzle of any size and rules is for a player.

    Attributes:
        level: "easy", "medium", "hard", "expert" or "extreme".
        technique: The hardest technique that the puzzle needs, such as "w-wing". A full grid has none.
        effort: A whole number that grows with the time that a person takes; below 100 for a beginner's puzzle.
    """

    level: str
    technique: str | None
    effort: float


@dataclass(frozen=True, slots=True)
class Audit:
    """A verdict with its reasons. Cells count from 0 in reading order.

    Attributes:
        status: The verdict, as `check` gives it.
        message: Why the verdict is not "unique", or an empty string.
        solution: The solution, if there is exactly one.
        clashing: The givens that clash.
        suspects: The givens whose removal alone makes the puzzle solvable.
        differences: The cells in which two of several solutions differ.
        redundant: With `minimal`, the givens of which any one could be removed.
        typos: The changes of one given that would leave exactly one solution, each as a cell and its new digit.
        contradicting: Givens that have no solution together with `contradicting_clues`, even without the rest of the
            puzzle.
        suspect_clues: The clues whose removal alone makes the puzzle solvable, as in a record's `constraints`.
        contradicting_clues: The clues that go with `contradicting`.
        redundant_clues: With `minimal`, the clues of which any one could be removed.
        cut_short: Whether the search for such reasons reached its limit, and so may have missed some.
        right_cells: If a `solution` was claimed, how many cells it has right, givens included.
        right_blanks: If a `solution` was claimed, how many of the puzzle's blank cells it has right.
        blanks: If a `solution` was claimed, how many cells the puzzle leaves blank.
    """

    status: str
    message: str
    solution: str | None
    clashing: tuple[int, ...]
    suspects: tuple[int, ...]
    differences: tuple[int, ...]
    redundant: tuple[int, ...]
    typos: tuple[Candidate, ...] = ()
    contradicting: tuple[int, ...] = ()
    # These hold dictionaries, which have no hash.
    suspect_clues: tuple[Json, ...] = field(default=(), hash=False)
    contradicting_clues: tuple[Json, ...] = field(default=(), hash=False)
    redundant_clues: tuple[Json, ...] = field(default=(), hash=False)
    cut_short: bool = False
    right_cells: int | None = None
    right_blanks: int | None = None
    blanks: int | None = None


@dataclass(frozen=True, slots=True)
class Score:
    """How much of a claimed solution is right. The numbers are None if there is no single solution to compare with.

    Attributes:
        status: The verdict, as `check` gives it.
        right_cells: How many cells the claimed solution has right, givens included.
        right_blanks: How many of the puzzle's blank cells it has right.
        blanks: How many cells the puzzle leaves blank.
    """

    status: str
    right_cells: int | None
    right_blanks: int | None
    blanks: int | None


class Estimate(NamedTuple):
    """An estimate of the number of solutions, and its standard error."""

    estimate: float
    error: float


class Move(NamedTuple):
    """One move of a search: "place" or "undo" a digit in a cell, or "solution", which has no cell or digit."""

    move: str
    depth: int
    cell: int | None
    digit: int | None


@dataclass(frozen=True, slots=True)
class Trace:
    """The moves and totals of a textbook search. The totals never change between releases.

    Attributes:
        status: "solved", "unsolvable", "conflict", or "unknown" if a limit stopped it.
        placements: How many digits the search placed.
        undos: How many digits it took back.
        depth: The most digits that it had placed at one time, not counting givens.
        count: How many solutions it found.
        complete: Whether it tried everything.
        moves: Every move in order, unless only the totals were asked for.
    """

    status: str
    placements: int
    undos: int
    depth: int
    count: int
    complete: bool
    moves: tuple[Move, ...]


class Candidate(NamedTuple):
    """A digit in a cell. Cells count from 0 in reading order."""

    cell: int
    digit: int


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction. It prints as its text.

    Attributes:
        technique: How it was found, such as "hidden-single".
        rating: How hard it is.
        text: A few sentences: the pattern, why it holds, and what follows.
        placements: The digits that it places.
        removals: The candidates that it removes.
        evidence: The candidates that make the pattern or lie on the chains.
    """

    technique: str
    rating: float
    text: str
    placements: tuple[Candidate, ...]
    removals: tuple[Candidate, ...]
    evidence: tuple[Candidate, ...]

    def to_dict(self) -> Json:
        """Its fields as plain values, as in the command line's JSON, where the evidence is `candidates`."""
        return {
            "technique": self.technique,
            "rating": self.rating,
            "text": self.text,
            "placements": _dicts(self.placements),
            "removals": _dicts(self.removals),
            "candidates": _dicts(self.evidence),
        }

    def __str__(self) -> str:
        return self.text


@final
class Explanation(list[Step]):
    """The steps from a puzzle towards its solution, as a list. It prints as their texts, numbered.

    Attributes:
        complete: False if the techniques ran out before the grid was full.
    """

    complete: bool = True

    def to_dict(self) -> Json:
        """`complete`, and the `steps` as dicts."""
        return {"complete": self.complete, "steps": [step.to_dict() for step in self]}

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self, 1))


@dataclass(frozen=True, slots=True)
class Hint:
    """A hint for a player's position. It prints as its text.

    Attributes:
        kind: "step", "nudge", "mistakes" or "finished". If no technique helps, the step's technique is "revealed".
        text: What to tell the player.
        step: The next step, if that is the kind.
        wrong: Entries that are not in the solution.
        removed: Digits of the solution that are missing from their cell's pencilmarks.
        steps: The steps that the text describes: those up to the next placement, or with `all` every available step.
        pencilmarks: For each cell, its candidates before the first step. A filled cell has none.
    """

    kind: str
    text: str
    step: Step | None
    wrong: tuple[Candidate, ...]
    removed: tuple[Candidate, ...]
    steps: tuple[Step, ...] = ()
    pencilmarks: tuple[tuple[int, ...], ...] = ()

    def to_dict(self) -> Json:
        """Its fields as plain values, except `step`, which is the first of `steps`."""
        return {
            "kind": self.kind,
            "text": self.text,
            "steps": [step.to_dict() for step in self.steps],
            "wrong": _dicts(self.wrong),
            "removed": _dicts(self.removed),
            "pencilmarks": [list(digits) for digits in self.pencilmarks],
        }

    def __str__(self) -> str:
        return self.text


# There are few different ones, and to look one up is quicker than to make it.
_candidate = functools.cache(Candidate)


def _candidates(items: list[Json]) -> tuple[Candidate, ...]:
    return tuple([_candidate(item["cell"], item["digit"]) for item in items])


def _dicts(candidates: tuple[Candidate, ...]) -> list[Json]:
    return [{"cell": cell, "digit": digit} for cell, digit in candidates]


def count_of(line: str) -> Count:
    count = Count(line.removesuffix("+"))
    count.complete = not line.endswith("+")
    return count


def rating_of(answer: Json) -> Grade | Difficulty:
    if "above" in answer:
        return Grade(math.inf, math.nan, math.nan, "", None, math.nan)
    if "er" in answer:
        return Grade(answer["er"], answer["ep"], answer["ed"], answer["level"], answer["technique"], answer["effort"])
    return Difficulty(answer["level"], answer["technique"], answer["effort"])


def audit_of(answer: Json) -> Audit:
    keys = ["clashing", "suspects", "differences", "redundant", "contradicting"]
    keys += ["suspect_clues", "contradicting_clues", "redundant_clues"]
    fields: Json = {key: tuple(answer.get(key, ())) for key in keys} | {key: answer.get(key) for key in _SCORES}
    return Audit(
        answer["status"],
        answer.get("message", ""),
        answer.get("solution"),
        typos=tuple(Candidate(typo["cell"], typo["digit"]) for typo in answer.get("typos", ())),
        cut_short=answer.get("cut_short", False),
        **fields,
    )


def score_of(answer: Json) -> Score:
    return Score(answer["status"], *map(answer.get, _SCORES))


def trace_of(answer: Json) -> Trace:
    moves = tuple(Move(it["move"], it["depth"], it.get("cell"), it.get("digit")) for it in answer.get("steps", ()))
    depth = answer.get("depth", max((move.depth + 1 for move in moves if move.move == "place"), default=0))
    return Trace(
        answer["status"], answer["placements"], answer["undos"], depth, answer["count"], answer["complete"], moves
    )


def _step_of(step: Json) -> Step:
    placements, removals = _candidates(step["placements"]), _candidates(step["removals"])
    return Step(step["technique"], step["rating"], step["text"], placements, removals, _candidates(step["candidates"]))


def explanation_of(answer: Json) -> Explanation:
    explanation = Explanation(map(_step_of, answer["steps"]))
    explanation.complete = answer["status"] == "solved"
    return explanation


def hint_of(answer: Json) -> Hint:
    steps = tuple(map(_step_of, answer["steps"]))
    wrong, removed = _candidates(answer.get("wrong", [])), _candidates(answer.get("removed", []))
    pencilmarks = tuple(map(tuple, answer.get("pencilmarks", ())))
    return Hint(answer["kind"], answer["text"], steps[0] if steps else None, wrong, removed, steps, pencilmarks)

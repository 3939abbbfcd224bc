"""What `count`, `rate`, `explain` and `hint` return."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, final

if TYPE_CHECKING:
    from ._native import _HintFields, _StepFields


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
        er: The rating of the hardest step, and so of the puzzle.
        ep: The rating of the hardest step up to the first placement.
        ed: The rating of the first step.
        level: "easy", "medium", "hard", "expert" or "extreme".
        technique: That of the hardest step, such as "x-wing". A full grid has none.
    """

    er: float
    ep: float
    ed: float
    level: str
    technique: str | None

    def __str__(self) -> str:
        return f"{self.er}/{self.ep}/{self.ed}"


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

    def __str__(self) -> str:
        return self.text


@final
class Explanation(list[Step]):
    """The steps from a puzzle towards its solution, as a list. It prints as their texts, numbered.

    Attributes:
        complete: False if the techniques ran out before the grid was full.
    """

    complete: bool = True

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self, 1))


@dataclass(frozen=True, slots=True)
class Hint:
    """The answer to a player's position. It prints as its text.

    Attributes:
        kind: "step", "mistakes", "finished", or "stuck" if the position is right but no technique applies.
        text: What to tell the player.
        step: The next step, if that is the kind. For a position without pencilmarks, the text may go on to a placement.
        wrong: Entries that are not in the solution.
        removed: Digits of the solution that are missing from their cell's pencilmarks.
    """

    kind: str
    text: str
    step: Step | None
    wrong: tuple[Candidate, ...]
    removed: tuple[Candidate, ...]

    def __str__(self) -> str:
        return self.text


def _candidates(pairs: list[tuple[int, int]]) -> tuple[Candidate, ...]:
    return tuple(map(Candidate._make, pairs))


def count_of(solutions: int, complete: bool) -> Count:
    count = Count(solutions)
    count.complete = complete
    return count


def step_of(fields: _StepFields) -> Step:
    technique, rating, text, placements, removals, evidence = fields
    return Step(technique, rating, text, _candidates(placements), _candidates(removals), _candidates(evidence))


def explanation_of(steps: list[_StepFields], complete: bool) -> Explanation:
    explanation = Explanation(map(step_of, steps))
    explanation.complete = complete
    return explanation


def hint_of(fields: _HintFields) -> Hint:
    kind, text, step, wrong, removed = fields
    return Hint(kind, text, None if step is None else step_of(step), _candidates(wrong), _candidates(removed))

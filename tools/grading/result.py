"""What came of one submission."""

from dataclasses import dataclass, field

from grading.process import Ending


@dataclass(frozen=True)
class Mistake:
    name: str
    advice: str


@dataclass(frozen=True)
class Case:
    number: int  # from 0
    given: str
    expected: str
    actual: str
    passed: bool
    resembles: frozenset[str]  # the known mistakes that give this output
    ending: Ending | None  # if the function did not return


@dataclass(frozen=True)
class Result:
    cases: list[Case] = field(default_factory=list)
    mistake: Mistake | None = None
    obstacle: str = ""  # why no case was run, in a word or two
    messages: str = ""  # the compiler's

    @property
    def passed(self) -> int:
        return sum(case.passed for case in self.cases)

    @property
    def first_failure(self) -> Case | None:
        return next((case for case in self.cases if not case.passed), None)

    @property
    def first_accident(self) -> Case | None:
        return next((case for case in self.cases if case.ending), None)

    @property
    def verdict(self) -> str:
        if self.obstacle:
            return self.obstacle
        if self.first_accident and self.first_accident.ending:
            return self.first_accident.ending.kind
        if self.mistake:
            return self.mistake.name
        return "wrong" if self.first_failure else "right"


def recognise(cases: list[Case], mistakes: list[Mistake]) -> Mistake | None:
    """The mistake that best explains both the wrong answers and the right ones. It need not explain
    every one, since a wrong formula can magnify rounding."""
    wrong = [case for case in cases if not case.passed and not case.ending]
    right = [case for case in cases if case.passed]

    def fit(mistake: Mistake) -> float:
        groups = (group for group in (wrong, right) if group)
        return min(sum(mistake.name in c.resembles for c in group) / len(group) for group in groups)

    if not wrong or not mistakes:
        return None
    best = max(mistakes, key=fit)
    return best if fit(best) >= 0.9 else None

"""Checks your solution to an exercise. Without a name, lists the exercises."""

import argparse
import os
import sys
import tempfile
import textwrap
from pathlib import Path

from grading.catalog import ROOT, GradingError, all_exercises, find_exercise
from grading.judge import Attempt, Judge
from grading.process import Ending
from grading.result import Case
from grading.toolchain import Toolchain

MOST_PRINTED_LINES = 12


def short(path: Path) -> str:
    """From the current folder, if it lies there."""
    inside = path.absolute().is_relative_to(Path.cwd())
    return os.path.relpath(path) if inside else str(path)


def list_exercises() -> None:
    for exercise in all_exercises():
        print(f"{exercise.name:24}{exercise.summary}")
    print("\nWrite your function in examples/exercises/NAME/NAME.c, then run: ./dev grade NAME")


def show(title: str, text: str) -> None:
    print(f"  {title}\n{textwrap.indent(text.rstrip(), '    ')}")


def report_case(attempt: Attempt, case: Case) -> None:
    show("Given", case.given)
    show("Expected", case.expected)
    if case.ending:
        print(f"  Your function {case.ending.story}.")
    else:
        show("Yours", case.actual)
    printed = [line[:200] for line in attempt.printed_in(case).splitlines()]
    if printed:
        more = ["..."] if len(printed) > MOST_PRINTED_LINES else []
        show("It printed", "\n".join(printed[:MOST_PRINTED_LINES] + more))


def report_cases(attempt: Attempt) -> None:
    result, name = attempt.result, attempt.judge.exercise.name
    failure, accident = result.first_failure, result.first_accident
    if not failure:
        print(f"{name}: all {len(result.cases)} cases pass.")
        return
    print(f"{name}: {result.passed} of {len(result.cases)} cases pass.")
    print(f"\nThe simplest that fails is case {failure.number + 1}:")
    report_case(attempt, failure)
    if accident and accident is not failure:
        print(f"\nAlso, in case {accident.number + 1}:")
        report_case(attempt, accident)
    if result.mistake:
        print(f"\nThis looks like a known mistake: {result.mistake.name}.")
        print(textwrap.fill(result.mistake.advice, 80, initial_indent="  ", subsequent_indent="  "))
    print()


def report_picture(attempt: Attempt, picture: Path) -> bool:
    """Returns whether the student's picture could be drawn."""
    outcome = attempt.draw(picture)
    if isinstance(outcome, Ending):
        print(f"Your picture is missing, because your function {outcome.story}.")
        print(f"The right one is in {short(picture)}")
        return False
    differ = {0: "No pixel differs", 1: "1 pixel differs"}.get(outcome, f"{outcome} pixels differ")
    print(f"{differ} from the right picture: {short(picture)}")
    return True


def grade(options: argparse.Namespace, scratch: Path) -> bool:
    exercise = find_exercise(options.name)
    source = options.file or exercise.starter
    if not source.is_file():
        raise GradingError(f"there is no file '{source}'")
    judge = Judge(exercise, Toolchain(options.build), options.seed, scratch)
    (scratch / "attempt").mkdir()
    attempt = Attempt(judge, source, scratch / "attempt")

    if attempt.result.messages:
        print(
            attempt.result.messages.replace(str(source.absolute()), short(source)).rstrip() + "\n"
        )
    if attempt.result.obstacle:
        print(f"{exercise.name}: {short(source)} cannot be run ({attempt.result.obstacle}).")
        return False
    report_cases(attempt)
    picture = options.picture or options.build / "grades" / f"{exercise.name}.png"
    return report_picture(attempt, picture) and not attempt.result.first_failure


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev grade", description=__doc__)
    parser.add_argument("name", nargs="?", help="an exercise, or the path of its folder")
    parser.add_argument("file", nargs="?", type=Path, help="your solution, if not in the starter")
    parser.add_argument("--seed", type=int, default=1, help="another number gives other cases")
    parser.add_argument("--picture", type=Path, help="where to save it: build/grades/NAME.png")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help=argparse.SUPPRESS)
    options = parser.parse_intermixed_args()
    if options.name is None:
        list_exercises()
        return 0
    try:
        with tempfile.TemporaryDirectory(prefix="velo-grade-") as scratch:
            return 0 if grade(options, Path(scratch)) else 1
    except (GradingError, OSError) as error:
        print(f"grade: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())

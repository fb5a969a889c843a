"""Takes submissions through the steps of examples/exercises/grader/steps.h."""

import shutil
import subprocess
from pathlib import Path

from grading.catalog import Exercise, GradingError
from grading.process import Ending, run_limited, run_logged
from grading.result import Case, Mistake, Result, recognise
from grading.toolchain import BuildError, Toolchain, defines

# After this many cases in a row that never end, the rest count as the same, untried.
MOST_LOOPS = 3


class Judge:
    """An exercise's checker, linked with the right answer. It works in `folder`."""

    def __init__(self, exercise: Exercise, tools: Toolchain, seed: int, folder: Path) -> None:
        self.exercise, self.tools, self.folder = exercise, tools, folder
        self.checker, self.program = folder / "check.o", folder / "judge"
        try:
            self._build()
        except BuildError as error:
            raise GradingError(f"the checker of {exercise.name} does not build:\n{error}") from None

        (self.function, count, size), *mistakes = self.ask(folder, "describe")
        self.case_count, self.output_size = int(count), int(size)
        self.mistakes = [Mistake(*fields) for fields in mistakes]
        self.choose_cases(seed)

    def choose_cases(self, seed: int) -> None:
        self.ask(self.folder, "cases", str(seed % 2**64))

    def _build(self) -> None:
        self.tools.compile(self.exercise.checker, self.checker)
        answer = self.exercise.answer
        if answer and answer.suffix == ".c":
            self.tools.compile(answer, self.folder / "answer.o")
            answer = self.folder / "answer.o"
        self.tools.link([self.checker, answer] if answer else [self.checker], self.program)

    def ask(self, folder: Path, *words: str) -> list[list[str]]:
        """Runs a step, and splits what it prints into records and fields."""
        done = subprocess.run([self.program, *words], cwd=folder, capture_output=True, check=False)
        if done.returncode != 0:
            said = done.stderr.decode("utf-8", "replace").strip() or Ending(done.returncode).story
            raise GradingError(f"the checker of {self.exercise.name} failed to {words[0]}: {said}")
        records = done.stdout.decode("utf-8", "replace").split("\x1e")
        return [record.split("\x1f") for record in records if record]


class Attempt:
    """One student's file, linked in place of the right answer. It works in `folder`."""

    def __init__(self, judge: Judge, source: Path, folder: Path) -> None:
        self.judge, self.folder, self.program = judge, folder, folder / "theirs"
        self.result = self._grade(source)

    def _grade(self, source: Path) -> Result:
        judge, compiled = self.judge, self.folder / "theirs.o"
        try:
            warnings = judge.tools.compile(source, compiled)
            # Or else the library's function would answer, and earn full marks.
            if not defines(compiled, judge.function):
                advice = f"The file must define {judge.function}, by that name and not as static."
                return Result(obstacle="no function", messages=advice)
            judge.tools.link([compiled, judge.checker], self.program)
        except BuildError as error:
            return Result(obstacle="compile error", messages=str(error))
        cases = self.run_cases()
        return Result(cases, recognise(cases, judge.mistakes), messages=warnings)

    def _answer_from(self, first: int) -> tuple[list[bytes], Ending]:
        """The outputs up to the end, or to the first case in which the function did not return."""
        size, count = self.judge.output_size, self.judge.case_count - first
        file = self.folder / "outputs"
        file.write_bytes(b"")
        shutil.copy(self.judge.folder / "inputs", self.folder)
        ending = run_limited([self.program, "answer", str(first), str(count)], self.folder)
        data = file.read_bytes()
        return [
            data[i * size : (i + 1) * size] for i in range(min(count, len(data) // size))
        ], ending

    def _answer_all(self) -> list[bytes | Ending]:
        answers: list[bytes | Ending] = []
        while len(answers) < self.judge.case_count:
            outputs, ending = self._answer_from(len(answers))
            answers += [*outputs, ending]
            loops = sum(isinstance(a, Ending) and a.endless for a in answers[-MOST_LOOPS:])
            if loops == MOST_LOOPS or ending.waited_out:
                answers += [ending] * self.judge.case_count
        return answers[: self.judge.case_count]

    def run_cases(self) -> list[Case]:
        answers = self._answer_all()
        blank = bytes(self.judge.output_size)
        outputs = b"".join(answer if isinstance(answer, bytes) else blank for answer in answers)
        (self.folder / "outputs").write_bytes(outputs)
        cases = []
        for number, fields in enumerate(self.judge.ask(self.folder, "judge")):
            given, expected, actual, verdict, *resembles = fields
            answer = answers[number]
            ending = answer if isinstance(answer, Ending) else None
            passed = verdict == "right" and not ending
            cases.append(
                Case(number, given, expected, actual, passed, frozenset(resembles), ending)
            )
        return cases

    def printed_in(self, case: Case) -> str:
        """Runs one case again, for what the student's code prints."""
        if case.ending and case.ending.waited_out:
            return ""
        words = [str(self.program), "answer", str(case.number), "1"]
        return run_logged(words, self.folder, self.folder / "printed")[1]

    def draw(self, picture: Path) -> int | Ending:
        """Saves the comparison. Returns how many pixels differ, or why theirs was not drawn."""
        theirs = self.folder / "theirs.png"
        loops = (case.ending for case in self.result.cases if case.ending and case.ending.endless)
        ending = next(loops, None) or run_limited([self.program, "draw", "theirs"], self.folder)
        self.judge.ask(self.folder, "draw", "right")
        excuse = [] if theirs.is_file() else [f"No picture: {ending.kind}"]
        said = self.judge.ask(self.folder, "compare", *excuse)
        picture.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.folder / "comparison.png", picture)
        return ending if excuse else int(said[0][0])

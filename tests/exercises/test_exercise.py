"""Grades the starter, a solution and the planted mistakes of the exercise named by $EXERCISE."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from grading.catalog import find_exercise
from grading.judge import Attempt, Judge
from grading.toolchain import Toolchain

EXERCISE = find_exercise(os.environ["EXERCISE"])
SUBMISSIONS = Path(__file__).resolve().parent / EXERCISE.name

# Of the picture's 97,200. Rounding may move an edge across a few.
FEW_PIXELS = 100


def is_edited(file: Path) -> bool:
    """Whether git knows that the file differs from the last commit."""
    ask = ["git", "-C", str(file.parent), "diff", "--quiet", "HEAD", "--", file.name]
    try:
        return subprocess.run(ask, capture_output=True, check=False).returncode == 1
    except FileNotFoundError:
        return False


class ExerciseTest(unittest.TestCase):
    judge: Judge

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        tools = Toolchain(Path(os.environ["VELO_BUILD"]))
        cls.judge = Judge(EXERCISE, tools, 1, Path(scratch.name))

    def attempt(self, source: Path) -> Attempt:
        return Attempt(self.judge, source, Path(tempfile.mkdtemp(dir=self.judge.folder)))

    def differing_pixels(self, attempt: Attempt) -> int:
        outcome = attempt.draw(attempt.folder / "picture.png")
        assert isinstance(outcome, int), f"in the picture, the function {outcome.story}"
        return outcome

    def test_the_untouched_starter_fails(self) -> None:
        if is_edited(EXERCISE.starter):
            self.skipTest(f"{EXERCISE.starter} has been edited, so it is no longer the starter")
        excuse = f"if you have worked on {EXERCISE.starter}, this failure is no fault of velo's"
        attempt = self.attempt(EXERCISE.starter)
        self.assertEqual((attempt.result.verdict, attempt.result.messages), ("wrong", ""), excuse)
        self.assertGreater(self.differing_pixels(attempt), FEW_PIXELS, excuse)

    def test_an_independent_solution_passes_with_any_seed(self) -> None:
        attempt = self.attempt(SUBMISSIONS / "solution.c")
        self.assertEqual(attempt.result.verdict, "right", attempt.result.first_failure)
        self.assertLessEqual(self.differing_pixels(attempt), FEW_PIXELS)
        self.addCleanup(self.judge.choose_cases, 1)
        for seed in range(2, 8):
            self.judge.choose_cases(seed)
            self.assertEqual([case for case in attempt.run_cases() if not case.passed], [], seed)

    def test_each_planted_mistake_is_named(self) -> None:
        planted = [file for file in sorted(SUBMISSIONS.glob("*.c")) if file.stem != "solution"]
        self.assertGreaterEqual(len(planted), 2)
        for file in planted:
            with self.subTest(file.stem):
                result = self.attempt(file).result
                self.assertEqual(result.verdict, file.stem, result.messages or result.first_failure)


if __name__ == "__main__":
    unittest.main(verbosity=2)

"""What a teacher gets."""

import csv
import shutil
import unittest
from pathlib import Path

from grading.catalog import ROOT
from grading.sheet import write_sheet

from commands import CRASHES, FLOODS, RIGHT, CommandTest, depth_test


class MarkTest(CommandTest):
    def rows(self) -> list[list[str]]:
        with (self.folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def test_no_submission_stops_the_rest(self) -> None:
        self.write("class/absent/notes.txt", "")
        self.write("class/broken/depth-test.c", "bool velo_depth_test(")
        self.write("class/crash/depth-test.c", CRASHES)
        self.write("class/empty/depth-test.c", "")
        self.write("class/flood/depth-test.c", FLOODS)
        self.write("class/ties/depth-test.c", depth_test("return nearness >= stored;"))
        self.write("class/Zoë, Z/examples/exercises/depth-test/depth-test.c", RIGHT)
        solution = Path(__file__).parent / "look-at/solution.c"
        shutil.copy(solution, self.folder / "class/ties/look-at.c")
        self.run_tool("mark", 0, "class", "marks.csv", "--seed", "2718")
        self.assertEqual(
            self.rows(),
            [
                ["student", "total", "look-at", "look-at note", "depth-test", "depth-test note"],
                ["absent", "0", "0", "no file", "0", "no file"],
                ["broken", "0", "0", "no file", "0", "compile error"],
                ["crash", "75", "0", "no file", "75", "crash"],
                ["empty", "0", "0", "no file", "0", "no function"],
                ["flood", "50", "0", "no file", "50", "endless loop"],
                ["ties", "175", "100", "right", "75", "ties-pass"],
                ["Zoë, Z", "100", "0", "no file", "100", "right"],
            ],
        )

    def test_one_exercise_may_be_handed_in_as_bare_files(self) -> None:
        own = ROOT / "examples/exercises/template/bounce"
        self.write("class/007.c", (own / "answer.c").read_text("utf-8"))
        self.write("class/idle.c", (own / "bounce.c").read_text("utf-8"))
        self.write("class/late.zip", "")
        said = self.run_tool("mark", 0, "class", "marks.csv", "--exercise", str(own))
        self.assertIn("left out 'late.zip'", said)
        expected = [["'007", "100", "100", "right"], ["idle", "0", "0", "not attempted"]]
        self.assertEqual(self.rows()[1:], expected)

    def test_a_refusal_leaves_earlier_marks_alone(self) -> None:
        self.write("marks.csv", "old")
        self.write("class/ann/work.c", RIGHT)
        self.assertIn("no folder 'klass'", self.run_tool("mark", 2, "klass", "marks.csv"))
        self.assertIn("named after an exercise", self.run_tool("mark", 2, "class", "marks.csv"))
        self.assertIn("must end in .csv", self.run_tool("mark", 2, "class", "class/ann/work.c"))
        self.assertEqual(self.rows(), [["old"]])

    def test_names_stay_text(self) -> None:
        risky = [
            "=1+1",
            "+44",
            "-x",
            "@SUM(A1)",
            "007",
            "1e5",
            "\t=1",
            " =1",
            "TRUE",
            "May-1",
            "'a",
        ]
        plain = ["Ann", "May", "mark2", "s0123", "O'Neil", 'Jo "JJ", Jr;=1', "山田", "two\nlines"]
        write_sheet(self.folder / "marks.csv", [[name, 7] for name in risky + plain])
        expected = [f"'{name}" for name in risky] + plain
        self.assertEqual(self.rows(), [[name, "7"] for name in expected])
        self.assertTrue(
            (self.folder / "marks.csv").read_bytes().startswith(b'\xef\xbb\xbf"\'=1+1",7')
        )


if __name__ == "__main__":
    unittest.main(verbosity=2)

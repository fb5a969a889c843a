"""That the table of projections has a row for each value of the public enum."""

import re
import unittest
from pathlib import Path

LIB = Path(__file__).resolve().parents[2] / "lib"


class ProjectionsTest(unittest.TestCase):
    def test_each_projection_has_a_row(self) -> None:
        header = (LIB / "include/velo/camera.h").read_text("utf-8")
        table = (LIB / "lens/projections.h").read_text("utf-8")
        values = re.findall(r"^\s+(VELO_PROJECTION_\w+)", header, re.MULTILINE)
        self.assertTrue(values)
        self.assertEqual(values, re.findall(r"\[(VELO_PROJECTION_\w+)\] =", table))


if __name__ == "__main__":
    unittest.main()

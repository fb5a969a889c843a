"""A small project in a temporary folder, for the tests to fill."""

import tempfile
import unittest
from pathlib import Path

from ..pages import Page, read_page


class ProjectTest(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.scratch / "project"
        self.root.mkdir()

    def write(self, path: str, *lines: str) -> Path:
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return file

    def page(self, path: str, *lines: str) -> Page:
        self.write(path, *lines)
        return read_page(self.root, path)

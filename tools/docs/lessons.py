"""Builds and runs the lessons' programs."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import programs
from .problems import DocsError

SOURCES = "examples/lessons"
PAGES = "docs/lessons"


@dataclass(frozen=True)
class Result:
    output: str
    folder: Path  # What the program wrote is here.


def all_names(root: Path) -> list[str]:
    return sorted(path.stem for path in (root / SOURCES).glob("[0-9][0-9]-*.c"))


def full_name(root: Path, given: str) -> str:
    """Lesson 05-camera also answers to 05, 5 and camera."""
    names = all_names(root)
    for name in names:
        if given == name or given.zfill(2) in name.split("-", 1):
            return name
    raise DocsError(f"there is no lesson '{given}' in {SOURCES}; there are: {' '.join(names)}")


class Runner:
    """Runs each lesson at most once, into a folder of its own under `scratch`."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self._root = root
        self._scratch = scratch
        self._results: dict[str, Result] = {}

    def run(self, names: list[str]) -> dict[str, Result]:
        new = [name for name in names if name not in self._results]
        programs.build(self._root, [f"{SOURCES}/{name}" for name in new])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self._results.update(zip(new, pool.map(self._run_one, new), strict=True))
        return {name: self._results[name] for name in names}

    def output_of(self, given: str) -> str:
        name = full_name(self._root, given)
        return self.run([name])[name].output

    def _run_one(self, name: str) -> Result:
        folder = self._scratch / name
        folder.mkdir(exist_ok=True)
        return Result(programs.run(self._root, [f"build/{SOURCES}/{name}", str(folder)]), folder)

"""Builds and runs the lessons' programs."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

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


def build(root: Path, names: list[str]) -> None:
    targets = [f"{SOURCES}/{name}" for name in names]
    known = (root / "build/build.ninja").read_text(encoding="utf-8")
    if any(f"build {target}:" not in known for target in targets):
        run_tool(root, ["meson", "setup", "--reconfigure", "build"])
    if targets:
        run_tool(root, ["ninja", "-C", "build", *targets])


def run_tool(root: Path, command: list[str]) -> str:
    """Returns what it printed. Its complaints are shown only if it fails."""
    try:
        done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        raise DocsError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        said = (done.stdout + done.stderr).rstrip()
        raise DocsError(f"{' '.join(command)} failed with status {done.returncode}:\n{said}")
    return done.stdout


class Runner:
    """Runs each lesson at most once, into a folder of its own under `scratch`."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self._root = root
        self._scratch = scratch
        self._results: dict[str, Result] = {}

    def run(self, names: list[str]) -> dict[str, Result]:
        new = [name for name in names if name not in self._results]
        if new:
            build(self._root, new)
        for name in new:
            folder = self._scratch / name
            folder.mkdir(exist_ok=True)
            output = run_tool(self._root, [f"build/{SOURCES}/{name}", str(folder)])
            self._results[name] = Result(output, folder)
        return {name: self._results[name] for name in names}

    def output_of(self, given: str) -> str:
        name = full_name(self._root, given)
        return self.run([name])[name].output

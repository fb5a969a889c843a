"""Holds the committed figures to those that the lessons draw."""

import shutil
from pathlib import Path

from . import lessons, pictures, programs
from .pages import project_files
from .problems import REFRESH, DocsError, Problem

FOLDER = f"{lessons.PAGES}/figures"
SUFFIXES = (".png", ".gif")
MOST_BYTES = 8_000_000


def drawn_by(results: dict[str, lessons.Result]) -> dict[str, Path]:
    """The fresh figures, by name."""
    drawn = {}
    for lesson, result in results.items():
        for path in sorted(result.folder.iterdir()):
            if path.suffix not in SUFFIXES:
                continue
            if not path.name.startswith(_prefix(lesson)):
                raise DocsError(
                    f"{lesson} draws {path.name}; begin its name with {_prefix(lesson)}"
                )
            drawn[path.name] = path
    return drawn


def committed(root: Path, only: list[str]) -> list[Path]:
    """The figures of those lessons, or all figures if there are none."""
    prefixes = tuple(map(_prefix, only)) or ""
    paths = sorted((root / FOLDER).glob("*"))
    return [path for path in paths if path.suffix in SUFFIXES and path.name.startswith(prefixes)]


def refresh(root: Path, drawn: dict[str, Path], only: list[str]) -> None:
    for path in committed(root, only):
        if path.name not in drawn:
            path.unlink()
            print(f"Removed {FOLDER}/{path.name}")
    for name in _stale(root, drawn):
        if name.endswith(".png"):
            programs.run(root, ["optipng", "-quiet", "-strip", "all", str(drawn[name])])
        (root / FOLDER).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(drawn[name], root / FOLDER / name)
        print(f"Wrote {FOLDER}/{name} ({drawn[name].stat().st_size / 1000:.0f} KB)")


def check(root: Path, drawn: dict[str, Path], only: list[str]) -> list[Problem]:
    left_over = [path.name for path in committed(root, only) if path.name not in drawn]
    return [
        Problem(f"{FOLDER}/{name}", 0, f"{fault}; {REFRESH}")
        for names, fault in [
            (left_over, "no lesson draws this figure"),
            (_stale(root, drawn), "this figure is missing, or is not what its lesson draws"),
        ]
        for name in names
    ]


def check_use(root: Path, linked: set[str], only: list[str]) -> list[Problem]:
    paths = [f"{FOLDER}/{path.name}" for path in committed(root, only)]
    message = "no page shows this figure; show it, or stop drawing it"
    return [Problem(path, 0, message) for path in paths if path not in linked]


def check_weight(root: Path) -> list[Problem]:
    """This counts every picture in the project. Those in the root are what commands left there."""
    paths = [path for path in project_files(root) if pictures.is_picture(path) and "/" in path]
    sizes = {path: (root / path).stat().st_size for path in paths}
    total = sum(sizes.values())
    if total <= MOST_BYTES:
        return []
    message = (
        f"all pictures together take {total:,} bytes, and may take {MOST_BYTES:,}; "
        "shrink some, such as this one, which is the largest"
    )
    return [Problem(max(sizes, key=sizes.__getitem__), 0, message)]


def _stale(root: Path, drawn: dict[str, Path]) -> list[str]:
    return [name for name in drawn if not pictures.look_alike(drawn[name], root / FOLDER / name)]


def _prefix(lesson: str) -> str:
    return lesson[: len("NN-")]

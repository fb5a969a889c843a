"""What `./dev docs` runs."""

import argparse
import sys
import tempfile
from pathlib import Path

from . import excerpts, figures, lessons, pages
from .problems import DocsError, Problem

ROOT = Path(__file__).resolve().parents[2]


def chosen_pages(root: Path, only: list[str]) -> list[pages.Page]:
    paths = {f"{lessons.PAGES}/{name}.md" for name in only}
    return [page for page in pages.all_pages(root) if not only or page.path in paths]


def refresh(root: Path, only: list[str], runner: lessons.Runner) -> list[Problem]:
    figures.refresh(root, figures.drawn_by(runner.run(only or lessons.all_names(root))), only)
    problems = []
    for page in chosen_pages(root, only):
        fresh, faults = excerpts.refresh(root, page, runner.output_of)
        problems += faults
        if fresh != page:
            (root / page.path).write_text(fresh.text(), encoding="utf-8")
            print(f"Refreshed {page.path}")
    return problems


def check(root: Path, only: list[str], runner: lessons.Runner) -> list[Problem]:
    drawn = figures.drawn_by(runner.run(only or lessons.all_names(root)))
    problems = figures.check(root, drawn, only)
    for page in chosen_pages(root, only):
        problems += excerpts.check(root, page, runner.output_of)
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev docs")
    parser.add_argument("--check", action="store_true", help="change nothing; fail if it is stale")
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help="only these, and no site")
    arguments = parser.parse_args()
    try:
        only = [lessons.full_name(ROOT, given) for given in arguments.lessons]
        with tempfile.TemporaryDirectory(prefix="velo-docs-") as scratch:
            action = check if arguments.check else refresh
            problems = action(ROOT, only, lessons.Runner(ROOT, Path(scratch)))
    except DocsError as error:
        print(f"docs: {error}", file=sys.stderr)
        return 1
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

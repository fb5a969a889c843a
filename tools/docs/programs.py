"""Builds the project's programs, and runs other tools."""

import re
import subprocess
from pathlib import Path

from .problems import DocsError


def run(root: Path, command: list[str]) -> str:
    """Returns what it printed. Its complaints are shown only if it fails."""
    try:
        done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        raise DocsError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        said = (done.stdout + done.stderr).rstrip()
        raise DocsError(f"{' '.join(command)} failed with status {done.returncode}:\n{said}")
    return done.stdout


def known(root: Path) -> set[str]:
    """The programs that can be built, as paths from the build folder."""
    rules = (root / "build/build.ninja").read_text(encoding="utf-8")
    return set(re.findall(r"^build (\S+): c_LINKER", rules, re.MULTILINE))


def build(root: Path, programs: list[str]) -> None:
    if not programs:
        return
    if not known(root).issuperset(programs):  # Meson does not notice a new lesson by itself.
        run(root, ["meson", "setup", "--reconfigure", "build"])
    run(root, ["ninja", "-C", "build", *programs])

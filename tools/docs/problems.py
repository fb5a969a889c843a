"""The two ways in which the tool complains."""

from dataclasses import dataclass


class DocsError(Exception):
    """Something cannot be done. The message says why, and what to do about it."""


@dataclass(frozen=True)
class Problem:
    """A fault in a file, whose path starts at the project's root. Line 0 is the whole file."""

    path: str
    line: int
    message: str

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.message}"


REFRESH = "run ./dev docs"

"""Reads a public header: its opening comment, its sections, and each declaration's comment."""

import re
from dataclasses import dataclass

from . import c_source

BANNER = re.compile(r"---- (.*?) ----\s*(.*)", re.DOTALL)
REMARK = re.compile(r"(#define .*?) *(/\*.*\*/)")
EXPORTED = "VELO_API "
PLUMBING = ("VELO_API", "VELO_LINKAGE")  # Macros for the headers' own use.


@dataclass(frozen=True)
class Section:
    """A comment of the form: ---- Title ---- and perhaps some more text."""

    title: str
    comment: str


@dataclass(frozen=True)
class Declaration:
    title: str
    names: list[str]  # With the constants of an enum.
    line: int
    code: list[str]  # As a caller sees it, so without a function's body.
    comment: str
    brief: bool  # It is a macro with its comment at the end of its line.


@dataclass(frozen=True)
class Header:
    name: str
    comment: str
    parts: list[Section | Declaration]

    def declarations(self) -> list[Declaration]:
        return [part for part in self.parts if isinstance(part, Declaration)]


def parse(name: str, source: str) -> Header:
    lines = source.split("\n")
    guard = re.findall(r"^#ifndef (\w+)\n#define \1$", source, re.MULTILINE)
    parts: list[Section | Declaration] = []
    done = 0
    for found in c_source.definitions(source):
        before = "\n".join(lines[done : found.lines.start])
        done = found.lines.stop
        comments = _comments(before)
        banners = [BANNER.fullmatch(comment) for comment in comments]
        parts += [Section(banner[1], banner[2]) for banner in banners if banner]
        if found.names and found.names[0] not in (*guard, *PLUMBING):
            directly_above = before.rstrip(" ").endswith("*/") and not banners[-1]
            parts.append(_declaration(found, lines, comments[-1] if directly_above else ""))
    return Header(name, _comments(source)[0] if source.startswith("/*") else "", parts)


def _comments(source: str) -> list[str]:
    """The text of each, with its line breaks and its indentation but without its stars."""
    texts = re.findall(r"/\*(.*?)\*/", source, re.DOTALL)
    return [re.sub(r"\n *\* ?", "\n", text).strip() for text in texts]


def _declaration(found: c_source.Definition, lines: list[str], comment: str) -> Declaration:
    code = _for_callers(lines[found.lines.start : found.lines.stop])
    remark = None if comment else REMARK.fullmatch(code[0])
    if remark:
        code, comment = [remark[1]], _comments(remark[2])[0]
    title = _title(code[0], found.names)
    return Declaration(title, found.names, found.lines.start + 1, code, comment, bool(remark))


def _title(first_line: str, names: list[str]) -> str:
    if first_line.startswith("struct "):
        return f"struct {names[0]}"
    if first_line.startswith("enum ") and len(names) > 1:
        return f"{names[0]} to {names[-1]}"
    return names[0]


def _for_callers(code: list[str]) -> list[str]:
    if "{" in code:
        code = code[: code.index("{")]
        code[-1] += ";"
    prefix = next((each for each in (EXPORTED, "static inline ") if code[0].startswith(each)), "")
    return [code[0].removeprefix(prefix), *(_moved_left(line, len(prefix)) for line in code[1:])]


def _moved_left(line: str, columns: int) -> str:
    return line[columns:] if line[:columns].isspace() else line

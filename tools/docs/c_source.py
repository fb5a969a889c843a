"""Cuts top-level definitions out of C that clang-format has laid out."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .problems import DocsError

COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL
)


@dataclass(frozen=True)
class Definition:
    names: list[str]
    lines: range


def definition(source: str, name: str) -> list[str]:
    """The lines of a function, type, variable or macro, with the comment above them."""
    lines = source.split("\n")
    code = _bare_lines(source)
    found = list(definitions(source))
    matching = [each.lines for each in found if name in each.names]
    if not matching:
        known = [other for each in found for other in each.names]
        near = difflib.get_close_matches(name, known, n=1)
        remedy = f"did you mean '{near[0]}'?" if near else "name something that it defines"
        raise DocsError(f"nothing at its top level is called '{name}'; {remedy}")

    span = max(matching, key=len)  # A function, rather than its prototype.
    first = span.start
    while first > 0 and lines[first - 1].strip() and not code[first - 1].strip():
        first -= 1
    return lines[first : span.stop]


def definitions(source: str) -> Iterator[Definition]:
    """All that stands at the top level, in order. Most of the preprocessor's lines have no name."""
    first, text = 0, ""
    for index, line in enumerate(_bare_lines(source)):
        if not text:
            first = index
        text = f"{text} {line}".strip()
        if text.startswith("#"):
            if text.endswith("\\"):
                continue
            names = re.findall(r"^# *define +(\w+)", text)
        elif re.fullmatch(r"extern +\{|\}", text):  # A header's guard for C++.
            names = []
        elif text.endswith((";", "}")) and text.count("{") == text.count("}"):
            names = _declared_names(text)
        else:
            continue
        yield Definition(names, range(first, index + 1))
        text = ""


def _bare_lines(source: str) -> list[str]:
    """With spaces in place of comments and literals."""
    return COMMENT_OR_LITERAL.sub(lambda found: re.sub(r".", " ", found[0]), source).split("\n")


def _declared_names(text: str) -> list[str]:
    outline = re.sub(r"__attribute__ *\(\(.*?\)\)", "", text)
    outline = re.sub(r"\(\*(\w+)\)(?= *\()", r"\1", outline)  # A pointer to a function.
    nested = 1
    while nested:
        outline, nested = re.subn(r"\([^(){}]*\)|\{[^(){}]*\}|\[[^\[\]]*\]", "@", outline)
    outline = re.sub(r"=[^,;]*", "", outline)
    names: list[str] = re.findall(r"\b(?!(?:enum|struct|union)\b)(\w+) *[@,;]", outline)
    if outline.startswith("typedef"):
        names = names[-1:] + names[:-1]  # The new type comes before a tag.
    if constants := re.match(r"(?:typedef )?enum[^{(]*\{(.*)\}", text):
        names += re.findall(r"(?:^|,) *(\w+)", constants[1])
    return names

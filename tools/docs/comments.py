"""Turns the text of a header's comment into Markdown."""

import re
import textwrap
from collections.abc import Mapping
from itertools import groupby

CODE_INDENT = "    "
TERM = re.compile(r"  (\S.*?)  +(\S.*)")
SPECIAL = re.compile(
    r"`(?P<quoted>[^`]+)`"
    r"|(?P<name>[\w/-]+\.(?:h|md)\b|\b[A-Za-z]\w*_\w*(?:\(\))?|\bNULL\b|'\\\w'|\w+(?:\[\w+\])+)"
    r"|(?P<sign>[*\\]|<(?=[\w/]))"
)

Addresses = Mapping[str, str]


def markdown(comment: str, addresses: Addresses) -> list[str]:
    """Each block ends with an empty line. A name that has an address becomes a link to it."""
    lines = []
    for paragraph in re.split(r"\n\n+", comment) if comment else []:
        if paragraph.startswith(CODE_INDENT):
            lines += ["```c", *textwrap.dedent(paragraph).split("\n"), "```", ""]
            continue
        for indented, run in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            block = list(run)
            lines += _terms(block, addresses) if indented else [inline(" ".join(block), addresses)]
            lines.append("")
    return lines


def inline(text: str, addresses: Addresses) -> str:
    def replace(found: re.Match[str]) -> str:
        if found["sign"]:
            return "&lt;" if found["sign"] == "<" else f"\\{found['sign']}"
        name = found["quoted"] or found["name"]
        return f"[`{name}`]({addresses[name]})" if name in addresses else f"`{name}`"

    return SPECIAL.sub(replace, " ".join(text.split()))


def _terms(lines: list[str], addresses: Addresses) -> list[str]:
    """A list in two columns. A term may be a label, or the start of its sentence."""
    items: list[str] = []
    for line in lines:
        if term := TERM.fullmatch(line):
            stop = "." if term[2][0].isupper() else ""
            items.append(f"- **{inline(term[1], addresses)}{stop}** {inline(term[2], addresses)}")
        elif items:
            items[-1] += f" {inline(line, addresses)}"
        else:
            items.append(inline(line, addresses))
    return items

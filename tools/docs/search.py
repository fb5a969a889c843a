"""The index for the site's search, which theme/assets/search.js reads.

MkDocs's own search needs a server, since a page that is opened as a file may neither fetch JSON nor
start a worker. It also splits text at spaces, which Japanese has none of.
"""

import json
import re

from .headings import headings, plain
from .pages import Page

PASSAGE_BREAK = re.compile(r"\n\n+|\n(?=\||- |\d+\. )")
DECORATION = re.compile(r"^ *\|[-:| ]+$|^\| | \|$", re.MULTILINE)


def sections(page: Page, address: str) -> list[dict[str, object]]:
    found, prose = headings(page), page.prose()
    ends = [heading.index for heading in found[1:]] + [len(page.lines)]
    return [
        {
            "page": found[0].title,
            "title": heading.title,
            "address": f"{address}#{heading.anchor}",
            "passages": _passages(prose[heading.index + 1 : end])
            + _code(page, range(heading.index, end)),
        }
        for heading, end in zip(found, ends, strict=False)
    ]


def script(all_sections: list[dict[str, object]]) -> str:
    return f"const SECTIONS = {json.dumps(all_sections)};\n"


def _passages(lines: list[str]) -> list[str]:
    """Paragraphs, items of lists and rows of tables."""
    parts = PASSAGE_BREAK.split(plain("\n".join(lines)))
    passages = (" ".join(DECORATION.sub("", part).split()) for part in parts)
    return [passage for passage in passages if passage]


def _code(page: Page, section: range) -> list[str]:
    """Each fenced block is a passage, in which stars are not emphasis."""
    blocks = (page.content(block) for block in page.blocks() if block.opening in section)
    return [" ".join(" ".join(lines).split()) for lines in blocks]

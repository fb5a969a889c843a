"""Rewrites lists from the Markdown of code hosts into that of MkDocs.

The latter wants a blank line before a list, and four spaces for each level inside one.
"""

import re

from .pages import Page

ITEM = re.compile(r" *(?:[-*]|\d+\.) +")
DISPLAY_MATHS = "$$"


def for_mkdocs(page: Page) -> Page:
    verbatim = _verbatim_lines(page)
    lines: list[str] = []
    margins: list[int] = []  # The column at which the text of each open item starts.
    paragraph_is_item = False
    for index, line in enumerate(page.lines):
        if not line.strip():
            lines.append("")
            paragraph_is_item = False
            continue
        item = None if index in verbatim else ITEM.match(line)
        follows_text = bool(lines and lines[-1])
        if item and follows_text and not paragraph_is_item:
            if margins or item[0].strip() in ("-", "*", "1."):
                lines.append("")
            else:
                item = None  # A sentence that ends in a number has been wrapped.
        indent = len(line) - len(line.lstrip())
        margins = [margin for margin in margins if margin <= indent]
        lines.append("    " * len(margins) + line[max(margins, default=0) :])
        if item:
            margins.append(item.end())
            paragraph_is_item = True
    return Page(page.path, lines)


def _verbatim_lines(page: Page) -> set[int]:
    fences = [(block.opening, block.closing) for block in page.blocks()]
    dollars = [index for index, line in enumerate(page.prose()) if line.strip() == DISPLAY_MATHS]
    formulas = list(zip(dollars[::2], dollars[1::2], strict=False))
    return {index for first, last in fences + formulas for index in range(first, last)}

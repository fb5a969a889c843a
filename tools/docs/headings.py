"""A page's headings, and the anchors that both a code host and the site give them."""

import re
from dataclasses import dataclass

from .pages import Page


@dataclass(frozen=True)
class Heading:
    index: int
    title: str

    @property
    def anchor(self) -> str:
        return re.sub(r"[^\w\- ]", "", self.title.lower()).replace(" ", "-")


def headings(page: Page) -> list[Heading]:
    found = (re.fullmatch(r"#{1,6} +(.*?) *", line) for line in page.prose())
    return [Heading(index, plain(each[1])) for index, each in enumerate(found) if each]


def plain(markdown: str) -> str:
    """Near enough to what a reader sees."""
    text = re.sub(r"!?\[([^\]]*)\]\([^)]*\)", r"\1", markdown)
    return re.sub(r"<!--.*?-->|<img [^>]*>|[`*]", "", text)

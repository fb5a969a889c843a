import re

from .. import search, website
from ..pages import all_pages
from .project import ProjectTest


class WebsiteTest(ProjectTest):
    def test_the_site_has_all_that_it_refers_to(self) -> None:
        self.write("lib/deep/clip.c", "int clipped;")
        self.write("docs/lessons/figures/01-a.png")
        self.write("README.md", "# velo", "[Start](docs/lessons/01-a.md#a-b) [All](lib/)")
        self.write("docs/lessons/README.md", "# The course")
        lesson = ["# 1. A", "## A, b", "$x_1$ ![a](figures/01-a.png) [c](../../lib/deep/clip.c)"]
        self.write("docs/lessons/01-a.md", *lesson, "[Index](README.md)")
        site = self.scratch / "site"
        website.build(self.root, all_pages(self.root), site)

        for page in set(site.rglob("*.html")) - {site / "404.html"}:
            html = page.read_text(encoding="utf-8")
            for address in re.findall(r'(?:href|src|action)="([^"#]+)', html):
                if address.strip("./"):
                    self.assertTrue((page.parent / address).is_file(), f"{address} in {page}")
        html = (site / "docs/lessons/01-a.html").read_text(encoding="utf-8")
        self.assertIn('id="a-b"', html)
        self.assertIn(r'<span class="arithmatex">\(x_1\)</span>', html)
        self.assertIn("clipped", (site / "lib/deep/clip.c.html").read_text(encoding="utf-8"))

    def test_the_search_knows_each_section_and_row(self) -> None:
        table = ["| Topic | Term |", "|---|---|", "| [Shadows](b.md) | 影 |"]
        page = self.page("a.md", "# A", "One `two`", "three.", "## The index", *table)
        first, second = search.sections(page, "a.html")
        self.assertEqual(first["passages"], ["One two three."])
        self.assertEqual(second["address"], "a.html#the-index")
        self.assertEqual(second["passages"], ["Topic | Term", "Shadows | 影"])

    def test_the_search_shows_code_as_it_is(self) -> None:
        page = self.page("a.md", "# f", "Text.", "```c", "int *f(char *a,", "       int b);", "```")
        (section,) = search.sections(page, "a.html")
        self.assertEqual(section["passages"], ["Text.", "int *f(char *a, int b);"])

from .. import api, links
from ..pages import all_pages
from .project import ProjectTest

TOPICS = {"Basics": ["error.h"], "Drawing": ["render.h"]}
RENDER = ["/* Pictures. Not films. */", "", "/* Draws, or gives VELO_BAD. */"]
RENDER += ["VELO_API velo_error velo_render(void);", "", "#define VELO_MAX 7 /* frames */"]


class ApiTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("docs/conventions.md", "# Conventions")
        self.header("velo.h", "/* Start at render.h. */")
        error = ["/* What went wrong. */", "typedef enum { VELO_BAD } velo_error;"]
        self.header("error.h", "/* Failures. */", "", *error)
        self.header("render.h", *RENDER)
        self.assertEqual(api.refresh(self.root, TOPICS), [])

    def header(self, name: str, *lines: str) -> None:
        self.write(f"{api.SOURCES}/{name}", *lines)

    def text(self, name: str) -> str:
        return (self.root / api.PAGES / name).read_text(encoding="utf-8")

    def problems(self) -> list[tuple[str, int]]:
        return [(each.path.rpartition("/")[2], each.line) for each in api.check(self.root, TOPICS)]

    def test_fresh_pages_pass_and_their_links_are_sound(self) -> None:
        self.assertEqual(self.problems(), [])
        for page in all_pages(self.root):
            self.assertEqual(links.check(self.root, page), [])

    def test_a_declaration_has_its_heading_text_and_code(self) -> None:
        text = "Draws, or gives [`VELO_BAD`](error.md#velo_error)."
        entry = f"## velo_render\n\n{text}\n\n```c\nvelo_error velo_render(void);\n```\n"
        self.assertIn(entry, self.text("render.md"))
        self.assertIn("| `VELO_MAX` | 7 | frames |", self.text("render.md"))
        self.assertIn("it uses [`velo_error`](error.md#velo_error).", self.text("render.md"))

    def test_the_overview_has_the_rules_and_each_header(self) -> None:
        overview = self.text("README.md")
        self.assertIn("Start at [`render.h`](render.md).", overview)
        self.assertIn("| [`render.h`](render.md) | Pictures. |", overview)

    def test_the_index_has_every_name(self) -> None:
        for name in ("VELO_BAD", "velo_error", "velo_render", "VELO_MAX"):
            self.assertIn(f"[`{name}`](", self.text("names.md"))

    def test_a_changed_comment_is_stale_until_it_is_refreshed(self) -> None:
        self.header("render.h", *(line.replace("Draws", "Paints") for line in RENDER))
        self.assertEqual(self.problems(), [("render.md", 0)])
        api.refresh(self.root, TOPICS)
        self.assertEqual(self.problems(), [])

    def test_a_page_without_a_header_is_stale_and_is_removed(self) -> None:
        old = self.write(f"{api.PAGES}/old.md", "# old.h")
        self.assertEqual(self.problems(), [("old.md", 0)])
        api.refresh(self.root, TOPICS)
        self.assertFalse(old.exists())

    def test_each_kind_of_declaration_needs_a_comment(self) -> None:
        for bare in (
            "VELO_API void velo_f(void);",
            "static inline int velo_f(void)\n{\n    return 1;\n}",
            "typedef struct velo_t velo_t;",
            "typedef struct {\n    int x; /* not the type's own */\n} velo_t;",
            "typedef void (*velo_hook)(int x);",
            "enum { VELO_A };",
            "#define VELO_B 1",
        ):
            with self.subTest(bare):
                self.header("render.h", *RENDER, bare)
                self.assertEqual(self.problems(), [("render.h", len(RENDER) + 1)])

    def test_a_header_needs_a_comment_and_a_topic(self) -> None:
        self.header("new.h", "#include <stdio.h>")
        self.assertEqual(self.problems(), [("new.h", 0), ("new.h", 1)])

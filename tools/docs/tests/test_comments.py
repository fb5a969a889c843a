import unittest

from ..comments import inline, markdown


class CommentTest(unittest.TestCase):
    def test_names_become_code_and_known_ones_links(self) -> None:
        addresses = {"velo_a": "a.md#velo_a", "b.h": "b.md"}
        self.assertEqual(
            inline("See velo_a, velo_ab, `up` and\nb.h. Or NULL.", addresses),
            "See [`velo_a`](a.md#velo_a), `velo_ab`, `up` and [`b.h`](b.md). Or `NULL`.",
        )

    def test_nothing_passes_for_emphasis_a_link_or_a_tag(self) -> None:
        self.assertEqual(
            inline(r"*a and *b, m[i][j], <x> if a < b, '\n'", {}),
            r"\*a and \*b, `m[i][j]`, &lt;x> if a < b, `'\n'`",
        )

    def test_an_indented_paragraph_is_code(self) -> None:
        self.assertEqual(
            markdown("Like\nthis:\n\n    if (*a_b)\n        f();", {}),
            ["Like this:", "", "```c", "if (*a_b)", "    f();", "```", ""],
        )

    def test_two_columns_are_a_list(self) -> None:
        self.assertEqual(
            markdown(
                "Rules:\n  Names    Are short.  So\n           are these.\n  Failure  is loud.", {}
            ),
            ["Rules:", "", "- **Names.** Are short. So are these.", "- **Failure** is loud.", ""],
        )

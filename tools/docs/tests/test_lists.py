import unittest

from ..lists import for_mkdocs
from ..pages import Page


def rewritten(text: str) -> str:
    return "\n".join(for_mkdocs(Page("a.md", text.split("\n"))).lines)


class ListTest(unittest.TestCase):
    def test_a_list_is_parted_from_the_sentence_above(self) -> None:
        self.assertEqual(rewritten("Two:\n- a\n- b"), "Two:\n\n- a\n- b")

    def test_each_level_is_four_spaces(self) -> None:
        self.assertEqual(rewritten("- a\n  - b\n    c\n- d"), "- a\n    - b\n        c\n- d")

    def test_a_block_stays_in_its_item(self) -> None:
        self.assertEqual(
            rewritten("1. a\n\n   ```\n   - x\n     y\n   ```\n2. b"),
            "1. a\n\n    ```\n    - x\n      y\n    ```\n\n2. b",
        )

    def test_what_only_looks_like_a_list_is_kept(self) -> None:
        for text in ("$$\na\n- b\n$$", "```\na\n * b\n```", "It is\n255. So\nit is."):
            self.assertEqual(rewritten(text), text)

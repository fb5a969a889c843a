from .. import links
from .project import ProjectTest


class LinkTest(ProjectTest):
    def complaints(self, *lines: str) -> list[str]:
        self.write("lib/clip.c")
        self.write("README.md", "# 1. The `velo` command, again", "```sh", "# comment", "```")
        page = self.page("docs/a.md", "# 視界", *lines)
        return [str(problem) for problem in links.check(self.root, page)]

    def test_sound_links_pass(self) -> None:
        sound = ["[a](../lib/clip.c) [b](../lib/) [c](#視界) [d](https://example.org/none)"]
        self.assertEqual(self.complaints(*sound, "[e](../README.md#1-the-velo-command-again)"), [])

    def test_code_and_maths_hold_no_links(self) -> None:
        lines = ["`a[0](x)` $f[i](y)$", "$$", "g[j](z)", "$$", "```", "[a](none)", "```"]
        self.assertEqual(self.complaints(*lines), [])

    def test_each_kind_of_stale_link_is_named(self) -> None:
        for line, complaint in {
            "[`a`](../lib/clips.c)": "did you mean 'clip.c'",
            "![a](none.png)": "there is no docs/none.png",
            '<img src="none.png">': "there is no docs/none.png",
            "[a]: none.md": "there is no docs/none.md",
            "[a](../README.md#comment)": "no heading #comment",
            "[a](../lib/clip.c#L3)": "would drift",
            "[a](../../project/README.md)": "not among the project's files",
        }.items():
            with self.subTest(line):
                (said,) = self.complaints(line)
                self.assertRegex(said, f"^docs/a.md:2: .*{complaint}")

from .. import references
from ..problems import DocsError
from .project import ProjectTest


class ReferenceTest(ProjectTest):
    def test_statements_keys_and_choices_are_found_in_the_tables(self) -> None:
        source = """
            {"box", velo_do_box, BUILD, NULL}, {"a", CORNER(0)}, {"fov-y", read_fov_y, 0},
            {"cull", velo_read_switch, MATERIAL(cull), VELO_CHOICES("none",
                                                                    "back")},
            const char *words[] = {"no", "key"};"""
        expected = {"box", "a", "fov-y", "cull", "none", "back"}
        self.assertEqual(references.scene_words(source), expected)

    def test_options_are_found_in_help_but_not_in_its_examples(self) -> None:
        text = "  -o, --output FILE  as --x\n      --mark[=N]  paint\n  velo render --other\n"
        self.assertEqual(references.OPTION.findall(text), ["--output", "--mark"])

    def test_a_word_must_stand_whole_and_as_code(self) -> None:
        self.write("a.md", "`fov-y=3`, `--size WxH` and near.", "```", "far", "```")
        problems = references.missing(self.root, "a.md", {"fov-y", "--size", "fov", "near", "far"})
        named = [problem.message.split("`")[1] for problem in problems]
        self.assertEqual(named, ["far", "fov", "near"])

    def test_finding_nothing_is_no_pass(self) -> None:
        self.write("a.md", "# A")
        with self.assertRaises(DocsError):
            references.missing(self.root, "a.md", set())

import unittest

from ..c_source import definition
from ..problems import DocsError

PARTS = {
    "TWICE": "#define TWICE(x) \\\n    ((x) + (x))",
    "pair": "/* Two\n * numbers. */\ntypedef struct {\n    int first, second;\n} pair;",
    "GREEN": "enum { RED = 1, GREEN };",
    "shader": "typedef int (*shader)(const pair *input);",
    "table": "static const pair table[] = {\n    {1, 2},\n    {3, 4},\n};",
    "height": "static int width = TWICE(2), height; /* In pixels. */",
    "brace": "/* Not } yet. */\nchar brace(int n)\n{\n    puts(\"}\");\n\n    return '}';\n}",
    "say": "__attribute__((cold)) void say(const char *text,\n    int times)\n{\n    brace(1);\n}",
}
SOURCE = "/* A file. */\n#include <stdio.h>\n\nchar brace(int n);\n\n" + "\n\n".join(PARTS.values())


class DefinitionTest(unittest.TestCase):
    def test_each_kind_is_cut_out_whole_with_its_comment(self) -> None:
        for name, text in PARTS.items():
            with self.subTest(name):
                self.assertEqual(definition(SOURCE, name), text.split("\n"))

    def test_members_parameters_and_calls_are_not_definitions(self) -> None:
        for name in ("first", "times", "puts", "input"):
            with self.subTest(name), self.assertRaises(DocsError):
                definition(SOURCE, name)

    def test_a_near_name_is_offered(self) -> None:
        with self.assertRaisesRegex(DocsError, "did you mean 'shader'"):
            definition(SOURCE, "shade")

    def test_a_guard_for_cpp_is_seen_through(self) -> None:
        header = '#ifdef __cplusplus\nextern "C" {\n#endif\nint one(void);\n}\n'
        self.assertEqual(definition(header, "one"), ["int one(void);"])

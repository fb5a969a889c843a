from unittest import mock

from .. import commands, programs
from .project import ProjectTest

VELO = """#!/bin/sh
[ -f "$2" ] || { echo "velo: cannot read '$2': No such file or directory" >&2; exit 1; }
case $1 in
render) echo picture >"$3" ;;
view) [ $# = 2 ] || echo "velo: no key $3" >&2; echo 'velo: there is no display' >&2; exit 1 ;;
diff) echo 'They differ'; exit 1 ;;
*) echo "velo: what is $1?" >&2; exit 2 ;;
esac"""
LESSON = "docs/lessons/01-a.md"


class CommandTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.enterContext(mock.patch.object(programs, "build"))
        self.write("build/build.ninja", "build velo: c_LINKER main.o")
        self.write("build/velo", VELO).chmod(0o755)
        self.write("dev", "echo '  build    builds'; echo '  grade [NAME]  grades'")
        self.write("examples/exercises/look-at/look-at.c")
        self.write("scenes/a.velo")

    def failing_lines(self, path: str, *lines: str) -> list[int]:
        page = self.page(path, "```sh", *lines, "```", "```text", "false", "```")
        return [problem.line for problem in commands.check(self.root, page)]

    def test_commands_see_each_others_files_and_leave_none(self) -> None:
        lines = [
            "./dev build && ./dev grade look-at",
            "build/velo render scenes/a.velo \\",
            "    scenes/a.png  # a comment",
            "build/velo render scenes/a.png build/b.png",
            "build/velo diff build/b.png",
            "echo 'Wrote it' >&2",
            "build/velo view \\",
            "    scenes/a.velo",
        ]
        self.assertEqual(self.failing_lines(LESSON, *lines), [])
        self.assertEqual(list(self.root.rglob("*.png")), [])

    def test_every_failure_is_named_by_its_line(self) -> None:
        lines = [
            "build/velo view none.velo",
            "build/velo paint scenes/a.velo | cat",
            "build/velo diff none.png",
            "build/examples/lessons/99-none",
            "./dev grade look-up",
            "./dev bake && true",
            "build/velo view scenes/a.velo fvo=1",
        ]
        self.assertEqual(self.failing_lines(LESSON, *lines), [2, 3, 4, 5, 6, 7, 8])

    def test_bad_syntax_fails(self) -> None:
        self.assertEqual(len(self.failing_lines(LESSON, "echo 'open")), 1)

    def test_the_manual_may_name_the_readers_own_files_and_programs(self) -> None:
        lines = [
            "velo render teapot.obj",
            "velo render scenes/a.velo a.png | no-such-program",
            "no-such-program",
            "velo render scenes/none.velo",
        ]
        self.assertEqual(self.failing_lines("docs/a.md", *lines), [5])

"""The committed man page says what the command's help says."""

import re
import sys
import unittest

from outside import COMMAND, ROOT, main, run

PAGE = ROOT / "cli/velo.1"


def help_of(*command):
    return run(COMMAND, *command, "--help", cwd=ROOT)


class ManPage(unittest.TestCase):
    def test_the_man_page_is_up_to_date(self):
        made = run(sys.executable, "tools/manpage.py", COMMAND, cwd=ROOT)
        remedy = "run: python3 tools/manpage.py build/velo > cli/velo.1"
        self.assertEqual(PAGE.read_text("utf-8"), made, remedy)

    def test_the_man_page_has_an_entry_for_every_option_of_every_command(self):
        sections = dict(re.findall(r"^\.SH (.*)\n((?:(?!\.SH).*\n)*)", PAGE.read_text(), re.M))
        listed = re.search(r"Commands:\n(.*?)\n\n", help_of(), re.DOTALL)[1]
        commands = [line.split()[0] for line in listed.splitlines()]
        self.assertIn("render", commands)
        for title, command in [("OPTIONS", [])] + [(f"VELO {c.upper()}", [c]) for c in commands]:
            options = re.findall(r"^  (?:-\w,|   ) (--[a-z-]+)", help_of(*command), re.M)
            entries = re.findall(r"^\.TP\n.*(--[a-z-]+)", sections[title].replace("\\-", "-"), re.M)
            self.assertIn("--help", options)
            self.assertEqual(entries, options)


if __name__ == "__main__":
    main()

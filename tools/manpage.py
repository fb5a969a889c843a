"""Prints the man page, made from what the velo command says to --help.

    python3 tools/manpage.py build/velo > cli/velo.1

The page is committed, because a cross build cannot run the command. A test keeps it up to date.
"""

import re
import subprocess
import sys
from dataclasses import dataclass

# A value's name is in capitals, which tells it from the help even where only one space parts them.
OPTION = re.compile(r" +((?:-\w, )?--[a-z-]+)(\[=[A-Z]+\]| [A-Z][A-Zx,:]*(?= ))? +(.+)")

OPENING = r""".\" Made by tools/manpage.py from the command's help. Change those, and not this.
.TH VELO 1 "" velo "User Commands"
.nh
.ad l
.SH NAME
velo \- a software 3D rasterizer for teaching"""

CLOSING = r""".SH FILES
These lie under the prefix that velo was installed in, such as
.IR \%/usr/local .
.TP
.I share/velo/examples/scenes
Example scenes, and their models.
.TP
.I share/velo/textures
The textures that they use.
.SH SEE ALSO
The folder
.I docs
in velo's source has the manual and the course.
Scene files are described in
.IR \%docs/scene\-format.md ."""


@dataclass
class Help:
    usage: str
    description: list[str]
    sections: dict[str, list[str]]  # the lines under each heading, such as "Options"


def read_help(velo: str, *command: str) -> Help:
    text = subprocess.check_output([velo, *command, "--help"], encoding="utf-8")
    usage, *paragraphs = text.strip().split("\n\n")
    found = Help(usage.removeprefix("Usage: "), [], {})
    for paragraph in paragraphs:
        if titled := re.fullmatch(r"(\w+(?: \w+)?):\s(.*)", paragraph, re.DOTALL):
            found.sections[titled[1]] = titled[2].splitlines()
        else:
            found.description.append(paragraph)
    return found


def escaped(text: str) -> str:
    """Left alone, roff would turn dashes and quotes into ones that a shell does not take."""
    for plain, roff in (("\\", r"\e"), ("-", r"\-"), ("'", r"\(aq"), ("`", r"\(ga")):
        text = text.replace(plain, roff)
    return re.sub(r"^\.", r"\\&.", text, flags=re.MULTILINE)


def synopsis(usage: str) -> str:
    """What is typed as it stands is bold, and what stands for something else is italic."""
    text = re.sub(r"\b[A-Z]\w*(\.\w+)?", r"\\fI\g<0>\\fR", escaped(usage))
    return re.sub(r"^[a-z ]*[a-z]", r"\\fB\g<0>\\fR", text)


def description(found: Help) -> list[str]:
    return ["\n.PP\n".join(map(escaped, found.description))]


def options(found: Help) -> list[str]:
    roff = []
    for line in found.sections["Options"]:
        # A line that only goes on with the help is indented further than any option.
        option = None if line.startswith(" " * 7) else OPTION.fullmatch(line)
        if option:
            value = re.sub(r"[A-Z][^\]]*", r"\\fI\g<0>\\fR", option[2] or "")
            roff += [".TP", rf"\fB{escaped(option[1])}\fR{value}", escaped(option[3])]
        else:
            roff.append(escaped(line.strip()))
    return roff


def examples(found: Help) -> list[str]:
    return [".EX", *(escaped(line.strip()) for line in found.sections["Examples"]), ".EE"]


def command_section(name: str, found: Help) -> list[str]:
    return [
        f".SH VELO {name.upper()}",
        synopsis(found.usage),
        ".PP",
        *description(found),
        ".SS Options",
        *options(found),
        ".SS Examples",
        *examples(found),
    ]


def man_page(velo: str) -> str:
    overview = read_help(velo)
    summaries = dict(line.split(maxsplit=1) for line in overview.sections["Commands"])
    roff = [OPENING, ".SH SYNOPSIS", synopsis(overview.usage)]
    roff += [".SH DESCRIPTION", *description(overview), ".SH COMMANDS"]
    for name, summary in summaries.items():
        roff += [".TP 10", f".B {name}", escaped(summary)]
    roff += [".SH OPTIONS", *options(overview)]
    for name in summaries:
        roff += command_section(name, read_help(velo, name))
    roff += [".SH EXIT STATUS", *map(escaped, overview.sections["Exit status"])]
    roff += [".SH EXAMPLES", *examples(overview), CLOSING]
    return "\n".join(roff)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(man_page(sys.argv[1]))

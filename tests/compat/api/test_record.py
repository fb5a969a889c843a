"""Holds the headers and the shared libraries to record.txt, and the programs to all of it."""

import os
import re
import subprocess
import unittest

import record

SAMPLE = """
#define VELO_MAX_THINGS 8 /* enum { VELO_NOT }; */
typedef enum { VELO_A, VELO_B = 7, VELO_C, } velo_letter;
typedef struct {
    const int *p, q[2];
    void (*hook)(const char *message, void *context);
} velo_pair;
VELO_API bool velo_use(const velo_pair pairs[3],
                       velo_error *error);
"""


def broken(old, new, soname="1"):
    """What the record of SAMPLE says of a change to it."""
    today = record.declared_in("a.h", SAMPLE.replace(old, new), soname)
    promises = record.declared_in("a.h", SAMPLE, "1")
    return [line for line in promises if not record.still_holds(line, today, soname)]


def exported(library):
    command = [os.environ["NM"], "--dynamic", "--defined-only", "--format=posix", library]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    # Names with an underscore in front are the compiler's and the linker's.
    return {line.split()[0] for line in lines if not line.startswith("_")}


def spelling(promise):
    """A pattern for how a program would use what a line promises."""
    kind, name, *rest = promise.split()
    if kind == "field":
        declarator = re.sub(r"\[.*|\)\(.*", "", promise)
        return r"(\.|->)" + re.findall(r"\w+", declarator)[-1]
    if kind == "constant":
        return rest[0]
    return re.findall(r"(\w+)\(", promise)[0] if "(" in promise else name


class TheReader(unittest.TestCase):
    def test_it_finds_each_kind_of_promise(self):
        self.assertEqual(
            record.declared_in("a.h", SAMPLE, "1"),
            [
                "header a.h",
                "limit VELO_MAX_THINGS 8",
                "constant velo_letter VELO_A 0",
                "constant velo_letter VELO_B 7",
                "constant velo_letter VELO_C 8",
                "layout velo_pair under soname 1 has 3 fields",
                "field velo_pair 0 const int *p",
                "field velo_pair 1 const int q[2]",
                "field velo_pair 2 void (*hook)(const char *, void *)",
                "libvelo bool velo_use(const velo_pair [3], velo_error *)",
            ],
        )

    def test_it_tells_a_break_from_growth(self):
        grown = ("} velo_pair", "int more; } velo_pair")
        for change in [("THINGS 8", "THINGS 7"), ("VELO_C", "VELO_X, VELO_C"), ("[3]", ""), grown]:
            self.assertEqual(len(broken(*change)), 1, change)
        for change in [("THINGS 8", "THINGS 9"), ("VELO_C,", "VELO_C, VELO_D"), ("pairs", "all")]:
            self.assertEqual(broken(*change), [], change)
        self.assertEqual(broken(*grown, soname="2"), [])


class TheRecord(unittest.TestCase):
    maxDiff = None

    def test_every_promise_holds(self):
        today, soname = record.declared(), record.soname_number()
        lost = [line for line in record.recorded() if not record.still_holds(line, today, soname)]
        self.assertEqual(lost, [], "a release promised these; see tests/compat/README.md")

    def test_all_that_is_public_is_recorded(self):
        new = set(record.declared()) - set(record.recorded())
        self.assertEqual(new, set(), "run tests/compat/api/record.py to promise these")

    @unittest.skipUnless("NM" in os.environ, "only ELF libraries are read")
    def test_the_libraries_export_what_is_recorded_and_nothing_else(self):
        for library, variable in [("libvelo", "LIBVELO"), ("libvelo-window", "LIBVELO_WINDOW")]:
            names = {spelling(line) for line in record.recorded() if line.startswith(library + " ")}
            self.assertEqual(exported(os.environ[variable]), names)

    def test_the_programs_use_all_of_it(self):
        text = "".join(path.read_text("utf-8") for path in record.HERE.glob("*/*.[ch]"))
        code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        promises = [line for line in record.recorded() if not line.startswith(("header", "layout"))]
        unused = [line for line in promises if not re.search(spelling(line) + r"\b", code)]
        self.assertEqual(unused, [], "use these in a program of the coming release")


if __name__ == "__main__":
    unittest.main()

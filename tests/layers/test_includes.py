"""What each source file may include."""

import re
import unittest
from pathlib import Path

from layers import LAYERS, PUBLIC_HEADERS, may_use

ROOT = Path(__file__).resolve().parents[2]
LIB = ROOT / "lib"
PUBLIC = LIB / "include/velo"
PROGRAMS = ["cli", "examples", "textures"]

LAYER_OF_HEADER = {
    PUBLIC / f"{name}.h": layer for layer, names in PUBLIC_HEADERS.items() for name in names.split()
}

# It gathers all the others, and only programs include it.
UMBRELLA = PUBLIC / "velo.h"


def includes_in(*folders: str) -> list[tuple[Path, str]]:
    """Each source file, paired with each name that it includes."""
    return [
        (source, name)
        for folder in folders
        for source in sorted((ROOT / folder).rglob("*.[ch]"))
        for name in re.findall(
            r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text("utf-8"), re.MULTILINE
        )
    ]


def file_in_library(source: Path, name: str) -> Path | None:
    """The file that an include names, if that is one of the library's."""
    for folder in [source.parent, LIB, LIB / "include"]:
        path = (folder / name).resolve()
        if path.is_file():
            return path if path.is_relative_to(LIB) else None
    return None


def layer_of(path: Path) -> str:
    return LAYER_OF_HEADER.get(path, path.relative_to(LIB).parts[0])


class IncludesTest(unittest.TestCase):
    def assert_none(self, faults: list[tuple[Path, str]]) -> None:
        lines = [f"{source.relative_to(ROOT)} includes {name}" for source, name in faults]
        self.assertFalse(lines, "\n" + "\n".join(lines))

    def test_each_folder_and_public_header_has_a_layer(self) -> None:
        folders = {path.name for path in LIB.iterdir() if path.is_dir()}
        self.assertEqual(folders, {*LAYERS, "include"}, "list it in layers.py")
        self.assertEqual(set(PUBLIC.glob("*.h")), {*LAYER_OF_HEADER, UMBRELLA}, "see layers.py")

    def test_includes_run_one_way(self) -> None:
        self.assert_none(
            [
                (source, name)
                for source, name in includes_in("lib")
                if (header := file_in_library(source, name))
                and source != UMBRELLA
                and not may_use(layer_of(source), layer_of(header))
            ]
        )

    def test_programs_and_public_headers_include_nothing_private(self) -> None:
        self.assert_none(
            [
                (source, name)
                for source, name in includes_in(*PROGRAMS, "lib/include")
                if (header := file_in_library(source, name)) and header.parent != PUBLIC
            ]
        )

    def test_only_the_window_includes_sdl(self) -> None:
        users = [pair for pair in includes_in("lib", *PROGRAMS) if pair[1].startswith("SDL")]
        self.assertTrue(users)
        self.assert_none([pair for pair in users if pair[0].parent != LIB / "window"])


if __name__ == "__main__":
    unittest.main()

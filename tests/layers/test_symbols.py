"""What the static libraries define, and what each of their object files calls."""

import os
import re
import subprocess
import sys
import unittest
from typing import NamedTuple

from layers import LAYERS, may_use


class Symbol(NamedTuple):
    name: str
    defined: bool
    member: str  # the object file


def symbols_in(library: str) -> list[Symbol]:
    """Those with external linkage."""
    command = [os.environ["NM"], "-A", "-P", "-g", library]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    prefix = "_" if sys.platform == "darwin" else ""
    return [
        Symbol(name.removeprefix(prefix), kind not in "Uvw", member)
        for member, name, kind in re.findall(r"\[([^][]+)\]: (\S+) (\w)", listing)
    ]


def layer_of(member: str) -> str:
    """meson names lib/scene/mesh/mesh.c's object scene_mesh_mesh.c.o, but not the kernels'."""
    folder = member.split("_")[0]
    return folder if folder in LAYERS else "engine"


class SymbolsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.symbols = [(layer_of(s.member), s) for s in symbols_in(os.environ["LIBVELO"])]
        self.symbols += [("window", s) for s in symbols_in(os.environ["LIBVELO_WINDOW"])]
        self.homes = {symbol.name: layer for layer, symbol in self.symbols if symbol.defined}

    def test_every_layer_is_found(self) -> None:
        self.assertEqual(set(self.homes.values()), set(LAYERS))

    def test_names_start_with_velo(self) -> None:
        # Compilers add names that no program may have, such as __asan_x or .refptr.x.
        ours = [name for name in self.homes if re.fullmatch(r"[A-Za-z]\w*", name)]
        self.assertEqual([name for name in ours if not name.startswith("velo_")], [])

    def test_calls_run_one_way(self) -> None:
        faults = [
            f"{symbol.member} uses {symbol.name}, from {self.homes[symbol.name]}/"
            for layer, symbol in self.symbols
            if not symbol.defined
            and symbol.name in self.homes
            and not may_use(layer, self.homes[symbol.name])
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))


if __name__ == "__main__":
    unittest.main()

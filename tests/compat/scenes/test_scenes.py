"""Every scene that a release read still opens, whole. With --record, records the new scenes."""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from frozen import FEATURES, NONSENSE, json_breaks, lacking, picture_breaks, velo

HERE = Path(__file__).resolve().parent
SCENES = sorted(HERE.glob("*/*.velo*"))
ENGINES = ["reference", "fast"] if "fast" in FEATURES else ["reference"]
LATER = "1.3"  # seconds, for the second picture of a scene that moves


def text_of(scene: Path) -> str:
    return scene.read_text("utf-8", "replace")


def beside(scene: Path, ending: str) -> Path:
    return scene.with_name(scene.name.partition(".")[0] + ending)


def in_silence(scene: Path, command: str, *options: str | Path) -> bytes:
    """A warning is a failure too: it means that part of the scene was overlooked."""
    done = velo(command, scene.name, *options, folder=scene.parent)
    if done.returncode != 0 or done.stderr:
        raise AssertionError(f"{scene.name}, status {done.returncode}: {done.stderr.decode()}")
    return done.stdout


def pictures_of(scene: Path, facts: dict[str, Any]) -> dict[Path, list[str]]:
    """Each picture, with the options that draw it."""
    later = {beside(scene, ".later.png"): ["--time", LATER]} if facts["duration"] else {}
    return {beside(scene, ".png"): [], **later}


def scene_breaks(scene: Path, drawn: Path) -> list[str]:
    facts = json.loads(beside(scene, ".json").read_bytes())
    breaks = json_breaks(facts, json.loads(in_silence(scene, "info", "--json")))
    for picture, options in pictures_of(scene, facts).items():
        for engine in ENGINES:
            in_silence(scene, "render", "--engine", engine, "-o", drawn, *options)
            breaks += [f"{engine} engine: {each}" for each in picture_breaks(picture, drawn)]
    return breaks


def record(scene: Path) -> None:
    facts = in_silence(scene, "info", "--json")
    for picture, options in pictures_of(scene, json.loads(facts)).items():
        in_silence(scene, "render", "--engine", "reference", "-o", picture, *options)
        print("Look at", picture)
    beside(scene, ".json").write_bytes(facts)


def used_vocabulary() -> set[str]:
    """Such as "light sun", "light sun shadow" and "light sun shadow=yes"."""
    used = set()
    for line in "\n".join(map(text_of, SCENES)).splitlines():
        if found := re.match(r" *(light \w+|\w+)", line):
            used.add(found[1])
            for key, value in re.findall(r" ([\w-]+)=(\S+)", line.partition(" # ")[0]):
                used |= {f"{found[1]} {key}", f"{found[1]} {key}={value}"}
    return used


class Scenes(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_each_scene_gives_what_was_recorded(self) -> None:
        for facts in HERE.glob("*/*.json"):
            self.assertIn(facts, [beside(scene, ".json") for scene in SCENES], "its scene is gone")
        for scene in SCENES:
            with self.subTest(scene.name):
                if missing := lacking(text_of(scene)):
                    self.skipTest(f"this build lacks {missing}")
                breaks = scene_breaks(scene, self.folder / "drawn.png")
                self.assertFalse(breaks)

    def refusal(self, line: str) -> str:
        (self.folder / "probe.velo").write_text(line)
        return velo("info", self.folder / "probe.velo").stderr.decode()

    def choices(self, line: str, complaint: str) -> list[str]:
        """What the reader offers in place of the nonsense in a line, if it has that complaint."""
        said = self.refusal(line)
        if complaint not in said:
            return []
        self.assertIn("the choices are ", said)
        return said.partition("the choices are ")[2].strip().split(", ")

    def accepted_vocabulary(self) -> set[str]:
        statements = []
        for keyword in self.choices(NONSENSE, "no statement"):
            kinds = self.choices(f"{keyword} {NONSENSE}", "is unknown")
            statements += [f"{keyword} {kind}" for kind in kinds] or [keyword]
        accepted = set(statements)
        for statement in set(statements) - {"end"}:
            # `camera` is the one name that `key` can move in an empty scene.
            named = "must be followed by" in self.refusal(statement)
            start = f"{statement} camera" if named else statement
            keys = self.choices(f"{start} {NONSENSE}=1", "has no key")
            self.assertTrue(keys, f"{statement} lists no keys")
            for key in keys:
                words = self.choices(f"{start} {key}={NONSENSE}", "is unknown")
                accepted |= {f"{statement} {key}", *(f"{statement} {key}={w}" for w in words)}
        return accepted

    def test_the_scenes_use_all_that_the_reader_accepts(self) -> None:
        accepted = self.accepted_vocabulary()
        self.assertIn("light spot falloff=square", accepted, "the reader's errors have changed")
        unused = sorted(accepted - used_vocabulary())
        self.assertFalse(unused, "add a scene that uses these; see tests/compat/README.md")


if __name__ == "__main__":
    if sys.argv[1:] == ["--record"]:
        for new in [scene for scene in SCENES if not beside(scene, ".json").exists()]:
            record(new)
    else:
        unittest.main(verbosity=2)

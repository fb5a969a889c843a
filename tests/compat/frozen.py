"""Runs the command, and compares its pictures and JSON with those of a release."""

import math
import os
import re
import struct
import subprocess
from pathlib import Path
from typing import Any

VELO = os.environ["VELO"]
FEATURES = set(os.environ["VELO_FEATURES"].split())

# The engines' tolerance, from docs/architecture.md.
LEVELS = 2
SHARE_OF_PIXELS = 0.001

# These say how the work was done, so they are promised by type alone.
MEASUREMENTS = {"ms_per_frame", "stages_ms", "triangles_drawn", "mirror_passes"}

# No table holds this word, and none is near enough to be guessed, so an error lists them all.
NONSENSE = "qqqqqqqq"


def velo(*words: str | Path, folder: Path | None = None) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([VELO, *words], cwd=folder, capture_output=True, check=False)


def lacking(text: str) -> set[str]:
    """The features that a comment such as `# needs assimp` names, and this build lacks."""
    return set(re.findall(r"# needs (\w+)", text)) - FEATURES


def png_size(png: bytes) -> list[int]:
    return list(struct.unpack(">II", png[16:24]))


def picture_breaks(recorded: Path, drawn: Path) -> list[str]:
    done = velo("diff", recorded, drawn, "--tolerance", str(LEVELS))
    said = (done.stdout + done.stderr).decode()
    counts = re.match(r"(\d+) of (\d+) pixels", said)
    if done.returncode == 0 or (counts and int(counts[1]) <= SHARE_OF_PIXELS * int(counts[2])):
        return []
    return [f"{recorded}: {said}"]


def json_breaks(recorded: Any, now: Any, place: str = "", by_type: bool = False) -> list[str]:
    """An object may gain keys. Nothing else may change."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        breaks = [f"{place}.{key} is gone" for key in recorded if key not in now]
        for key in recorded.keys() & now.keys():
            loose = by_type or key in MEASUREMENTS
            breaks += json_breaks(recorded[key], now[key], f"{place}.{key}", loose)
        return breaks
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        pairs = enumerate(zip(recorded, now, strict=True))
        return [each for i, pair in pairs for each in json_breaks(*pair, f"{place}[{i}]", by_type)]
    if {type(recorded), type(now)} <= {int, float}:
        same = by_type or math.isclose(recorded, now, rel_tol=1e-5, abs_tol=1e-3)
    else:
        same = type(recorded) is type(now) and recorded == now
    return [] if same else [f"{place} was {recorded!r}, and is {now!r}"]

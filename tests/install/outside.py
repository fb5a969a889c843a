"""Working outside the checkout, in temporary folders, as somebody who was given velo would."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import picture

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
COMMAND = os.environ["VELO_COMMAND"]
VERSION = os.environ["VELO_VERSION"]

# These could lead git to the real repository, or a program to another velo or to a real screen.
UNWANTED = ("GIT_", "MESON_", "DESTDIR", "LD_LIBRARY_PATH", "DISPLAY", "WAYLAND_", "SDL_")
ENVIRONMENT = {name: text for name, text in os.environ.items() if not name.startswith(UNWANTED)}
ENVIRONMENT |= {
    "CCACHE_DISABLE": "1",
    "LC_ALL": "C.UTF-8",
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
}

# A build that is neither optimised nor has debugging information is the quickest.
QUICK = "--buildtype=plain"


def run(*words, cwd, status=0, **variables):
    """Returns all that the command prints."""
    done = subprocess.run(
        words,
        cwd=cwd,
        env=ENVIRONMENT | {name: str(text) for name, text in variables.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode != status:
        command = " ".join(map(str, words))
        raise AssertionError(f"{command} ended with status {done.returncode}:\n{done.stdout}")
    return done.stdout


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return unittest.skipIf(missing, f"install {', '.join(missing)}")


def snapshot(folder):
    """Makes a repository of the working tree as it is, committed or not, less what git ignores."""
    run("git", "init", folder, cwd=folder.parent)
    run("git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    identity = "-c", "user.name=velo", "-c", "user.email="
    run("git", *identity, "commit", "--message=The working tree", cwd=folder)
    run("git", "reset", "--hard", cwd=folder)
    return folder


def stb_folder():
    """Where the build under test has stb's headers."""
    folder = Path(os.environ["STB_FOLDER"])
    return folder if (folder / "stb_image.h").exists() else folder / "stb"


def files_under(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def needed_libraries(program):
    """The sonames that the program asks for."""
    return re.findall(r"\(NEEDED\).*\[(.*)\]", run("readelf", "--dynamic", program, cwd="/"))


class OutsideTest(unittest.TestCase):
    """Each case has a folder of its own, with a copy of program/ and the scene to draw."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="velo-")
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = shutil.copytree(HERE / "program", self.scratch / "program")
        picture.write_scene(self.folder)

    def assert_draws(self, program, **variables):
        said = run(self.folder / program, cwd=self.folder, **variables)
        self.assertEqual(said, VERSION + "\n")
        picture.check_picture(self, self.folder / "picture.png")
        (self.folder / "picture.png").unlink()

    def assert_finds_no_display(self, program, **variables):
        """Without SDL2 it says that the build has no windows."""
        said = run(self.folder / program, cwd=self.folder, status=1, **variables)
        self.assertRegex(said, "there is no display|this build has no windows")


class CountedResult(unittest.TextTestResult):
    """Tells of each case in cmocka's words, which are what ./dev test counts."""

    def tell(self, what, test):
        print(f"[{what}] {test.id().split('.')[-1]}", flush=True)

    def startTest(self, test):  # noqa: N802
        super().startTest(test)
        self.tell(" RUN      ", test)

    def addSuccess(self, test):  # noqa: N802
        self.tell("       OK ", test)

    def addSkip(self, test, reason):  # noqa: N802
        self.skipped.append((test, reason))
        self.tell("  SKIPPED ", test)
        print(reason)


def main():
    runner = unittest.TextTestRunner(sys.stdout, verbosity=0, resultclass=CountedResult)
    unittest.main(testRunner=runner)

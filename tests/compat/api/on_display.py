"""Runs a program on an X server of its own."""

import os
import subprocess
import sys


def main() -> int:
    server = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "320x240x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
            display = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
            return subprocess.run(sys.argv[1:], env=os.environ | display, check=False).returncode
        finally:
            xvfb.terminate()


if __name__ == "__main__":
    sys.exit(main())

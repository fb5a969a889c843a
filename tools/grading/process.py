"""Runs a program that may crash, never end, or print without end."""

import os
import signal
import subprocess
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

# The programs limit their own use of the processor. This is for one that sleeps or waits.
SECONDS_TO_WAIT = 30

CAUSES = {
    signal.SIGSEGV: "a bad pointer or index, or recursion without end",
    signal.SIGBUS: "a bad pointer or index",
    signal.SIGFPE: "an integer divided by zero",
    signal.SIGABRT: "a failed assertion, or damaged memory",
}


@dataclass(frozen=True)
class Ending:
    status: int  # the exit status, or minus the number of a signal

    @property
    def waited_out(self) -> bool:
        return -self.status == signal.SIGKILL

    @property
    def endless(self) -> bool:
        return self.waited_out or -self.status in (signal.SIGPROF, signal.SIGXFSZ)

    @property
    def kind(self) -> str:
        return "endless loop" if self.endless else "crash"

    @property
    def story(self) -> str:
        """What became of a function that did not return."""
        if self.endless:
            return "did not return in time, as in an endless loop"
        if self.status >= 0:
            return f"ended the program, as by exit({self.status}), and did not return"
        cause = next((text for number, text in CAUSES.items() if number == -self.status), None)
        return f"crashed ({signal.strsignal(-self.status)})" + (f": {cause}" if cause else "")


def run_limited(words: Sequence[str | Path], folder: Path, log: IO[bytes] | None = None) -> Ending:
    """What the program prints goes to `log`, or else nowhere."""
    # Under the sanitizers a crash would look like a call of exit().
    options = "abort_on_error=1:handle_segv=0:handle_sigfpe=0:detect_leaks=0:symbolize=0"
    with subprocess.Popen(
        words,
        cwd=folder,
        env=os.environ | {"ASAN_OPTIONS": options, "UBSAN_OPTIONS": options},
        stdin=subprocess.DEVNULL,
        stdout=log or subprocess.DEVNULL,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as program:
        # wait(timeout) would poll, which is slow over a hundred crashes.
        alarm = threading.Timer(SECONDS_TO_WAIT, os.killpg, (program.pid, signal.SIGKILL))
        alarm.start()
        try:
            return Ending(program.wait())
        finally:
            alarm.cancel()
            if program.returncode is None:
                os.killpg(program.pid, signal.SIGKILL)


def run_logged(words: Sequence[str | Path], folder: Path, log: Path) -> tuple[Ending, str]:
    """Also returns the start of what the program printed."""
    with log.open("w+b") as file:
        ending = run_limited(words, folder, file)
        file.seek(0)
        return ending, file.read(8000).decode("utf-8", "replace")

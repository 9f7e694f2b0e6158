"""Standard output and standard error."""

import os
import sys
import time

from beatls.render.escape import printable

_PATIENCE, _REDRAW = 0.5, 0.1  # seconds
_BAR = 30


def say(text: str) -> None:
    """Print. If the reader has gone, the run goes on in silence, so that its exit status is true."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(error: object) -> None:
    print(f"beatls: {printable(str(error))}", file=sys.stderr)


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


class ProgressBar:
    """Appears on a terminal once a run has taken a while."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._drawn = False

    def show(self, share: float) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due, self._drawn = now + _REDRAW, True
            bar = ("#" * int(share * _BAR)).ljust(_BAR, "-")
            print(f"\rchecking [{bar}] {share:4.0%}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._drawn:
            self._drawn = False
            print("\r" + " " * (_BAR + 16) + "\r", end="", file=sys.stderr, flush=True)

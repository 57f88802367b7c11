"""Runs the program that its arguments name, until that ends or standard input closes.

The system closes that pipe however the process at its other end goes, so even one that is killed leaves nothing
running. This file is run as a script, and imports nothing from the package.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 2


def main(command: list[str]) -> int:
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: program.kill())
    threading.Thread(target=_stop_when_let_go, args=[program], daemon=True).start()
    return program.wait()


def _stop_when_let_go(program: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(GRACE_SECONDS)
    program.kill()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except OSError as error:
        sys.exit(f"{sys.argv[1]} cannot be run: {error.strerror}")

"""Runs the driver in a process: requests come on standard input, and everything goes to standard output."""

from __future__ import annotations

import io
import os
import sys
import threading
import time

from dialects import FILE
from driver import Driver, line_at, say


def say_where(main: int) -> None:
    while True:
        time.sleep(0.05)
        try:
            line = line_at(sys._current_frames()[main])
            if line:
                say(f"at {line}")
        except MemoryError:
            pass  # The solution gets the same error, and reports it.
        except OSError:
            os._exit(1)  # Nobody listens any more.


def main(megabytes: str, path: str, version: str) -> None:
    requests, sys.stdin = sys.stdin, io.StringIO()
    sys.stderr = sys.stdout
    threading.Thread(target=say_where, args=(threading.get_ident(),), daemon=True).start()
    if sys.platform != "win32":
        import resource

        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        resource.setrlimit(resource.RLIMIT_DATA, (int(megabytes) << 20, int(megabytes) << 20))
    with open(FILE, encoding="utf-8") as source:
        driver = Driver(source.read(), int(version))
    going = driver.load(path)
    while going and (line := requests.readline()):
        going = driver.answer(line)


main(*sys.argv[1:])

"""The driver of a Python solution. Transcript.java describes what it reads and writes."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
import threading
import traceback
import tracemalloc
from types import FrameType
from typing import Any, Callable, Iterable, Iterator

import judge
from dialects import FILE, OtherDialect
from loader import Method, SolutionFile

CAUSES: dict[type, str] = {
    IndexError: "out-of-bounds",
    RecursionError: "stack-overflow",
    MemoryError: "out-of-memory",
    SystemExit: "exit",
    OtherDialect: "other-dialect",
}
speaking = threading.Lock()
printed = sys.stdout


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def say(line: str) -> None:
    with speaking:
        printed.flush()
        with open(1, "wb", closefd=False) as out:
            out.write(("\x1e@" + line.replace("\n", " ") + "\n").encode(errors="replace"))


def line_in(frames: Iterable[tuple[FrameType, int]]) -> int:
    """The line of the first frame that is the solution's, or 0."""
    return next((line or 0 for frame, line in frames if frame.f_code.co_filename == FILE), 0)


def line_at(frame: FrameType | None) -> int:
    """The line that the solution is running, or 0. Looking would disturb a weighing."""
    return 0 if tracemalloc.is_tracing() else line_in(traceback.walk_stack(frame))


def say_where_on_interrupts() -> None:
    """For a Python without threads, which is interrupted now and then. That may be in the middle of a print."""

    def say_where(_signal: int, frame: FrameType | None) -> None:
        if line := line_at(frame):
            os.write(1, f"\x1e@at {line}\n".encode())

    signal.signal(signal.SIGINT, say_where)


def report(caught: BaseException, file: SolutionFile) -> None:
    error = file.root_of(caught)
    line = line_in(reversed(list(traceback.walk_tb(error.__traceback__))))
    traceback.clear_frames(caught.__traceback__)
    if isinstance(error, SyntaxError):
        line = line or error.lineno or 0
    if judge.is_newer(error, "".join(file.text.split("\n")[line - 1 : line])):
        say(f"threw newer-language {line} Python {sys.version_info[0]}.{sys.version_info[1]}")
    elif isinstance(error, ModuleNotFoundError):
        say(f"threw missing-module {line} {error.name}")
    elif isinstance(error, SyntaxError):
        say(f"threw compile-error {line} {error.msg}")
    else:
        say(f"threw {CAUSES.get(type(error), 'exception')} {line} {type(error).__name__}: {error}")


def rows_of(board: list[Any]) -> Iterator[str]:
    for row in board:
        values = list(row) if hasattr(row, "__iter__") else []
        for value in values:
            if isinstance(value, bool) or not hasattr(value, "__index__"):
                say(f"threw not-a-number 0 {value!r}")
                return
        yield ",".join(map(str, values)) or "-"


def step_cells(method: Method, places: list[str]) -> str:
    live = method({tuple(map(int, place.split(","))) for place in places})
    try:
        return " ".join(f"{row},{column}" for row, column in live)
    except (TypeError, ValueError):
        return "-"


def step(file: SolutionFile, method: Callable[[], Method], request: str, words: list[str]) -> str:
    if request == "cells":
        return step_cells(method(), words)
    board = [None if row == "-" else list(map(int, row)) for row in words]
    try:
        if request == "weigh":
            # Neither unsent text nor uncollected garbage is the solution's memory.
            sys.stdout = sys.stderr = Discard()
            gc.set_threshold(20)
            tracemalloc.start()
        if method()(board) is not None:
            say("returned")
        if request == "weigh":
            say(f"held {tracemalloc.get_traced_memory()[1]}")
    except (Exception, SystemExit) as error:
        report(error, file)
    tracemalloc.stop()
    return " ".join(rows_of(board))


class Driver:
    """Each method tells whether the solution can be asked anything more."""

    def __init__(self, text: str, version: int) -> None:
        self.file = SolutionFile(text, version)
        self.method: Callable[[], Method] | None = None

    def load(self, path: str) -> bool:
        say("started")
        try:
            self.method = self.file.load(path.split("."))
            say("done" if self.method else "threw no-method 0")
        except (Exception, SystemExit) as error:
            report(error, self.file)
        return self.method is not None

    def answer(self, line: str) -> bool:
        request, *words = line.split()
        try:
            if self.method:
                say("done " + step(self.file, self.method, request, words))
                return True
        except (Exception, SystemExit) as error:
            report(error, self.file)
        return False

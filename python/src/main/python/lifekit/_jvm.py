"""Starts Java on first use, and carries values and errors across."""

from __future__ import annotations

import errno
import functools
import operator
import os
import re
import shlex
import sys
import threading
import warnings
from collections.abc import Callable
from typing import Any, ParamSpec, SupportsIndex, TypeVar

from ._errors import LifekitWarning, LimitError
from ._home import HOME

P = ParamSpec("P")
T = TypeVar("T")

_LIBRARY = {"win32": "bin/server/jvm.dll", "darwin": "lib/server/libjvm.dylib"}.get(
    sys.platform, "lib/server/libjvm.so"
)
_OPTIONS = [
    # Signals stay Python's.
    "-Xrs",
    "-XX:+UseCompressedOops",
    "-Djava.awt.headless=true",
    "-Dorg.lifekit.vectorAdvice=false",
]
_FORKED = (
    "Lifekit cannot be used in a process that was forked after Lifekit had started. "
    'Start processes with multiprocessing.get_context("spawn").'
)
_TOO_LARGE = "a number is too large for its place"
_FILE_ERRORS = {"NoSuchFileException": errno.ENOENT, "AccessDeniedException": errno.EACCES}

_starting = threading.Lock()
_owner: int | None = None
"""The process in which Java was started. Its threads do not follow into a fork."""


def _start() -> None:
    global _owner
    import jpype
    import jpype.config

    with _starting:
        if _owner is not None:
            return
        if jpype.isJVMStarted():
            raise RuntimeError("Lifekit brings its own Java, but another package has started one in this process.")
        lines = (HOME / "lib" / "jvm.options").read_text(encoding="utf-8").splitlines()
        options = [line for line in lines if line.startswith("-")] + _OPTIONS
        options += shlex.split(os.environ.get("LIFE_JAVA_OPTS", ""))
        if sys.platform != "win32":
            # Java's shutdown would wait for threads that a fork does not have.
            os.register_at_fork(after_in_child=lambda: setattr(jpype.config, "onexit", False))
        jpype.startJVM(*options, jvmpath=str(HOME / "runtime" / _LIBRARY), classpath=[], interrupt=False)
        _owner = os.getpid()


@functools.cache
def java(name: str) -> Any:
    """A class, by its full name or by its name within org.lifekit."""
    import jpype

    return jpype.JClass(name if name.startswith("java.") else f"org.lifekit.{name}")


def crossing(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a function that calls Java. It starts Java, and turns Java's errors into Python's."""

    @functools.wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        if _owner is None:
            _start()
        elif _owner != os.getpid():
            raise RuntimeError(_FORKED)
        try:
            return function(*arguments, **keywords)
        except java("java.lang.Throwable") as thrown:
            error = _in_python(thrown)
        except OverflowError:
            error = ValueError(_TOO_LARGE)
        except TypeError as mismatch:
            if not re.search("overloads|Java", str(mismatch)):
                raise
            error = TypeError(f"an argument of {function.__qualname__} has the wrong type")
        raise error

    return call


def _in_python(thrown: Any) -> BaseException:
    if isinstance(thrown, java("java.io.UncheckedIOException")):
        thrown = thrown.getCause()
    message = str(thrown.getMessage())
    if isinstance(thrown, java("LimitExceededException")):
        return LimitError(message)
    if isinstance(thrown, java("java.lang.IllegalArgumentException")):
        return ValueError(message)
    if isinstance(thrown, java("java.lang.ArithmeticException")):
        return ValueError(_TOO_LARGE)
    if isinstance(thrown, java("java.lang.OutOfMemoryError")):
        return MemoryError("Lifekit's memory is full. LIFE_JAVA_OPTS=-Xmx8g would give it 8 GB.")
    if isinstance(thrown, java("java.io.IOException")):
        number = _FILE_ERRORS.get(str(thrown.getClass().getSimpleName()))
        return OSError(number, os.strerror(number), str(thrown.getFile())) if number else OSError(message)
    return RuntimeError(f"Lifekit failed, which is a fault of its own: {message}")


def text(value: object) -> str:
    """JPype would let None through."""
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not a text")
    return value


def to_big(number: SupportsIndex) -> Any:
    value = operator.index(number)
    if value.bit_length() < 64:
        return java("java.math.BigInteger").valueOf(value)
    return java("java.math.BigInteger")(format(value, "x"), 16)


def from_big(number: Any) -> int:
    return int(str(number.toString(16)), 16)


def choice(type_name: str, name: str) -> Any:
    """A constant of an enum, as the command spells it."""
    constants = {str(each.name()).lower().replace("_", "-"): each for each in java(type_name).values()}
    if name not in constants:
        raise ValueError(f"{name!r} is none of {', '.join(constants)}")
    return constants[name]


def warn(notes: Any) -> None:
    """Passes on the notes of a reader or a writer, at the first line that is not Lifekit's."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for note in notes:
        warnings.warn(str(note.text(java("java.util.Locale").ENGLISH)), LifekitWarning, stacklevel=level)

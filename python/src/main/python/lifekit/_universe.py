"""A run that goes on, for loops."""

from __future__ import annotations

import threading
from typing import Literal, SupportsIndex

from ._jvm import choice, crossing, from_big, java, to_big
from ._long_calls import interruptibly
from ._pattern import Bounds, Pattern, bounds_of, wrap

Engine = Literal["auto", "dense", "tiles", "hashlife", "streamlife"]


class Universe:
    """A pattern in an engine. It changes as it runs, and the engine keeps what it has learnt."""

    __module__ = "lifekit"

    @crossing
    def __init__(
        self, pattern: Pattern, engine: Engine = "auto", threads: int | None = None, memory: int | None = None
    ) -> None:
        """The default is all cores. The memory is in bytes."""
        builder = java("Universe").builder(Pattern(pattern)._java).engine(choice("Engine", engine))
        builder = builder if threads is None else builder.threads(threads)
        self._java = (builder if memory is None else builder.maxMemory(memory)).build()
        # Calls release the interpreter, and an engine is for one thread at a time.
        self._turn = threading.Lock()

    @crossing
    def advance(self, generations: SupportsIndex = 1) -> None:
        """After Ctrl-C the universe is at a whole generation, and can go on."""
        count = to_big(generations)

        def run() -> None:
            with self._turn:
                self._java.advance(count)

        interruptibly(run)

    @property
    @crossing
    def generation(self) -> int:
        with self._turn:
            return from_big(self._java.generation())

    @property
    @crossing
    def population(self) -> int:
        with self._turn:
            return from_big(self._java.population())

    @property
    @crossing
    def bounds(self) -> Bounds | None:
        with self._turn:
            return bounds_of(self._java)

    @crossing
    def snapshot(self) -> Pattern:
        with self._turn:
            return wrap(self._java.snapshot())

    @crossing
    def __setitem__(self, place: tuple[int, int], state: int) -> None:
        x, y = place
        with self._turn:
            self._java.setState(x, y, int(state))

    def __repr__(self) -> str:
        return f"<Universe at generation {self.generation}>"

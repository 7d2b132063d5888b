"""Patterns, as values."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex

from . import _reading
from ._jvm import choice, crossing, from_big, java, text, to_big, warn
from ._long_calls import interruptibly
from ._reading import FilePath
from ._viewer import play

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import ArrayLike, NDArray

Turn = Literal[
    "none",
    "clockwise",
    "half",
    "anticlockwise",
    "flip-left-right",
    "flip-top-bottom",
    "flip-diagonal",
    "flip-antidiagonal",
]
TextFormat = Literal["rle", "mc", "cells", "life106", "matrix", "csv"]
_FORMATS = {"mc": "macrocell", "cells": "plaintext", "life106": "life-106"}


class Bounds(NamedTuple):
    """A rectangle of cells. x grows rightwards, and y downwards."""

    x: int
    y: int
    width: int
    height: int


class Match(NamedTuple):
    """A place where `Pattern.find` saw an object: its top left, how far it has run, and how it is turned."""

    x: int
    y: int
    phase: int
    orientation: str
    cells: list[tuple[int, int]]


class Pattern:
    """Cells under a rule, at a generation. It never changes. Patterns are equal if their cells and rules are."""

    __slots__ = ("_loaded", "_pickled")
    __module__ = "lifekit"
    _loaded: Any
    _pickled: str

    @crossing
    def __init__(self, source: str | Pattern | ArrayLike, rule: FilePath | None = None) -> None:
        """From a built-in name, a pattern's text, a list of lists or an array. The last two have walls."""
        if isinstance(source, os.PathLike):
            raise TypeError("a file is read with lifekit.read(file)")
        if isinstance(source, str):
            self._loaded = _reading.from_text(source, None if rule is None else _reading.rule_of(rule))
        elif isinstance(source, Pattern):
            self._loaded = source._java if rule is None else _reading.under(source._java, _reading.rule_of(rule))
        else:
            from . import _arrays

            own = _reading.rule_of(rule or "B3/S23")
            cells = _arrays.checked(source, own.states())
            walls = java("Grid").walls(*reversed(cells.shape))
            self._loaded = _arrays.to_pattern(cells, _reading.on_grid(own, walls))

    @staticmethod
    @crossing
    def from_cells(cells: Iterable[Sequence[int]], rule: FilePath = "B3/S23") -> Pattern:
        """From (x, y) or (x, y, state) for each cell."""
        numbers: list[int] = []
        for cell in cells:
            if len(cell) not in (2, 3):
                raise ValueError(f"a cell is (x, y) or (x, y, state), and {cell!r} is not")
            numbers += map(operator.index, (*cell, 1)[:3])
        return wrap(java("python.PythonCalls").ofCells(_reading.rule_of(rule), numbers))

    @property
    def _java(self) -> Any:
        # An error while a pool unpickles a task would hang the pool, so the text is read only when it is needed.
        if self._loaded is None:
            self._loaded = java("Patterns").parse(self._pickled)
            del self._pickled
        return self._loaded

    @crossing
    def __getstate__(self) -> str:
        return str(interruptibly(lambda: java("python.PythonCalls").wholeText(self._java)))

    def __setstate__(self, pickled: str) -> None:
        self._loaded, self._pickled = None, pickled

    @property
    @crossing
    def population(self) -> int:
        return from_big(self._java.population())

    @property
    @crossing
    def generation(self) -> int:
        return from_big(self._java.generation())

    @property
    @crossing
    def rule(self) -> str:
        """As Golly spells it, with any grid after a colon."""
        return str(self._java.rule())

    @property
    @crossing
    def name(self) -> str:
        return str(self._java.name())

    @property
    @crossing
    def bounds(self) -> Bounds | None:
        """The smallest rectangle around the cells, if there are any."""
        return bounds_of(self._java)

    @crossing
    def cells(self) -> dict[tuple[int, int], int]:
        """The state at each (x, y) where it is not 0, row by row."""
        numbers = memoryview(interruptibly(lambda: java("python.PythonCalls").cells(self._java))).cast("B").cast("q")
        return dict(zip(zip(numbers[::3], numbers[1::3], strict=True), numbers[2::3], strict=True))

    @crossing
    def advance(self, generations: SupportsIndex = 1) -> Pattern:
        count = to_big(generations)
        return wrap(interruptibly(lambda: java("Life").advance(self._java, count)))

    @crossing
    def populations(self, steps: int, step: SupportsIndex = 1) -> list[int]:
        """The population now, and after each of some steps of so many generations."""
        if steps < 0:
            raise ValueError(f"the number of steps cannot be {steps}")
        universe = java("Universe").builder(self._java).build()
        series = interruptibly(lambda: java("python.PythonCalls").populations(universe, steps, to_big(step)))
        return list(map(int, str(series).split()))

    @crossing
    def move(self, dx: SupportsIndex, dy: SupportsIndex) -> Pattern:
        return wrap(self._java.move(to_big(dx), to_big(dy)))

    @crossing
    def turn(self, turn: Turn) -> Pattern:
        return wrap(self._java.turn(choice("Turn", turn)))

    @crossing
    def with_grid(self, grid: str) -> Pattern:
        """On "infinite", on "walls" or a "torus" of its present size, or on a grid such as "T100,80"."""
        rule = self._java.rule()
        return wrap(self._java.withRule(rule.withGrid(rule.grid().changedTo(text(grid), self._java.bounds()))))

    @crossing
    def __getitem__(self, place: tuple[int | slice, int | slice]) -> Any:
        """`pattern[x, y]` is a cell's state. With a slice it is the cells there, which keep their places."""
        if not isinstance(place, tuple) or len(place) != 2:
            raise TypeError("a pattern is indexed by column and row, as in pattern[x, y] or pattern[0:10, 0:5]")
        x, y = place
        if not isinstance(x, slice) and not isinstance(y, slice):
            return int(self._java.stateAt(to_big(x), to_big(y)))
        box = self.bounds or Bounds(0, 0, 1, 1)
        (left, width), (top, height) = _span(x, box.x, box.width), _span(y, box.y, box.height)
        if width <= 0 or height <= 0:
            return self - self
        return wrap(self._java.crop(java("Bounds")(*map(to_big, (left, top, width, height)))))

    # Indexing would otherwise make a pattern look like a sequence.
    __iter__ = None

    @crossing
    def _combine(self, other: object, operation: str) -> Pattern:
        if not isinstance(other, Pattern):
            return NotImplemented  # type: ignore[no-any-return]
        return wrap(getattr(self._java, operation)(other._java))

    def __or__(self, other: Pattern) -> Pattern:
        return self._combine(other, "union")

    def __and__(self, other: Pattern) -> Pattern:
        return self._combine(other, "intersection")

    def __xor__(self, other: Pattern) -> Pattern:
        return self._combine(other, "xor")

    def __sub__(self, other: Pattern) -> Pattern:
        return self._combine(other, "difference")

    @crossing
    def __eq__(self, other: object) -> bool:
        return bool(self._java.equals(other._java)) if isinstance(other, Pattern) else NotImplemented

    @crossing
    def __hash__(self) -> int:
        return int(self._java.hashCode())

    @crossing
    def __bool__(self) -> bool:
        return not self._java.isEmpty()

    @crossing
    def find(self, thing: Pattern | str) -> list[Match]:
        """Where an object stands alone, in any phase and turned in any way."""
        wanted = self._object(thing)
        return [
            Match(
                int(match.x()),
                int(match.y()),
                int(match.phase()),
                str(match.orientation().name()).lower().replace("_", "-"),
                [(int(cell.x()), int(cell.y())) for cell in match.cells()],
            )
            for match in interruptibly(lambda: self._java.find(wanted))
        ]

    @crossing
    def replace(self, thing: Pattern | str, replacement: Pattern | str | None) -> Pattern:
        """Puts the replacement at every match, turned and run as that is. None deletes the matches."""
        wanted = self._object(thing)
        new = wanted.difference(wanted) if replacement is None else self._object(replacement)
        return wrap(interruptibly(lambda: self._java.replace(wanted, new)))

    def _object(self, thing: Pattern | str) -> Any:
        rule = self._java.rule().withGrid(java("Grid").INFINITE)
        cells = _reading.from_text(thing, rule) if isinstance(thing, str) else Pattern(thing)._java
        return cells.withRule(rule)

    @crossing
    def split(self) -> list[Pattern]:
        """Its objects, each in its place and with its name."""
        parts = interruptibly(lambda: java("Construction").of(self._java).parts())
        return [wrap(part.pattern()) for part in parts]

    @crossing
    def rewind(self, generations: SupportsIndex) -> Pattern:
        """What becomes this pattern in so many generations, if its objects would not have met."""
        count = to_big(generations)
        return wrap(interruptibly(lambda: java("Construction").of(self._java).rewind(count)))

    @crossing
    def identify(self) -> dict[str, Any]:
        """What the pattern is or becomes, as the fields of `life identify --json`."""
        return dict(json.loads(str(interruptibly(lambda: java("python.PythonCalls").identify(self._java)))))

    @crossing
    def to_numpy(self) -> NDArray[uint8]:
        """The states by row and column: those of a finite grid, or else of the bounding box."""
        from . import _arrays

        return _arrays.from_pattern(self._java)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_numpy().astype(dtype or "uint8", copy=False)

    @crossing
    def to_text(self, format: TextFormat = "rle") -> str:
        chosen = choice("Format", _FORMATS.get(format, format))
        return str(interruptibly(lambda: java("Patterns").toText(self._java, chosen)))

    @crossing
    def save(self, file: FilePath) -> None:
        """Writes the file whole or not at all, in the format of its extension."""
        path = _reading.path_of(file)
        warn(interruptibly(lambda: java("Patterns").write(self._java, path)))

    def show(self, height: int = 340) -> None:
        """Plays the pattern in the notebook, or else in a browser."""
        play(self.__getstate__(), height)

    @crossing
    def _repr_svg_(self) -> str:
        return str(java("python.PythonCalls").svg(self._java))

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Pattern{name} in {self.rule}, generation {self.generation}, population {self.population}>"


def wrap(loaded: Any) -> Pattern:
    pattern = object.__new__(Pattern)
    pattern._loaded = loaded
    return pattern


def bounds_of(owner: Any) -> Bounds | None:
    box = owner.bounds().orElse(None)
    return None if box is None else Bounds(*map(from_big, (box.x(), box.y(), box.width(), box.height())))


def _span(part: int | slice, first: int, length: int) -> tuple[int, int]:
    """The start and the length. An open end is that of the cells."""
    if not isinstance(part, slice):
        return operator.index(part), 1
    if part.step not in (None, 1):
        raise ValueError("a slice of a pattern has no step")
    start = first if part.start is None else operator.index(part.start)
    return start, (first + length if part.stop is None else operator.index(part.stop)) - start


@crossing
def read(file: FilePath, rule: FilePath | None = None) -> Pattern:
    """Reads a file in any of Lifekit's formats, also from gzip or zip."""
    try:
        return wrap(_reading.from_file(file, rule))
    except java("InvalidInputException") as fault:
        message = f"{os.fspath(file)}: {fault.getMessage()}"
    raise ValueError(message)


@crossing
def built_in() -> list[str]:
    """The names that `Pattern` knows."""
    return [str(pattern.name()) for pattern in java("Patterns").builtIn()]


@crossing
def soup(id: str, symmetry: str = "C1") -> Pattern:
    """The soup that a census calls by this id, which is its seed and an index."""
    return wrap(java("Patterns").soup(text(id), java("SoupKind").of(symmetry)))

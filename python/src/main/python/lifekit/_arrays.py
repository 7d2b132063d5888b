"""Boards as NumPy arrays. They cross to Java as planes of bits, a few large copies in all."""

from __future__ import annotations

import functools
from typing import Any

import numpy
from jpype import JArray, JLong
from numpy.typing import NDArray

from ._errors import LimitError
from ._jvm import from_big, java

_MOST_CELLS = 1 << 32
_WORD_BYTES = 8


def checked(board: Any, states: int) -> NDArray[numpy.uint8]:
    """The board as bytes, if it is a rectangle of a rule's states."""
    if isinstance(board, list | tuple):
        for number, row in enumerate(board):
            if isinstance(row, str | bytes) or not hasattr(row, "__len__"):
                raise ValueError(f"board[{number}] is {row!r}, but a board is a list of rows of numbers")
            if len(row) != len(board[0]):
                raise ValueError(f"board[{number}] has {len(row)} cells, but board[0] has {len(board[0])}")
    array = numpy.asarray(board)
    if array.ndim != 2 or array.size == 0:
        raise ValueError(f"a board needs rows and columns, but this one has the shape {array.shape}")
    if array.dtype.kind == "b":
        # A view of other bytes as truths may hold any of them.
        return array.view(numpy.uint8).clip(max=1)
    if array.dtype.kind in "iu" and array.min() >= 0 and array.max() < states:
        return array.astype(numpy.uint8, copy=False)
    valid = numpy.isin(array, range(states)) if array.dtype.kind in "iufcO" else numpy.zeros(array.shape, bool)
    if not valid.all():
        row, column = numpy.unravel_index(valid.argmin(), array.shape)
        wanted = "0 or 1" if states == 2 else f"a whole number from 0 to {states - 1}"
        raise ValueError(f"board[{row}][{column}] is {array.item(row, column)!r}, but a cell must be {wanted}")
    return numpy.asarray(array.real).astype(numpy.uint8)


def to_pattern(cells: NDArray[numpy.uint8], rule: Any) -> Any:
    """The board lies with its middle on the origin, as a bounded grid does."""
    height, width = cells.shape
    count = max(1, int(cells.max()).bit_length())
    planes = JArray(JLong, 2)(count)
    for plane in range(count):
        packed = numpy.packbits(cells if count == 1 else cells & (1 << plane), axis=1, bitorder="little")
        rows = numpy.zeros((height, -(-packed.shape[1] // _WORD_BYTES) * _WORD_BYTES), numpy.uint8)
        rows[:, : packed.shape[1]] = packed
        planes[plane] = JArray(JLong)(rows.view("<i8").ravel())
    return java("Pattern").ofPlanes(rule, java("Bounds").of(-(width // 2), -(height // 2), width, height), planes)


def from_pattern(pattern: Any) -> NDArray[numpy.uint8]:
    box = pattern.rule().grid().bounds().orElse(None) or pattern.bounds().orElse(None)
    if box is None:
        return numpy.zeros((0, 0), numpy.uint8)
    width, height = from_big(box.width()), from_big(box.height())
    if width * height > _MOST_CELLS:
        raise LimitError(f"{width:,} by {height:,} cells are too many for an array. Take a slice of the pattern first.")
    planes = []
    for plane, words in enumerate(pattern.toPlanes(box)):
        packed = numpy.array(words, "<i8").view(numpy.uint8).reshape(height, -1)
        bits = numpy.unpackbits(packed, axis=1, count=width, bitorder="little")
        planes.append(bits << numpy.uint8(plane) if plane else bits)
    return functools.reduce(numpy.bitwise_or, planes)

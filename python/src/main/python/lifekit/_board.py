"""LeetCode 289."""

from __future__ import annotations

from typing import Any

from ._pattern import Pattern


def game_of_life(board: Any) -> None:
    """Takes a list of lists or an array of 0 and 1 one generation on, in place. Beyond its edges all is dead."""
    is_array = hasattr(board, "shape")
    if isinstance(board, str | Pattern) or not (is_array or all(hasattr(row, "__setitem__") for row in board)):
        raise TypeError("the board must be a list of lists or an array, so that it can be changed in place")
    if not is_array and len({id(row) for row in board}) < len(board):
        raise ValueError("the board has one list for several rows, as [[0] * n] * m does. Make each row by itself.")
    cells = Pattern(board).advance(1).to_numpy()
    if is_array:
        board[:] = cells
    else:
        for row, new in zip(board, cells.tolist(), strict=True):
            row[:] = new

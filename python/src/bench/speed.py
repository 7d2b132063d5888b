"""Times the package against NumPy, and its calls. Run it with a Python that has the wheel installed."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import lifekit
import numpy
from numpy.typing import NDArray

SIDE, GENERATIONS, CALLS = 4096, 1000, 20_000


def with_numpy(board: NDArray[numpy.uint8]) -> NDArray[numpy.uint8]:
    """Adds nine shifted copies. Slices of a padded array are quicker than numpy.roll."""
    padded = numpy.pad(board, 1)
    inside = padded[1:-1, 1:-1]
    for _ in range(GENERATIONS):
        around = sum(padded[y : y + SIDE, x : x + SIDE] for y in range(3) for x in range(3))
        inside[:] = (around == 3) | (around == 4) & (inside == 1)
    return inside


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def main() -> None:
    board = numpy.random.default_rng(1).integers(0, 2, (SIDE, SIDE), numpy.uint8)
    print(f"| The first call, which starts Java | {timed(lambda: lifekit.Pattern('glider'))[0]:.2f} s |")
    runs = [timed(lambda: lifekit.Pattern(board).advance(GENERATIONS).to_numpy()) for _ in range(12)]
    theirs, expected = timed(lambda: with_numpy(board))
    if not all(numpy.array_equal(cells, expected) for _, cells in runs):
        raise SystemExit("NumPy has other cells")
    print(f"| The array with NumPy | {theirs:.1f} s |")
    for label, ours in (("first", runs[0][0]), ("warm", statistics.median(seconds for seconds, _ in runs[-5:]))):
        print(f"| The array with Lifekit, {label} | {ours:.2f} s, {theirs / ours:.0f} times as fast |")
    glider = lifekit.Pattern("glider")
    universe = lifekit.Universe(glider)
    for label, call in (("A glider's advance(1)", glider.advance), ("A universe's advance(1)", universe.advance)):
        seconds = [timed(call)[0] for _ in range(2 * CALLS)][CALLS:]
        print(f"| {label} | {1000 * statistics.mean(seconds):.3f} ms |")


if __name__ == "__main__":
    main()

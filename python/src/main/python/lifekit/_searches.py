"""The census, and the searches for patterns."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ._jvm import crossing, java, text
from ._long_calls import interruptibly
from ._pattern import Pattern, wrap
from ._reading import FilePath, rule_of


class Findings(NamedTuple):
    """The outcome is "found", "none", which is a proof, or "undecided". If exhausted, there are no more patterns."""

    outcome: str
    patterns: list[Pattern]
    exhausted: bool


@crossing
def census(
    seed: str,
    soups: int,
    *,
    first: int = 0,
    rule: FilePath = "B3/S23",
    symmetry: str = "C1",
    threads: int | None = None,
) -> dict[str, Any]:
    """Counts what some soups leave. The result has the fields of a census file."""
    search = java("SoupSearch").of(rule_of(rule), text(seed), java("SoupKind").of(symmetry))
    search = search if threads is None else search.threads(threads)
    return dict(json.loads(str(java("json.CensusFile").toJson(interruptibly(lambda: search.run(first, soups))))))


@crossing
def search_periodic(
    width: int,
    height: int,
    period: int,
    *,
    move: tuple[int, int] = (0, 0),
    rule: FilePath = "B3/S23",
    symmetry: str = "C1",
    max_cells: int | None = None,
    count: int = 1,
    fewest: bool = False,
    time_limit: float | None = None,
) -> Findings:
    """Finds still lifes, oscillators or spaceships in a box. The time limit is in seconds."""
    question = java("search.PeriodicQuestion").of(rule_of(rule), width, height, period).move(*move).symmetry(symmetry)
    return _answer(question if max_cells is None else question.maxCells(max_cells), count, fewest, time_limit)


@crossing
def search_predecessor(
    pattern: Pattern | str,
    *,
    generations: int = 1,
    margin: int | None = None,
    count: int = 1,
    fewest: bool = False,
    time_limit: float | None = None,
) -> Findings:
    """Finds patterns that become this one, within a margin around it."""
    question = java("search.PredecessorQuestion").of(Pattern(pattern)._java).generations(generations)
    return _answer(question if margin is None else question.margin(margin), count, fewest, time_limit)


def _answer(question: Any, count: int, fewest: bool, seconds: float | None) -> Findings:
    searcher = java("search.Searcher")()
    if seconds is not None:
        searcher = searcher.timeLimit(java("java.time.Duration").ofMillis(round(1000 * seconds)))
    found = interruptibly(lambda: searcher.findFewest(question) if fewest else searcher.find(question, count))
    return Findings(str(found.outcome().name()).lower(), list(map(wrap, found.patterns())), bool(found.exhausted()))

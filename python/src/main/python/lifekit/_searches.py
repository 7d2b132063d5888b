"""The census, and the searches for patterns."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ._jvm import crossing, java, text
from ._long_calls import interruptibly
from ._pattern import Pattern, wrap
from ._reading import FilePath, path_of, rule_of


class Findings(NamedTuple):
    """The outcome is "found", "none", which is a proof, or "undecided". If exhausted, there are no more patterns."""

    outcome: str
    patterns: list[Pattern]
    exhausted: bool


class ShipFindings(NamedTuple):
    """Spaceships, the longest front of one that was seen, and each symmetry with the width that is ruled out."""

    outcome: str
    patterns: list[Pattern]
    longest_partial: Pattern | None
    ruled_out: list[tuple[str, int]]


class RuleRange(NamedTuple):
    """Rules in which a pattern runs alike, and how far it moves in its period."""

    min_rule: str
    max_rule: str
    period: int
    dx: int
    dy: int


class RuleFindings(NamedTuple):
    """Ranges of rules that do not overlap. If exhausted, there are no more."""

    outcome: str
    rules: list[RuleRange]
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
    state: FilePath | None = None,
) -> Findings:
    """Finds still lifes, oscillators or spaceships in a box. The time limit is in seconds."""
    question = java("search.PeriodicQuestion").of(rule_of(rule), width, height, period).move(*move).symmetry(symmetry)
    question = question if max_cells is None else question.maxCells(max_cells)
    return _answer(question, _searcher(time_limit, state), count, fewest)


@crossing
def search_predecessor(
    pattern: Pattern | str,
    *,
    generations: int = 1,
    margin: int | None = None,
    count: int = 1,
    fewest: bool = False,
    time_limit: float | None = None,
    state: FilePath | None = None,
) -> Findings:
    """Finds patterns that become this one, within a margin around it."""
    question = java("search.PredecessorQuestion").of(Pattern(pattern)._java).generations(generations)
    return _answer(question if margin is None else question.margin(margin), _searcher(time_limit, state), count, fewest)


@crossing
def search_ship(
    shift: int,
    period: int,
    *,
    width: int | None = None,
    symmetry: str | None = None,
    rule: FilePath | None = None,
    partial: Pattern | str | None = None,
    count: int = 1,
    time_limit: float | None = None,
    state: FilePath | None = None,
) -> ShipFindings:
    """Finds spaceships of any length that move so many cells along the y axis in a period.

    The rule is by default that of the partial result, or else Life.
    """
    front = None if partial is None else Pattern(partial)._java
    chosen = front.rule() if rule is None and front is not None else rule_of(rule or "B3/S23")
    question = java("search.ShipQuestion").of(chosen, shift, period)
    question = question if width is None else question.width(width)
    question = question if symmetry is None else question.symmetry(symmetry)
    question = question if front is None else question.partial(front)
    found = interruptibly(lambda: _searcher(time_limit, state).find(question, count))
    longest = found.longestPartial().orElse(None)
    return ShipFindings(
        _outcome(found),
        list(map(wrap, found.patterns())),
        None if longest is None else wrap(longest),
        [(str(strip.symmetry()), int(strip.width())) for strip in found.ruledOut()],
    )


@crossing
def search_rules(
    pattern: Pattern | str,
    *,
    generations: int = 10,
    totalistic: bool = False,
    min_rule: str | None = None,
    max_rule: str | None = None,
    min_period: int = 1,
    move: tuple[int, int] | None = None,
    moving: bool = False,
    max_cells: int | None = None,
    max_size: tuple[int, int] | None = None,
    count: int = 100,
    time_limit: float | None = None,
    state: FilePath | None = None,
) -> RuleFindings:
    """Finds the rules in which a pattern has its shape again within so many generations."""
    question = java("search.RuleQuestion").of(Pattern(pattern)._java, generations)
    question = question.totalistic() if totalistic else question
    question = question if min_rule is None else question.minRule(rule_of(min_rule))
    question = question if max_rule is None else question.maxRule(rule_of(max_rule))
    question = question if min_period == 1 else question.minPeriod(min_period)
    question = question if move is None else question.move(*move)
    question = question.moving() if moving else question
    question = question if max_cells is None else question.maxCells(max_cells)
    question = question if max_size is None else question.maxSize(*max_size)
    found = interruptibly(lambda: _searcher(time_limit, state).find(question, count))
    ranges = [
        RuleRange(str(each.minRule()), str(each.maxRule()), int(each.period()), int(each.dx()), int(each.dy()))
        for each in found.rules()
    ]
    return RuleFindings(_outcome(found), ranges, bool(found.exhausted()))


@crossing
def search_collision(
    gliders: int,
    *,
    target: Pattern | str | None = None,
    makes: Pattern | str | None = None,
    count: int = 1,
    time_limit: float | None = None,
    state: FilePath | None = None,
) -> Findings:
    """Finds collisions of gliders in Life, or those that leave exactly one object."""
    question = java("search.CollisionQuestion").of(gliders)
    question = question if target is None else question.target(Pattern(target)._java)
    question = question if makes is None else question.makes(Pattern(makes)._java)
    return _answer(question, _searcher(time_limit, state), count, False)


def _searcher(seconds: float | None, state: FilePath | None) -> Any:
    searcher = java("search.Searcher")()
    if seconds is not None:
        searcher = searcher.timeLimit(java("java.time.Duration").ofMillis(round(1000 * seconds)))
    return searcher if state is None else searcher.state(path_of(state))


def _outcome(found: Any) -> str:
    return str(found.outcome().name()).lower()


def _answer(question: Any, searcher: Any, count: int, fewest: bool) -> Findings:
    if fewest and count != 1:
        raise ValueError("fewest gives one pattern, so it takes no count")
    found = interruptibly(lambda: searcher.findFewest(question) if fewest else searcher.find(question, count))
    return Findings(_outcome(found), list(map(wrap, found.patterns())), bool(found.exhausted()))

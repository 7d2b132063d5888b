"""Conway's Game of Life and its relatives, on Lifekit's engines."""

from ._board import game_of_life
from ._checker import check
from ._errors import LifekitWarning, LimitError
from ._pattern import Bounds, Match, Pattern, built_in, read, soup
from ._searches import (
    Findings,
    RuleFindings,
    RuleRange,
    ShipFindings,
    census,
    search_collision,
    search_periodic,
    search_predecessor,
    search_rules,
    search_ship,
)
from ._universe import Universe

__all__ = [
    "Bounds",
    "Findings",
    "LifekitWarning",
    "LimitError",
    "Match",
    "Pattern",
    "RuleFindings",
    "RuleRange",
    "ShipFindings",
    "Universe",
    "built_in",
    "census",
    "check",
    "game_of_life",
    "read",
    "search_collision",
    "search_periodic",
    "search_predecessor",
    "search_rules",
    "search_ship",
    "soup",
]

"""Makes Java's patterns and rules from what Python programs have."""

from __future__ import annotations

import os
import re
from typing import Any

from ._jvm import java, warn
from ._long_calls import interruptibly

FilePath = str | os.PathLike[str]

# Neither cells nor an apgcode.
_NAME_OR_FILE = re.compile(r"(?!x[spq]\d+_|[01\s]*$|[.O*\s]+$|[\dbo]*\d[bo][\dbo]*$)[^\n!$=,;\[{(，［【]+")


def path_of(file: FilePath) -> Any:
    """Java keeps the working folder that it started in."""
    return java("java.io.File")(os.path.abspath(file)).toPath()


def rule_of(rule: FilePath) -> Any:
    if isinstance(rule, os.PathLike) or rule.lower().endswith(".rule"):
        return java("Rule").read(path_of(rule))
    return java("Rule").parse(rule, java("Rule").usualFolders())


def from_text(text: str, rule: Any | None) -> Any:
    named = java("Patterns").named(text).orElse(None) if len(text) < 200 else None
    if named is not None:
        return named if rule is None else under(named, rule)
    if _NAME_OR_FILE.fullmatch(text):
        like = ", ".join(map(str, java("Patterns").namesLike(text[:200])))
        advice = f"The nearest names are: {like}." if like else "See lifekit.built_in(), or lifekit.read(file)."
        raise ValueError(f"no built-in pattern is named {text[:200]!r}. {advice}")
    rules = java("RuleSource").inFolders(java("Rule").usualFolders()) if rule is None else rule
    return _taken(interruptibly(lambda: java("Reading").of(text, rules)))


def from_file(file: FilePath, rule: FilePath | None) -> Any:
    path = path_of(file)
    folders = java("java.util.ArrayList")(java("Rule").usualFolders())
    folders.add(0, path.getParent())
    with java("java.nio.file.Files").newInputStream(path) as stream:
        return _taken(interruptibly(lambda: java("Reading").of(stream, folders if rule is None else rule_of(rule))))


def _taken(reading: Any) -> Any:
    warn(reading.notes())
    return reading.pattern()


def on_grid(rule: Any, grid: Any) -> Any:
    """A rule keeps a grid of its own."""
    return rule.withGrid(grid) if rule.grid() == java("Grid").INFINITE else rule


def under(pattern: Any, rule: Any) -> Any:
    rule = on_grid(rule, pattern.rule().grid())
    warn(pattern.notesOnChangeTo(rule))
    return pattern.withRule(rule)

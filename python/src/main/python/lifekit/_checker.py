"""The checker of solutions to LeetCode 289."""

from __future__ import annotations

import json
import os
from typing import Any, Literal

from ._jvm import choice, crossing, java
from ._long_calls import interruptibly
from ._reading import FilePath


@crossing
def check(
    file: FilePath | None = None,
    *,
    code: str | None = None,
    grid: Literal["walls", "torus", "infinite"] = "walls",
    lang: Literal["en", "zh"] = "en",
    sandbox: bool = True,
) -> dict[str, Any]:
    """Judges the solutions in a file or in some code. The result has the fields of `life check --json`."""
    if (file is None) == (code is None):
        raise TypeError("give either a file, or code=")
    if file is not None:
        os.stat(file)
    name = "-" if file is None else os.path.abspath(file)
    edges, language = choice("learn.check.judge.Edges", grid), java("java.util.Locale").forLanguageTag(lang)
    fields = interruptibly(lambda: java("python.PythonCalls").check(name, code, edges, language, sandbox))
    return dict(json.loads(str(fields)))

"""Plays a pattern in <life-viewer>. The page holds the engine, so it needs no network and no running kernel."""

from __future__ import annotations

import html
import sys
import tempfile
import webbrowser
from pathlib import Path


def page_of(pattern: str) -> str:
    script = (Path(__file__).parent / "viewer.js").read_text(encoding="utf-8")
    return (
        '<!doctype html><meta charset="utf-8"><title>Lifekit</title><body style="margin: 0">'
        f'<life-viewer style="height: 100vh">{html.escape(pattern)}</life-viewer><script type="module">{script}'
        ';document.querySelector("life-viewer").play()</script>'
    )


def play(pattern: str, height: int) -> None:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        style = f"width: 100%; height: {int(height)}px; border: 0"
        frame = f'<iframe title="Lifekit" style="{style}" srcdoc="{html.escape(page_of(pattern))}"></iframe>'
        ipython.display.display({"text/html": frame, "text/plain": "<life-viewer>"}, raw=True)
        return
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="lifekit-", suffix=".html", delete=False) as file:
        file.write(page_of(pattern))
    if not webbrowser.open(Path(file.name).as_uri()):
        raise RuntimeError(f"no browser could be started. Open {file.name} yourself.")

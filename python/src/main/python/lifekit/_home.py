"""Where the wheel keeps its copy of a download."""

from pathlib import Path

HOME = Path(__file__).parent / "home"

"""Puts a download into the wheel, and tags the wheel with that download's system. Wheel.java sets the variables."""

import os
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DownloadHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        home = Path(os.environ["LIFEKIT_HOME"])
        for part in ("bin", "lib", "runtime", "licences", "LICENSE"):
            build_data["force_include"][str(home / part)] = f"lifekit/home/{part}"
        build_data["force_include"][os.environ["LIFEKIT_VIEWER"]] = "lifekit/viewer.js"
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{os.environ['LIFEKIT_PLATFORM']}"

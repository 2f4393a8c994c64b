"""Puts a built site inside the wheel, so that the installed command needs no Node or network."""

import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The hook is loaded as a lone file, so its own package is not importable until now.
        sys.path.insert(0, self.root)
        from tools.site import PACKAGED, assemble

        self._folder = tempfile.TemporaryDirectory()
        # Zipped, or pip would byte-compile the game's modules and leave the results among them.
        path = Path(self._folder.name, PACKAGED.name)
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in assemble(Path(self.root)).items():
                archive.writestr(zipfile.ZipInfo(name), data)
        build_data["force_include"][str(path)] = f"dots_and_boxes/{PACKAGED.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()

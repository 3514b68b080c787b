"""Builds the site into the wheel, so that an installed `papan` needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that install serves the checkout's dist/
            return
        npm = shutil.which("npm")
        if npm is None:
            sys.exit("Building Papan needs Node and npm: see its README. A ready wheel does not.")
        if not Path(self.root, "node_modules").is_dir():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=self.root, check=True)
        subprocess.run([sys.executable, "-m", "papan.slips"], cwd=self.root, check=True)
        self._folder = TemporaryDirectory()  # lives until the wheel is written
        site = str(Path(self._folder.name, "site"))
        subprocess.run([sys.executable, "-m", "papan.builder", site], cwd=self.root, check=True)
        build_data["force_include"][site] = "papan/site"

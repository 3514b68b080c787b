"""Keeps what the build's slow steps wrote, under a hash of all that they read."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

from papan.builder.checkout import NODE_MODULES

CACHE = NODE_MODULES / ".cache/papan"
_KEPT_SECONDS = 7 * 24 * 3600


def cached(step: str, inputs: list[bytes], write: Callable[[Path], object]) -> Path:
    """The folder that `write` filled, now or in an earlier build with the same inputs."""
    digest = sha256(b"".join(sha256(part).digest() for part in inputs)).hexdigest()
    folder = CACHE / f"{step}-{digest[:20]}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        _forget_unused()
        draft = Path(mkdtemp(dir=CACHE))  # so that a step which fails half way leaves no result
        try:
            write(draft)
            with suppress(OSError):  # another build got there first
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    os.utime(folder)
    return folder


def _forget_unused() -> None:
    for folder in CACHE.iterdir():
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)

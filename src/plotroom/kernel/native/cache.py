"""Compiled programs on disk. An entry is whole and current, or it is not found."""

import contextlib
import hashlib
import importlib.metadata
import os
from pathlib import Path

import platformdirs

from plotroom.kernel.files import replacing
from plotroom.kernel.native.machine import processor
from plotroom.kernel.native.program import Program

MOST_ENTRIES = 200
_DIGEST_SIZE = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get("PLOTROOM_CACHE") or platformdirs.user_cache_path("plotroom"))


def _path(program: Program) -> Path:
    tools = [importlib.metadata.version(name) for name in ("numba", "llvmlite")]
    name = hashlib.sha256(repr((program.fingerprint, tools, processor())).encode()).hexdigest()
    return folder() / f"{name}.rules"


def _seal(path: Path, object_code: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + object_code).digest()


def fetch(program: Program) -> bytes | None:
    path = _path(program)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    object_code = entry[_DIGEST_SIZE:]
    return object_code if entry[:_DIGEST_SIZE] == _seal(path, object_code) else None


def store(program: Program, object_code: bytes) -> None:
    """Keep a program if the folder allows it, and drop the oldest past `MOST_ENTRIES`."""
    path = _path(program)
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(_seal(path, object_code) + object_code)
        entries = sorted(path.parent.glob("*.rules"), key=lambda entry: entry.stat().st_mtime)
        for entry in entries[:-MOST_ENTRIES]:
            entry.unlink()

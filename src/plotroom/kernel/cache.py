"""What is slow to make, kept on disk. An entry is whole and current, or it is not found."""

import contextlib
import hashlib
import os
from pathlib import Path

import platformdirs

from plotroom.kernel.files import replacing

MOST_ENTRIES = 200  # of each kind
_DIGEST_SIZE = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get("PLOTROOM_CACHE") or platformdirs.user_cache_path("plotroom"))


def _path(kind: str, key: object) -> Path:
    return folder() / f"{hashlib.sha256(repr(key).encode()).hexdigest()}.{kind}"


def _seal(path: Path, content: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + content).digest()


def fetch(kind: str, key: object) -> bytes | None:
    """The key's `repr` must cover all that the entry depends on."""
    path = _path(kind, key)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    content = entry[_DIGEST_SIZE:]
    return content if entry[:_DIGEST_SIZE] == _seal(path, content) else None


def store(kind: str, key: object, content: bytes) -> None:
    """Keep an entry if the folder allows it, and drop the oldest past `MOST_ENTRIES`."""
    path = _path(kind, key)
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(_seal(path, content) + content)
        entries = sorted(path.parent.glob(f"*.{kind}"), key=lambda entry: entry.stat().st_mtime)
        for entry in entries[:-MOST_ENTRIES]:
            entry.unlink()

import os
from pathlib import Path

import pytest
from hypothesis import settings

from plotroom.kernel.garbage import sweep_seldom

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="Rewrite the committed playthroughs.")
    parser.addoption("--fuzz", type=int, default=1, help="Try so many times more bad input.")
    parser.addoption("--screenshots", type=Path, help="A folder for pictures of pages in WebKit.")


def pytest_configure(config):
    """Keep compiled rules out of the user's own cache. A test that wants practice asks for it."""
    os.environ["PLOTROOM_PRACTICE"] = "0"
    os.environ["PLOTROOM_CACHE"] = str(config.cache.mkdir("compiled"))
    sweep_seldom()


@pytest.fixture
def write(tmp_path):
    def write(text, name="battle.toml", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return write

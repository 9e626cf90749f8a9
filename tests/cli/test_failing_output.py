"""A full disk, or output that nobody reads, loses nothing and gives one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import command

import plotroom
from plotroom.kernel.files import replacing, write_text

on_unix = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")


def printing_to(output, *arguments):
    words = [sys.executable, "-m", "plotroom", *map(str, arguments)]
    return subprocess.run(words, stdout=output, stderr=subprocess.PIPE, text=True, timeout=600)


@pytest.fixture
def save(tmp_path):
    plotroom.start("squadrons/even", tmp_path / "game.plotroom", seed=1).close()
    return tmp_path / "game.plotroom"


@on_unix
def test_output_to_a_full_disk_gives_one_line():
    with Path("/dev/full").open("w") as full:
        done = printing_to(full, "rules", "squadrons")
    assert done.stderr == "Plotroom had to stop: No space left on device.\n"
    assert done.returncode == 1


@on_unix
def test_an_input_whose_reply_is_lost_is_said_to_be_saved(save):
    unread, pipe = os.pipe()
    os.close(unread)
    with Path("/dev/full").open("w") as full, os.fdopen(pipe, "w") as closed:
        for output in (full, closed):
            done = printing_to(output, "answer", save, "line")
            [line] = done.stderr.splitlines()
            assert (done.returncode, line.startswith("The input was saved")) == (0, True)
    with plotroom.resume(save) as session:
        assert session.show().inputs == 2


@on_unix
def test_a_file_that_does_not_fit_is_not_left_behind(tmp_path):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    done = command("new", "squadrons", tmp_path / "new.toml", preexec_fn=little_room)
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_write_leaves_the_file_and_its_backup(tmp_path):
    path = tmp_path / "units.csv"
    for text in ("first", "second"):
        write_text(path, text, overwrite=True, backup=True)
    with pytest.raises(ZeroDivisionError), replacing(path, backup=True) as draft:
        draft.write_text(f"third{1 / 0}")
    kept = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert kept == {"units.csv": "second", "units.csv.bak": "first"}


@on_unix
def test_a_private_file_is_its_owners_alone(write):
    path = write("old", "keys.json")
    write_text(path, "secret", overwrite=True, private=True)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("secret", 0o600)

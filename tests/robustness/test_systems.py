"""What Windows and macOS do differently, imitated on any system."""

import contextlib
import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import plotroom
from plotroom import cli
from plotroom.kernel.files import write_text
from plotroom.referee import save_file


def test_a_file_that_a_spreadsheet_has_open_is_explained_and_unchanged(write, monkeypatch):
    def refuse(*paths):
        raise PermissionError(errno.EACCES, "Access is denied")

    library = write("name", "units.csv")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(plotroom.InputError, match="such as a spreadsheet, close it"):
        write_text(library, "other", overwrite=True)
    assert [path.read_text() for path in library.parent.iterdir()] == ["name"]


def test_tab_completion_does_not_loosen_powershells_policy(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(cli, "app", None)
    with pytest.raises(SystemExit, match="2"):
        cli.run_command(["--install-completion"])
    assert "--show-completion" in capsys.readouterr().err


def test_a_save_is_flushed_right_to_the_disk(tmp_path):
    plotroom.start("squadrons/duel", path := tmp_path / "a.plotroom").close()
    with contextlib.closing(save_file.connect(path)) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_line_ends_do_not_change_a_fingerprint(tmp_path):
    copy = shutil.copytree(Path(plotroom.__file__).parent, tmp_path / "plotroom")
    for file in copy.glob("kernel/**/*.py"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    ask = (
        "import plotroom; from plotroom.players.playouts import playout_program as program\n"
        "duel = plotroom.load('squadrons/duel')\n"
        "print(plotroom.__file__, program(duel.game, duel.set_up()[0]).fingerprint, sep='\\n')"
    )
    ours, theirs = (
        subprocess.check_output([sys.executable, "-c", ask], cwd=folder, text=True).splitlines()
        for folder in (Path(plotroom.__file__).parents[1], tmp_path)
    )
    assert ours[0] != theirs[0]
    assert ours[1] == theirs[1]

"""Starting from a copy of the project. The environment is real, but `pip` is a stand-in."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from pages import ROOT

ON_UNIX = pytest.mark.skipif(os.name == "nt", reason="needs links and a Unix shell")


class Copy:
    def __init__(self, folder):
        self.folder, self.installs, self.lacks = folder, [], lambda arguments: False
        self.complaint = "ERROR: No matching distribution found"
        for name in ("launch.py", "pyproject.toml", "constraints.txt", "Start Plotroom.command"):
            shutil.copy(ROOT / name, folder)
        (folder / "src/plotroom").mkdir(parents=True)
        (folder / "src/plotroom/__init__.py").touch()
        (folder / "src/plotroom/__main__.py").write_text("import sys; print(*sys.argv[1:])")

    def install(self):
        """Return how many times it called pip."""
        self.installs.clear()
        self.installer()()
        return len(self.installs)

    def installer(self):
        install = runpy.run_path(str(self.folder / "launch.py"))["install"]
        run = install.__globals__["_run"]
        install.__globals__.update(_pip=self._pip, _run=lambda *words: run(*words, "--without-pip"))
        return install

    def _pip(self, *arguments):
        self.installs.append(arguments)
        if self.lacks(" ".join(arguments)):
            return SimpleNamespace(returncode=1, stdout=self.complaint)
        [packages] = (self.folder / ".venv").glob("[Ll]ib/**/site-packages")
        (packages / "numpy").mkdir(exist_ok=True)
        (packages / "_plotroom.pth").write_text(str(self.folder / "src"), "utf-8")
        return SimpleNamespace(returncode=0, stdout="")

    def find(self, pattern):
        return next(self.folder.glob(f".venv/**/{pattern}"))


@pytest.fixture
def copy(tmp_path):
    (folder := tmp_path / "\u0141ukasz & Zo\u00eb").mkdir()
    return Copy(folder)


def output_of(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, input="", **options).stdout


def test_the_tested_versions_are_installed_once(copy):
    assert copy.install()
    assert "constraints.txt" in copy.installs[0]
    assert not copy.install()
    (copy.folder / "constraints.txt").write_text("numpy==3")
    assert copy.install()


def test_neither_an_accent_nor_icloud_nor_a_move_hides_the_source(copy):
    copy.install()
    link = copy.find("*.pth")
    assert (link.parent / link.read_text("ascii")).samefile(copy.folder / "src")
    link.write_text("")
    moved = copy.folder.rename(copy.folder.with_name("elsewhere"))
    assert output_of(sys.executable, moved / "launch.py", "a b", "c") == "a b c\n"
    assert output_of(sys.executable, moved / "launch.py", "--python", "-c", "print(1)") == "1\n"


def lose_python(copy):
    (python := copy.find("bin/python")).unlink()
    python.symlink_to("nothing")


@ON_UNIX
@pytest.mark.parametrize(
    "spoil",
    [
        lose_python,
        lambda copy: copy.find("numpy").rmdir(),
        lambda copy: copy.find("pyvenv.cfg").unlink(),
        lambda copy: copy.find("plotroom.json").write_text("{"),
    ],
    ids=["python", "package", "settings", "record"],
)
def test_a_broken_environment_is_made_afresh(copy, spoil):
    copy.install()
    spoil(copy)
    assert copy.install()
    assert output_of(sys.executable, copy.folder / "launch.py", "mended") == "mended\n"


@pytest.mark.parametrize(
    ("lacking", "kept"), [("numba", "constraints.txt"), ("constraints.txt", "numba")]
)
def test_it_does_without_what_this_computer_cannot_have(copy, lacking, kept):
    copy.lacks = lambda arguments: lacking in arguments
    copy.install()
    assert kept in " ".join(copy.installs[-2])
    assert not copy.install()


def test_a_failed_installation_says_why_and_is_tried_again(copy):
    copy.lacks = lambda arguments: True
    with pytest.raises(SystemExit, match="No matching distribution"):
        copy.install()
    copy.lacks = lambda arguments: False
    assert copy.install()


def test_a_lost_connection_does_not_cost_the_compiler(copy):
    copy.lacks = lambda arguments: "numba" in arguments
    copy.complaint = f"WARNING: Retrying (Retry(total=0)) after connection broken\n{copy.complaint}"
    with pytest.raises(SystemExit, match="internet connection"):
        copy.install()
    assert len(copy.installs) == 1


def test_two_starts_at_once_install_it_once(copy):
    with ThreadPoolExecutor() as pool:
        for start in [pool.submit(copy.installer()) for _ in range(2)]:
            start.result()
    assert sum("--editable" in each for each in copy.installs) == 1


def test_a_folder_that_cannot_be_written_is_explained(copy):
    (copy.folder / ".venv.lock").mkdir()
    with pytest.raises(SystemExit, match="folder of your own"):
        copy.install()


@ON_UNIX
def test_a_double_click_on_a_mac_serves(copy):
    copy.install()
    path = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    assert output_of(copy.folder / "Start Plotroom.command", cwd="/", env=path) == "serve\n"


def test_the_starter_for_windows_has_the_line_ends_that_cmd_needs():
    assert b"\n" not in (ROOT / "Start Plotroom.bat").read_bytes().replace(b"\r\n", b"")


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_compiler"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("linux", "armv7l", "3.11", False),
        ("darwin", "arm64", "3.11", True),
        ("darwin", "x86_64", "3.13", False),
        ("win32", "AMD64", "3.11", True),
        ("win32", "ARM64", "3.11", False),
        ("win32", "ARM64", "3.12", True),
    ],
)
def test_the_compiler_is_required_only_where_it_exists(system, machine, python, has_compiler):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    markers = {each.name: each.marker for each in map(Requirement, project["dependencies"])}
    assert {markers[name].evaluate(computer) for name in ("numba", "llvmlite")} == {has_compiler}

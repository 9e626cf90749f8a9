import subprocess
import sys


def test_help_and_completion_load_no_game_and_no_heavy_library():
    code = "import sys, plotroom.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "plotroom.cli" in loaded
    assert not loaded & {"plotroom.games", "pydantic", "numpy", "numba", "fastapi"}

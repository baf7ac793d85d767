"""Each run is a new process, with a cache folder and a small package of its own."""

import os
import subprocess
import sys

import pytest

STEP = """
from fruit_perception.core.compiled import helper
@helper
def step(): return {}
"""
MAIN = """
import sys
from fruit_perception.core.compiled import compiled
from step import step
@compiled
def following(number: int): return number + step()
assert "numba" not in sys.modules
print(following(1))
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "main.py").write_text(MAIN)
    (tmp_path / "step.py").write_text(STEP.format(1))
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    command, pipe = [sys.executable, "-B", tmp_path / "main.py"], subprocess.PIPE
    return lambda: subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True)


def test_it_compiles_once_and_again_when_a_helper_in_another_file_changes(start, tmp_path):
    together = [process.communicate() for process in (start(), start())]
    assert [printed for printed, _ in together] == ["2\n", "2\n"]
    assert any(said.startswith("Compiling") and said.count("\n") == 1 for _, said in together)
    assert start().communicate() == ("2\n", "")
    assert not (tmp_path / "__pycache__").exists()
    (tmp_path / "step.py").write_text(STEP.format(5))
    assert start().communicate()[0] == "6\n"


def test_a_cache_that_was_cut_short_is_dropped(start, tmp_path):
    start().communicate()
    (saved,) = tmp_path.rglob("*.nbc")
    saved.write_bytes(saved.read_bytes()[:100])
    assert start().communicate()[0] == "2\n"
    assert not saved.exists()


def test_it_runs_without_a_cache_folder(start, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    printed, said = start().communicate()
    assert printed == "2\n"
    assert "cannot be used" in said

"""The executables that `ros2 run` and `ros2 launch` start."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["perception", "planner", "player"])
def test_outside_the_virtual_environment_one_line_says_what_to_do(name):
    without_packages = [sys.executable, "-S", CHECKOUT / "scripts" / name]
    environment = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    done = subprocess.run(without_packages, env=environment, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith("No module named") and "activate the virtual environment" in line

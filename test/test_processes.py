"""The tests end what they start."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

# The child has a child of its own that ignores signals. All three share one output pipe.
TEST = """
import os
import sys
from support.processes import started
with started(["sh", "-c", "(trap '' INT TERM; echo ready; sleep 60) & exec sleep 60"]) as child:
    os.write(1, b"ready\\n")  # In one piece, or the child's line could come in between.
    sys.stdin.read()
print(child.returncode)
"""


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_test_in_the_background_leaves_no_process(is_killed):
    command = ["sh", "-c", 'trap "" INT; exec "$@"', "-", sys.executable, "-c", TEST]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parent, **pipes) as test:
        # One is the child's. The other comes only when the watchdog knows of the child.
        assert test.stdout.readline() == test.stdout.readline() == "ready\n"
        if is_killed:
            test.kill()
        # The pipe ends only when every process that holds it has ended.
        output, _ = test.communicate(timeout=30)
    assert output == ("" if is_killed else f"{-signal.SIGINT}\n")

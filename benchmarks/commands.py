"""Run an installed command as a user would, and measure it from outside."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def run_command(program: str, *words: object, cwd: Path) -> Cost:
    """`program` is beside this Python. The time includes its start."""
    command = [str(Path(sys.executable).with_name(program)), *map(str, words)]
    with TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        peak = 0.0
        # A child's ru_maxrss starts from its parent's size, so the peak is read while it runs.
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            peak = max(peak, _peak_megabytes(process.pid))
            time.sleep(0.01)
        seconds, (_, status, usage) = time.perf_counter() - start, ended
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            raise RuntimeError(f"{' '.join(command)} failed:\n{log.read().decode()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak)


def _peak_megabytes(pid: int) -> float:
    _, found, rest = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")
    return int(rest.split()[0]) * 1024 / 1e6 if found else 0.0

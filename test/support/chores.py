"""Tasks for worker processes, which must be able to import them."""

import os
import signal
import time


def die_at_first(path):
    """Counts its tries in the file, and dies in as many as the file's name says."""
    with path.open("a") as file:
        file.write(".")
    if path.stat().st_size <= int(path.name):
        os.kill(os.getpid(), signal.SIGKILL)
    return path.stat().st_size


def wait_unless_quick(path):
    """A quick one waits until the other has begun. That one has a file for as long as it runs."""
    if path.name == "quick":
        while not path.with_name("slow").exists():
            time.sleep(0.01)
        return
    try:
        path.touch()
        time.sleep(600)
    finally:
        path.unlink()

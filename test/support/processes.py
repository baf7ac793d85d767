"""Processes that never outlive their test."""

import signal
import subprocess
from contextlib import contextmanager

# Its input ends when the test closes it, and also when the test's process dies in any way.
_WATCHDOG = "read group; read _; kill -INT -$group && sleep 3 && kill -KILL -$group"


@contextmanager
def started(command, **options):
    """A Popen that is stopped as by Ctrl-C. What is then left of its process group is killed."""
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL, "bufsize": 0}
    with (
        subprocess.Popen(["sh", "-c", _WATCHDOG], start_new_session=True, **pipes) as watchdog,
        subprocess.Popen(command, start_new_session=True, **options) as process,
    ):
        watchdog.stdin.write(b"%d\n" % process.pid)
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            finally:
                watchdog.stdin.close()

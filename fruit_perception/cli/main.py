"""Choose the subcommand, and turn bad input into one line and an exit code."""

import argparse
import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from traceback import format_exception

from fruit_perception import __version__
from fruit_perception.core.errors import InputError

# Each is a module here with add_arguments(parser) and run(arguments) -> exit code.
COMMANDS = {
    "demo": "run a rendered orchard through the pipeline",
    "harvest": "watch a simulated arm pick a rendered tree",
    "replay": "run bags or frame folders and report what to pick",
    "detect": "find fruit in photos, without depth",
    "calibrate": "correct the camera's mount from the fruit in a recording",
    "simulate": "render an RGB-D sequence with its truth",
    "label": "choose frames of a bag and label them, for correction",
    "teach": "fit a crop profile to a few labelled photos",
    "train": "train a detector on your labelled photos",
    "evaluate": "measure a detector on labelled photos",
    "export": "write a detector as a model folder, ONNX or TensorRT",
    "explain": "draw where a detector looks",
    "models": "list the networks",
}
_TRAIN_EXTRA = {"torch", "torchvision", "ultralytics", "timm", "nncf", "onnx", "safetensors"}
_SIM_EXTRA = {"av", "mujoco"}
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


class _Stopped(KeyboardInterrupt):
    """Carries a signal's number. Commands clean up after it as they do after Ctrl-C."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Gives its exit code: 2 for a refusal, and 128 + N after signal N."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="fruit-perception", description="RGB-D frames in, ranked 3D picking targets out."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    try:
        for name, summary in COMMANDS.items():
            command = commands.add_parser(name, help=summary, description=summary)
            # Only the chosen command is imported: the others would slow its start.
            if words[:1] == [name]:
                module = import_module(f"fruit_perception.cli.{name}")
                module.add_arguments(command)
        arguments = parser.parse_args(words)
        with _signals_as_interrupts():
            return int(module.run(arguments))
    except KeyboardInterrupt as stop:
        return 128 + int(stop.args[0] if isinstance(stop, _Stopped) else signal.SIGINT)
    except Exception as error:
        if message := _refusal(error):
            print(f"fruit-perception: {message}", file=sys.stderr)
            return 2
        raise


def _refusal(error: Exception) -> str:
    """What to tell the user, or "" if the error is a fault in this package."""
    if isinstance(error, InputError):
        return str(error)
    # Libraries wrap the system's error in their own, and keep only its text.
    causes = "".join(format_exception(error))
    if any(os.strerror(number) in causes for number in (errno.ENOSPC, errno.EDQUOT)):
        place = f" at {error.filename}" if isinstance(error, OSError) and error.filename else ""
        return f"The disk is full{place}. Free some space, or choose another --out or TMPDIR."
    if isinstance(error, ModuleNotFoundError) and error.name in _TRAIN_EXTRA | _SIM_EXTRA:
        extra = "sim" if error.name in _SIM_EXTRA else "train"
        return f'This needs {error.name}. In the checkout, run: pip install ".[{extra}]"'
    return str(error) if isinstance(error, OSError) else ""


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """By default these signals end the process at once, and leave its scratch files."""
    process = os.getpid()

    def stop(number: int, _: object) -> None:
        if os.getpid() != process:  # A forked worker has nothing to clean up.
            os._exit(128 + number)
        # `timeout` sends its signal twice, and the second must not stop the cleaning.
        if not isinstance(sys.exc_info()[1], KeyboardInterrupt):
            raise _Stopped(number)

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) == signal.SIG_DFL:  # Not under `nohup`.
                    stack.callback(signal.signal, number, signal.signal(number, stop))
        yield

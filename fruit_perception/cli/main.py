"""Choose the subcommand, and turn bad input into one line and an exit code."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from fruit_perception import __version__
from fruit_perception.core.errors import InputError

# Each is a module here with add_arguments(parser) and run(arguments) -> exit code.
COMMANDS = {
    "demo": "run a rendered orchard through the pipeline",
    "replay": "run bags or frame folders and report what to pick",
    "detect": "find fruit in photos, without depth",
    "simulate": "render an RGB-D sequence with its truth",
    "train": "train a detector on your labelled photos",
    "evaluate": "measure a detector on labelled photos",
    "export": "write a detector as ONNX, OpenVINO or TensorRT",
    "explain": "draw where a detector looks",
    "models": "list the networks",
}
_TRAIN_EXTRA = {"torch", "torchvision", "ultralytics", "timm", "nncf", "onnx", "safetensors"}


def main(argv: Sequence[str] | None = None) -> int:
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
        return int(module.run(arguments))
    except (InputError, OSError) as error:
        return _refuse(str(error))
    except ModuleNotFoundError as error:
        if error.name not in _TRAIN_EXTRA:
            raise
        return _refuse(f'This needs {error.name}. In the checkout, run: pip install ".[train]"')
    except KeyboardInterrupt:
        return 130


def _refuse(message: str) -> int:
    print(f"fruit-perception: {message}", file=sys.stderr)
    return 2

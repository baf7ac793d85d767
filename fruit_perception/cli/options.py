"""The command-line options that choose the pipeline's settings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from fruit_perception.core.errors import InputError
from fruit_perception.settings import Settings

_NAMED_SETTINGS = ("min_score", "model", "class_map", "device", "gripper", "target_frame")


def add_pipeline_options(parser: ArgumentParser, depth: bool = True) -> None:
    """Without `depth`, only the options that matter for photos."""
    add = parser.add_argument_group("pipeline").add_argument
    add("--species", action="append", metavar="S", help="report only these: apple or apple,pear")
    add("--min-score", type=float, metavar="S", help="the least score of a reported fruit")
    add("--config", type=Path, metavar="YAML", help="settings, plain or as ROS parameters")
    add("--model", help="a trained model's folder, or an Ultralytics .pt or .onnx file")
    add("--class-map", metavar="YAML", help="what the model's classes mean")
    add("--device", help="cpu, cuda or cuda:N; or a CPU's library, openvino or onnxruntime")
    if depth:
        add("--gripper", help="a gripper profile, by name or YAML path")
        add("--target-frame", metavar="FRAME", help="a fixed tf frame, z up, for the results")
        add("--stills", action="store_true", help="the frames are unrelated: do not track")
    add(
        "--set", action="append", default=[], metavar="NAME=VALUE",
        help="any other setting, such as upside_down=true",
    )  # fmt: skip


def settings_from(arguments: Namespace, **defaults: Any) -> Settings:
    """Options win over the --config file, which wins over a command's own `defaults`."""
    settings = Settings.load(arguments.config) if arguments.config else Settings()
    stated, usual = vars(settings), vars(Settings())
    changes = {name: value for name, value in defaults.items() if stated[name] == usual[name]}
    changes.update(map(assignment, arguments.set))
    for name in _NAMED_SETTINGS:
        if (value := getattr(arguments, name, None)) is not None:
            changes[name] = value
    if arguments.species:
        changes["species"] = [name.strip() for name in ",".join(arguments.species).split(",")]
    if getattr(arguments, "stills", False):
        changes["tracking"] = False
    return settings.changed(changes)


def assignment(text: str) -> tuple[str, Any]:
    """The name and the YAML value of NAME=VALUE. Raises InputError for any other text."""
    name, equals, value = text.partition("=")
    try:
        if equals:
            return name.strip(), YAML(typ="safe", pure=True).load(value) if value else ""
    except YAMLError:
        pass
    raise InputError(f"--set takes NAME=VALUE with the value in YAML, not {text!r}.")

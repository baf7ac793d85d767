"""Results as the lines of targets.jsonl and detections.jsonl."""

import json
from dataclasses import fields
from typing import Any

import numpy as np
import orjson

from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Fruit, PerceptionResult
from fruit_perception.io.frame_folder import NamedFrame

FORMAT_VERSION = 1
_FRUIT_FIELDS = [field.name for field in fields(Fruit)]


def frame_line(frame: Frame, result: PerceptionResult) -> str:
    """A line of targets.jsonl, without its newline."""
    line = {
        "stamp": result.stamp,
        "frame_id": result.frame_id,
        "camera": result.camera,
        **({"image": frame.name} if isinstance(frame, NamedFrame) else {}),
        "targets": result.targets,
        "unlocated": result.unlocated,
        "parts": result.parts,
        "warnings": result.warnings,
    }
    return _to_json(line)


def photo_line(image: str, annotated: str, result: PerceptionResult) -> str:
    """A line of detections.jsonl. `image` and `annotated` are the paths to state in it."""
    fruit = [{name: getattr(each, name) for name in _FRUIT_FIELDS} for each in result.detections]
    line = {"image": image, "annotated": annotated, "fruit": fruit, "parts": result.parts}
    return _to_json({**line, "warnings": result.warnings})


def _to_json(line: dict[str, Any]) -> str:
    line["version"] = FORMAT_VERSION
    return "{" + ", ".join(f'"{name}": {_text(name, value)}' for name, value in line.items()) + "}"


def _text(name: str, value: Any) -> str:
    # orjson writes numbers several times faster, but refuses a file name that is not UTF-8.
    if name == "targets":
        return orjson.dumps(value, _plain, orjson.OPT_SERIALIZE_NUMPY).decode()
    return json.dumps(value, default=_plain, allow_nan=False)


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else vars(value)

"""A camera's ROS calibration in YAML: a calibration file, or a CameraInfo from `topic echo`."""

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ruamel.yaml import YAML, YAMLError

from fruit_perception.core.camera import Camera
from fruit_perception.core.errors import InputError, naming
from fruit_perception.io.messages.camera_info import camera_from_info

# CameraInfo's names for the fields of a calibration file, and of a ROS 1 message.
_FIELDS = {
    "image_width": "width",
    "image_height": "height",
    "camera_matrix": "k",
    "distortion_coefficients": "d",
    "rectification_matrix": "r",
    "projection_matrix": "p",
    **{name.upper(): name for name in "kdrp"},
}
_COUNTS = ("width", "height", "binning_x", "binning_y")
_ROI_COUNTS = ("x_offset", "y_offset", "width", "height")
# `ros2 topic echo` prints these among the messages.
_ECHO_NOTICES = re.compile(
    rb"^(WARNING: topic .*|Some, but not all, .*|A message was lost!!!\s+total.*\s+total.*)$",
    re.MULTILINE,
)
_FIRST_MESSAGE_BYTES = 2**16


class NoCalibrationError(InputError):
    """The file is YAML, and is about something else."""


def read_camera_yaml(path: Path) -> Camera:
    """The camera of the unrectified image. Of several echoed messages, the first is used.

    Raises InputError, which names the file and the field.
    """
    with path.open("rb") as file:
        text = _ECHO_NOTICES.sub(b"", file.read(_FIRST_MESSAGE_BYTES))
    try:
        content = next(filter(None, YAML(typ="safe", pure=True).load_all(text)), None)
    except YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    stated = map(str, content) if isinstance(content, dict) else ()
    names = {_FIELDS.get(name, name): name for name in stated}
    if "k" not in names:
        raise NoCalibrationError(f"{path} is no ROS calibration: it has no camera_matrix and no k.")
    with naming(path):
        return camera_from_info(_info(content, names))


def _info(content: Any, names: dict[str, str]) -> Any:
    """`names` has the file's own name for each field of CameraInfo."""
    if missing := [name for name in ("width", "height", "d") if name not in names]:
        in_full = {field: name for name, field in reversed(_FIELDS.items())}
        wanted = (name if names["k"] != "camera_matrix" else in_full[name] for name in missing)
        raise InputError(f"it lacks {', '.join(wanted)}.")
    roi = content.get("roi") or {}
    if not isinstance(roi, dict):
        raise InputError("roi must hold x_offset, y_offset, width and height.")
    return SimpleNamespace(
        **{name: _count(content, names.get(name, name)) for name in _COUNTS},
        k=_numbers(content, names["k"], 9),
        d=_numbers(content, names["d"]),
        r=_numbers(content, names["r"], 9) if "r" in names else [],
        p=_numbers(content, names["p"], 12) if "p" in names else [0.0] * 12,
        distortion_model=str(content.get("distortion_model") or ""),
        roi=SimpleNamespace(**{name: _count(roi, name) for name in _ROI_COUNTS}),
    )


def _count(fields: dict[str, Any], name: str) -> int:
    value = fields.get(name, 0)
    if not re.fullmatch(r"[0-9]{1,9}(\.0*)?", str(value)):
        raise InputError(f"{name} must be a whole number, not {value!r}.")
    return int(float(value))


def _numbers(fields: dict[str, Any], name: str, count: int | None = None) -> list[float]:
    value = fields[name]
    value = value.get("data") if isinstance(value, dict) else value
    try:
        if isinstance(value, list) and count in (None, len(value)):
            return [float(number) for number in value]
    except (TypeError, ValueError):
        pass
    raise InputError(f"{name} must be a list of {f'{count} ' if count else ''}numbers.")

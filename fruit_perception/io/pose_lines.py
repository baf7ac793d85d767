"""A frame folder's poses.jsonl: a line a frame, with its stamp and the camera's pose."""

import json
import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.io.notes import Notes
from fruit_perception.io.pictures import PHOTO_SUFFIXES

_FRAME_RATE = 30.0
_LATEST_STAMP_S = 2**32


def read_pose_lines(path: Path, frame_ids: Collection[str]) -> dict[str, bytes]:
    """Each frame's line, as text, which is a fifth of the memory. Empty without the file.

    A line's `id` may also be the picture's file name, or its number: 7 for 000007.png.
    Raises InputError for a line that is no pose, and if no line is about any of the frames.
    """
    by_number: dict[Decimal | None, list[str]] = {}
    for frame_id in frame_ids:
        by_number.setdefault(_number(frame_id), []).append(frame_id)
    by_number.pop(None, None)
    lines: dict[str, bytes] = {}
    stated = None
    for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else (), 1):
        if not line.strip():
            continue
        try:
            pose = json.loads(line)
            float(pose.get("stamp", 0))
            if "target_frame_id" in pose:
                np.array(pose["transform_camera_to_target"], float)
            stated = str(pose["id"])
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise InputError(f"{path}, line {number}, is not a pose: {error!r}") from error
        if stated not in frame_ids and stated.lower().endswith(PHOTO_SUFFIXES):
            stated = Path(stated).stem
        meant = [stated] if stated in frame_ids else by_number.get(_number(stated), [])
        if len(meant) > 1:
            raise InputError(f"{path}, line {number}: id {stated} may be {' or '.join(meant)}.")
        first = lines.setdefault(meant[0], line) if meant else line
        if first != line and json.loads(first) != pose:
            raise InputError(f"{path}, line {number}, gives frame {meant[0]} a second pose.")
    if stated is not None and not lines:
        raise InputError(
            f"No id in {path} is that of a picture: it has {stated!r}, and color/ has "
            f"{next(iter(frame_ids))!r}. Use the pictures' names."
        )
    return lines


def stamps_of(frame_ids: Sequence[str], lines: dict[str, bytes], notes: Notes) -> Array:
    """Seconds for each frame. One that has none gets a time in step with its neighbours."""
    stated = (json.loads(lines.get(frame_id, "{}")).get("stamp", "nan") for frame_id in frame_ids)
    stamps = np.array([float(stamp) for stamp in stated])
    regular, known = np.arange(len(stamps)) / _FRAME_RATE, np.isfinite(stamps)
    if lines and not known.all():
        notes.add(
            f"poses.jsonl has no stamp for {np.sum(~known)} of {len(stamps)} frames, such as "
            f"{frame_ids[known.argmin()]}. Their times are estimated from their order."
        )
    if not known.any():
        return regular
    if stamps[known].max() > _LATEST_STAMP_S:
        notes.add("The stamps in poses.jsonl are too large to be seconds. Tracking needs seconds.")
    estimated = regular + np.interp(regular, regular[known], (stamps - regular)[known])
    return np.where(known, stamps, estimated)


def _number(text: str) -> Decimal | None:
    return Decimal(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else None

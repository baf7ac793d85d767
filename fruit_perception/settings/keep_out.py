"""Keep-out boxes: the setting that perception and the planner share, and its geometry."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.settings.declaration import Declaration
from fruit_perception.settings.gripper import Gripper

_FURTHEST = 100.0  # metres; a larger number was probably meant as millimetres


@dataclass(frozen=True)
class _Boxes(Declaration):
    """A ROS parameter cannot nest lists, so each box is kept as text. Lists are accepted too."""

    def checked(self, name: str, value: Any) -> tuple[str, ...]:
        is_list = isinstance(value, list | tuple)
        items = value if is_list and not any(isinstance(i, Real) for i in value) else [value]
        texts = [
            " ".join(map(str, item)) if isinstance(item, list | tuple) else str(item)
            for item in items
            if item is not None and item != ""
        ]
        for text in texts:
            _corners(text)
        return tuple(texts)


def keep_out_setting() -> Any:
    """The `keep_out` field of a Group."""
    about = (
        "Boxes in `target_frame` that no hint and no motion enters. Each is two opposite corners "
        "in metres: `x y z x y z`. Put it under `/**`, for both nodes."
    )
    return field(default=(), metadata={"is": _Boxes((), about, live=False)})


def _corners(text: str) -> Array:
    """The low and the high corner. A comma needs a space after it: 0,4 may mean 0.4."""
    try:
        numbers = [float(word) for word in re.split(r",?\s+", text.strip())]
    except ValueError:
        numbers = []
    if len(numbers) != 6 or not all(math.fabs(each) <= _FURTHEST for each in numbers):
        raise InputError(
            f"Each keep_out box must be six numbers in metres, up to {_FURTHEST:g}, for two "
            f"opposite corners, such as '0.4 -0.1 0 0.5 0.1 2'. This is not: {text!r}."
        )
    corners = np.sort(np.reshape(numbers, (2, 3)), axis=0)
    if not (corners[1] > corners[0]).all():
        raise InputError(
            f"The keep_out box {text!r} is flat. Its corners must differ in x, y and z."
        )
    return corners


class KeepOut:
    """The boxes of a `keep_out` setting. Points are in `target_frame`, and lengths in metres.

    `corners` is (boxes, 2, 3): the low and the high corner of each. False if there is no box.
    """

    def __init__(self, boxes: Sequence[str]) -> None:
        self.corners = np.reshape([_corners(text) for text in boxes], (-1, 2, 3))

    def __bool__(self) -> bool:
        return len(self.corners) > 0

    def crosses(self, start: Array, end: Array, radius: Array | float) -> Array:
        """Whether a ball that moves from `start` to `end` (..., 3) touches a box.

        Each box is grown by the radius, which errs on the safe side at its edges.
        """
        grown = np.asarray(radius)[..., None, None]
        step = (end - start)[..., None, :]
        step = np.where(step == 0, 1e-30, step)
        low = (self.corners[:, 0] - grown - start[..., None, :]) / step
        high = (self.corners[:, 1] + grown - start[..., None, :]) / step
        enters = np.minimum(low, high).max(-1, initial=0)
        leaves = np.maximum(low, high).min(-1, initial=1)
        return np.asarray((enters <= leaves).any(-1))

    def blocks(
        self, gripper: Gripper, tool: Array, approach: Array, tip_radius: Array | float,
        centre: Array, fruit_radius: Array | float,
    ) -> Array:  # fmt: skip
        """Whether the gripper on its way in, or the fruit on its way out, touches a box.

        `tool` is the tool centre point at the grasp, `approach` a unit vector, and `centre` the
        fruit's. All arguments broadcast, with 3 as the last axis of those three.
        """
        stroke = approach * gripper.standoff
        neck = tool - approach * gripper.tip_length
        return np.asarray(
            self.crosses(tool + approach * gripper.overhang, neck - stroke, tip_radius)
            | self.crosses(neck, tool - approach * gripper.length - stroke, gripper.body_radius)
            | self.crosses(centre, centre - stroke, fruit_radius)
        )

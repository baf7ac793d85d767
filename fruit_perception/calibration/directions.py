"""Name a mount's undetermined directions, and the motion that shows each."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, length, unit

_AXES = "x (right)", "y (down)", "z (forward)"
# For each axis: the turns about the other two, and the travel along them.
_OTHER_TURNS = (
    "pan it left and right, or roll it",
    "tilt it up and down, or roll it",
    "pan it left and right, or tilt it up and down",
)
_OTHER_TRAVEL = (
    "up and down, or nearer and further",
    "sideways, or nearer and further",
    "sideways, or up and down",
)
# A direction is a shift if less than this share of its length is a turn.
_MAX_TURN_SHARE = 0.3
_NAMED_AXIS_COSINE = 0.94
_MIN_RADIUS = 0.05  # metres


@dataclass(eq=False)
class Direction:
    """`kind` is "shift" or "turn". `axis` (3,) is a unit vector in the optical frame."""

    kind: str
    axis: Array
    name: str
    remedy: str


def named(undetermined: Array, distance: float) -> list[Direction]:
    """The K directions of `CameraCalibration.undetermined`, for fruit `distance` metres away."""
    if not len(undetermined):
        return []
    directions = undetermined * ([distance] * 3 + [1] * 3)
    mixing, shares, _ = np.linalg.svd(directions[:, :3])
    directions, turns = mixing.T @ directions, np.count_nonzero(shares > _MAX_TURN_SHARE)
    # The shift that goes with a turn about each axis.
    shift_of_turn = np.linalg.pinv(directions[:turns, :3]) @ directions[:turns, 3:] * distance
    return [
        *map(_shift, _near_axes(directions[turns:, 3:])),
        *(_turn(axis, axis @ shift_of_turn) for axis in _near_axes(directions[:turns, :3])),
    ]


def _shift(axis: Array) -> Direction:
    turns = _OTHER_TURNS[np.abs(axis).argmax()]
    remedy = f"Go round the fruit so that the camera turns by 30 degrees or more: {turns}."
    return Direction("shift", axis, f"a shift along {_name(axis)}", remedy)


def _turn(axis: Array, shift: Array) -> Direction:
    name, radius = f"a turn about {_name(axis)}", length(np.cross(axis, shift))
    if radius > _MIN_RADIUS:
        name += f", round a line {radius:.1f} m from the camera"
    travel = _OTHER_TRAVEL[np.abs(axis).argmax()]
    remedy = f"Move the camera 20 cm or more without turning it: {travel}."
    return Direction("turn", axis, name, remedy)


def _near_axes(vectors: Array) -> list[Array]:
    """Unit vectors with the same span as these (K, 3), each as near to x, y or z as it can be."""
    projector, axes = np.linalg.pinv(vectors) @ vectors, []
    for _ in vectors:
        axes.append(axis := unit(projector[length(projector).argmax()]))
        projector = projector - np.outer(axis, axis)
    return sorted(axes, key=lambda axis: np.abs(axis).argmax())


def _name(axis: Array) -> str:
    if axis.max() > _NAMED_AXIS_COSINE:
        return _AXES[axis.argmax()]
    return "({:.2f}, {:.2f}, {:.2f})".format(*axis.round(2) + 0.0)

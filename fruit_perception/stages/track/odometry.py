"""Without tf, the camera's motion is read from the common motion of the fruit."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.stages.outputs import Locations

# How far one fruit moves on its own between frames, and the camera turns unexpectedly.
OWN_MOTION = 0.003
TURN = 0.05
# The furthest that the camera is thought to jump; one fruit alone shows only a short jump.
MAX_JUMP = 0.5
MAX_LONE_JUMP_DIAMETERS = 1.5
_VOTERS, _PROPOSERS, _PROPOSALS_EACH = 20, 6, 10

# How a point's x, y and z enter the derivative of its motion by a turn and a shift.
_BY_POINT = np.zeros((3, 3, 6))
for _axis in range(3):
    _BY_POINT[_axis, :, :3] = np.cross(np.eye(3), np.eye(3)[_axis]).T
_BY_SHIFT = np.eye(3, 6, k=3)
_STIFFNESS = np.diag([TURN**-2] * 3 + [0.0] * 3)


def common_motion(seen: Array, covariance: Array, remembered: Array) -> Array:
    """The small rigid motion (4x4) that best takes each remembered point to where it is seen."""
    gaps = seen - remembered
    variance = covariance.trace(axis1=1, axis2=2) / 3 + OWN_MOTION**2
    middle = remembered.sum(0) / len(seen)
    design = ((remembered - middle) @ _BY_POINT.reshape(3, 18)).reshape(-1, 3, 6) + _BY_SHIFT
    # A wrong pair, or a fruit that is being picked, must not drag the others along.
    unusual = ((gaps - np.sort(gaps, 0)[len(gaps) // 2]) ** 2).sum(1)
    weighted = (design / (variance + unusual / 4)[:, None, None]).reshape(-1, 6).T
    step = np.linalg.solve(weighted @ design.reshape(-1, 6) + _STIFFNESS, weighted @ gaps.ravel())
    motion = np.eye(4)
    motion[:3, :3] = cv2.Rodrigues(step[:3])[0]
    motion[:3, 3] = step[3:] + middle - motion[:3, :3] @ middle
    return motion


def find_jump(views: Locations, remembered: Array, matched: int) -> Array | None:
    """A shift of the remembered fruit that explains clearly more views than `matched`, if any."""
    if not len(remembered):
        return None
    seen, diameter = views.position[:_VOTERS], views.diameter[:_VOTERS]
    gaps = seen[:, None] - remembered
    lengths = length(gaps)
    nearest = lengths[:_PROPOSERS].argsort(1, kind="stable")[:, :_PROPOSALS_EACH]
    proposers = np.arange(len(nearest))[:, None]
    shifts, sizes = gaps[proposers, nearest].reshape(-1, 3), lengths[proposers, nearest].ravel()
    misses = (lengths**2)[..., None] - 2 * gaps @ shifts.T + sizes**2
    fits = np.maximum(1 - misses.min(1) / (diameter[:, None] / 2) ** 2, 0)
    best = (fits.sum(0) - sizes / MAX_JUMP).argmax()
    votes = np.count_nonzero(fits[:, best])
    reach = MAX_JUMP if votes > 1 else MAX_LONE_JUMP_DIAMETERS * diameter.max()
    convincing = 2 * votes >= len(seen) and votes / len(seen) > 1.25 * matched / len(views)
    return shifts[best] if convincing and sizes[best] <= reach else None

"""Without tf, the camera's motion is read from the common motion of the fruit.

Points are in metres, in the camera's frame.
"""

from typing import Protocol

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, length

# Standard deviations between frames: of a fruit's own motion, and of the camera's unexpected turn.
OWN_MOTION_SIGMA = 0.003
TURN_SIGMA_RAD = 0.05
# The furthest that the camera is thought to jump; one fruit alone shows only a short jump.
MAX_JUMP = 0.5
MAX_LONE_JUMP_DIAMETERS = 1.5
# Jumps are proposed by the first views, each to its nearest tracks, and scored on more views.
PROPOSING_VIEWS, PROPOSALS_EACH, SCORING_VIEWS = 6, 10, 20
_PRIOR_INFORMATION = np.diag([TURN_SIGMA_RAD**-2] * 3 + [0.0] * 3)


class Views(Protocol):
    """N fruit, as one frame shows them."""

    position: Array  # (N, 3)
    covariance: Array  # (N, 3, 3)
    diameter: Array  # (N,)


def common_motion(views: Views, predicted: Array) -> Array:
    """The small rigid motion (4x4) that best takes each predicted point (N, 3) to its view.

    It is one step of weighted least squares, for a rotation vector about the centroid and a shift.
    """
    innovation, centroid = views.position - predicted, predicted.mean(0)
    x, y, z = (predicted - centroid).T
    zero, one = np.zeros_like(x), np.ones_like(x)
    jacobian = np.array([
        [zero, z, -y, one, zero, zero],
        [-z, zero, x, zero, one, zero],
        [y, -x, zero, zero, zero, one],
    ]).transpose(2, 0, 1).reshape(-1, 6)  # fmt: skip
    variance = views.covariance.trace(axis1=1, axis2=2) / 3 + OWN_MOTION_SIGMA**2
    # An outlier, such as a wrong pair or a fruit that is being picked, gets little weight.
    median = np.sort(innovation, 0)[len(innovation) // 2]
    variance += ((innovation - median) ** 2).sum(1) / 4
    weighted = jacobian.T / variance.repeat(3)
    step = np.linalg.solve(weighted @ jacobian + _PRIOR_INFORMATION, weighted @ innovation.ravel())
    motion = np.eye(4)
    motion[:3, :3] = cv2.Rodrigues(step[:3])[0]
    motion[:3, 3] = step[3:] + centroid - motion[:3, :3] @ centroid
    return motion


def find_jump(views: Views, predicted: Array, matched: int) -> Array | None:
    """A shift (3,) of the predicted points (M, 3) with clearly more inliers than `matched`."""
    if not len(predicted):
        return None
    diameters = views.diameter[:SCORING_VIEWS]
    offsets = views.position[:SCORING_VIEWS, None] - predicted
    distances = length(offsets)
    nearest = distances[:PROPOSING_VIEWS].argsort(1, kind="stable")[:, :PROPOSALS_EACH]
    shifts = offsets[np.arange(len(nearest))[:, None], nearest].reshape(-1, 3)
    sizes = length(shifts)
    scores = shift_scores(offsets, distances**2, shifts, diameters[:, None] / 2)
    best = (scores.sum(0) - sizes / MAX_JUMP).argmax()
    inliers = np.count_nonzero(scores[:, best])
    limit = MAX_JUMP if inliers > 1 else MAX_LONE_JUMP_DIAMETERS * diameters.max()
    share = inliers / len(diameters)
    convincing = share >= 0.5 and share > 1.25 * matched / len(views.position)
    return shifts[best] if convincing and sizes[best] <= limit else None


def shift_scores(offsets: Array, squared: Array, shifts: Array, gate: Array) -> Array:
    """(N, S): how well each of S shifts takes each of N points to a partner, from 0 to 1.

    `offsets` (N, M, 3) lead to the possible partners, and `squared` (N, M) are their squared
    lengths, or infinite to rule one out. A miss by `gate` (N, 1) scores 0.
    """
    misses = (squared[..., None] - 2 * offsets @ shifts.T + (shifts**2).sum(1)).min(1)
    return np.maximum(1 - misses / gate**2, 0)

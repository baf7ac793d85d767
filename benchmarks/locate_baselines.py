"""The usual ways to place a fruit. Each takes its true visible mask, which favours them."""

from collections.abc import Callable

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import to_metres
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Target

Estimate = tuple[Array, float]
"""A centre and a diameter."""


def centre_pixel(frame: Frame, mask: Array) -> Estimate | None:
    """The point shown by the pixel with a reading that is nearest the middle of the box."""
    rows, columns = np.nonzero(mask)
    box = np.zeros_like(mask)
    box[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] = True
    pixels, points = _points(frame, box)
    if not len(points):
        return None
    middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    return _sized(frame, mask, points[np.abs(pixels - middle).sum(1).argmin()])


def surface_mean(frame: Frame, mask: Array) -> Estimate | None:
    """The mean of the skin's points, without those over 5 cm from their median depth."""
    points = _points(frame, mask)[1]
    if not len(points):
        return None
    median = np.sort(points[:, 2])[len(points) // 2]
    return _sized(frame, mask, points[np.abs(points[:, 2] - median) < 0.05].mean(0))


def ransac_sphere(frame: Frame, mask: Array) -> Estimate | None:
    """The best of 300 spheres 40 to 120 mm wide, refitted to its points within 3 mm."""
    points = _points(frame, mask)[1]
    if len(points) < 10:
        return None
    random = np.random.default_rng(0)
    points = random.permutation(points)[:1500]
    centres, radii = _spheres_through(points[random.integers(len(points), size=(300, 4))])
    near = np.abs(np.linalg.norm(points - centres[:, None], axis=2) - radii[:, None]) < 0.003
    votes = near.sum(1) * ((radii > 0.02) & (radii < 0.06))
    if not votes.any():
        return None
    centres, radii = _spheres_through(points[None, near[votes.argmax()]])
    return centres[0], 2 * float(radii[0])


BASELINES: dict[str, Callable[[Frame, Array], Estimate | None]] = {
    "centre pixel": centre_pixel,
    "surface mean": surface_mean,
    "RANSAC sphere": ransac_sphere,
}
METHODS = ("ours", *BASELINES)


def all_estimates(frame: Frame, mask: Array, target: Target | None) -> dict[str, Estimate | None]:
    """By the names in METHODS. Ours is the target's."""
    ours = None if target is None else (target.position, target.diameter)
    return {"ours": ours, **{name: method(frame, mask) for name, method in BASELINES.items()}}


def _points(frame: Frame, mask: Array) -> tuple[Array, Array]:
    """The pixels of the mask that have a reading, and their points."""
    assert frame.camera is not None and frame.depth is not None
    pixels, depth = np.argwhere(mask)[:, ::-1], to_metres(frame.depth[mask])
    read = np.isfinite(depth)
    return pixels[read], frame.camera.rays(pixels[read]) * depth[read, None]


def _sized(frame: Frame, mask: Array, point: Array) -> Estimate:
    """With the width of the mask at the point's depth."""
    assert frame.camera is not None
    return point, float((np.ptp(np.flatnonzero(mask.any(0))) + 1) * point[2] / frame.camera.fx)


def _spheres_through(points: Array) -> tuple[Array, Array]:
    """The least-squares sphere of each set of points (K, P, 3)."""
    middle = points.mean(1)
    local = points - middle[:, None]
    squares = (local * local).sum(2, keepdims=True)
    centres = (np.linalg.pinv(2 * local) @ squares)[..., 0]
    return middle + centres, np.sqrt(squares.mean((1, 2)) + (centres * centres).sum(1))

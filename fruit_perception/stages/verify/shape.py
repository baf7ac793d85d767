"""What depth says of a fruit: whether it is round, and whether it lies on something level."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame

_LEAST_READINGS = 40
# Stereo depth smooths small and distant things flat, so they are not judged.
_LEAST_RADIUS_PIXELS, _MAX_RANGE_IN_RADII = 20, 25
_MAX_ROUGHNESS_IN_RADII = 0.08
_FLAT_CURVATURE = 0.15  # A sphere's is 1.

_RING_RADII = np.array([1.8, 2.4, 3.0, 3.8, 4.6])[:, None]
_RING = _RING_RADII * np.exp(2j * np.pi * np.arange(24) / 24)
_LEAST_SHARE_ON_PLANE = 0.7
_PLANE_TOLERANCE_IN_RADII = 0.6
_MAX_HEIGHT_IN_RADII = 1.8
# Without tf, `up` assumes a level camera, but one that sees the ground looks down at it.
_MAX_SLOPE_DEGREES, _MAX_SLOPE_WITHOUT_TF_DEGREES = 25, 60


def is_flat(frame: Frame, window: Array, visible: Array, centre: Array, radius: float) -> bool:
    """Whether good depth shows the skin to be straight in some direction, as a leaf or a can is.

    `visible` is the inspector's map over `window`. `centre` and `radius` are in metres.
    """
    assert frame.camera is not None
    too_small = radius * frame.camera.fx < _LEAST_RADIUS_PIXELS * centre[2]
    if too_small or centre[2] > _MAX_RANGE_IN_RADII * radius:
        return False
    cells = np.argwhere(visible > 0.7)[:, ::-1] + 0.5
    points = _points(frame, window[:2] + cells * (window[2] - window[0]) / len(visible) - 0.5)
    x, y, z = (points[np.linalg.norm(points - centre, axis=1) < 1.6 * radius] - centre).T / radius
    if len(z) < _LEAST_READINGS:
        return False
    terms = np.stack([x * x / 2, x * y, y * y / 2, x, y, np.ones_like(x)], 1)
    fit = np.linalg.lstsq(terms, z, rcond=None)[0]
    least_curvature = np.linalg.eigvalsh([fit[:2], fit[1:3]])[0]
    is_smooth = np.std(terms @ fit - z) < _MAX_ROUGHNESS_IN_RADII
    return bool(is_smooth and least_curvature < _FLAT_CURVATURE)


def rests_on_level_surface(frame: Frame, centre: Array, radius: float) -> bool:
    """Whether one level plane surrounds the fruit and touches it from below."""
    assert frame.camera is not None
    offsets = radius * np.stack([_RING.real, _RING.imag, np.zeros(_RING.shape)], -1).reshape(-1, 3)
    points = (_points(frame, frame.camera.project(centre + offsets)) - centre) / radius
    if len(points) < _LEAST_READINGS:
        return False
    near = points
    # Each round drops what is furthest from the plane, such as other fruit.
    for share in (0.9, 0.8, _LEAST_SHARE_ON_PLANE):
        middle = near.mean(0)
        normal = np.linalg.eigh(np.cov(near.T))[1][:, 0]
        distances = np.abs((points - middle) @ normal)
        limit = np.quantile(distances, share)
        near = points[distances <= limit]
    normal *= np.sign(normal @ frame.up)
    has_tf = frame.transform_camera_to_target is not None
    max_slope = np.radians(_MAX_SLOPE_DEGREES if has_tf else _MAX_SLOPE_WITHOUT_TF_DEGREES)
    return bool(
        limit < _PLANE_TOLERANCE_IN_RADII
        and normal @ frame.up > np.cos(max_slope)
        and normal @ centre < 0  # The camera is above it.
        and -0.5 < -middle @ normal < _MAX_HEIGHT_IN_RADII
    )


def _points(frame: Frame, pixels: Array) -> Array:
    """The points (M, 3) that those of the pixels (N, 2) show which have depth."""
    assert frame.camera is not None
    depth = frame.depth_at(pixels[None, :, 0], pixels[None, :, 1])[0]
    return (frame.camera.rays(pixels) * depth[:, None])[np.isfinite(depth)]

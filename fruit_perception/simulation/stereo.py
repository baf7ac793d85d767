"""The faults of a stereo depth camera."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

# About a RealSense D435: 2.5 mm at 1 m with a baseline of 50 mm.
_DISPARITY_NOISE = 1.25e-4  # Radians.
_MAX_RANGE = 10.0


def stereo_depth(
    rng: np.random.Generator, depth: Array, fx: float, baseline: float, strength: float
) -> Array:
    """True metres (NaN for none) as uint16 millimetres. `strength` scales noise and holes."""
    if not strength:
        return np.nan_to_num(depth * 1000).round().astype(np.uint16)
    full = depth.shape[::-1]
    size = (max(full[0] // 2, 1), max(full[1] // 2, 1))
    true = cv2.resize(np.fmax(baseline / depth, 0), size, interpolation=cv2.INTER_AREA)

    def blotches(pixels: int) -> Array:
        coarse = rng.standard_normal((size[1] // pixels + 2, size[0] // pixels + 2), np.float32)
        return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)

    # Block matching loses thin things, lets edges wander and smears them.
    columns, rows = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size))
    disparity = cv2.remap(
        cv2.medianBlur(true, 3), columns + 0.5 * blotches(5), rows + 0.5 * blotches(5),
        cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE,
    )  # fmt: skip
    disparity = cv2.GaussianBlur(disparity, (0, 0), 0.8)
    disparity += strength * _DISPARITY_NOISE * (0.75 * blotches(4) + 0.75 * blotches(14))

    # The second camera, to the right, cannot see just left of a nearer thing.
    seen_at = columns - true * (fx / 2)
    hidden = seen_at > np.minimum.accumulate(seen_at[:, ::-1], axis=1)[:, ::-1] + 1
    edges = cv2.morphologyEx(true, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 0.08 * true
    holes = blotches(5) + 1.7 * edges.astype(np.float32) > 2.5 - 0.5 * np.log(strength)
    lost = cv2.medianBlur((hidden | holes).view(np.uint8), 3)

    disparity = cv2.resize(disparity, full)
    valid = cv2.resize(lost, full, interpolation=cv2.INTER_NEAREST) == 0
    valid &= disparity > baseline / _MAX_RANGE
    millimetres = 1000 * baseline / np.maximum(disparity, baseline / _MAX_RANGE)
    return (millimetres + 0.5).astype(np.uint16) * valid

"""Which part of a frame the detector sees, and at what size."""

import math
from functools import lru_cache

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import to_metres

STRIDE = 32
_CELLS = 16
_SAMPLES_A_CELL = 4
_WORTHWHILE_AREA = 0.85
_MOST_ENLARGEMENT = 2.5  # Past this a thumbnail gains only blur.
# The width of a typical fruit in the network's input. Below the first, many are missed.
_LEAST_PIXELS, _WANTED_PIXELS = 14, 17
_ENLARGEMENTS = 1, 1.5, 2

Region = tuple[int, int, int, int]


def depth_samples(depth: Array | None) -> Array:
    """An even grid of readings in metres, with NaN for none. It is empty without depth."""
    return (
        np.empty((0, 0)) if depth is None else to_metres(depth.take(_sample_places(*depth.shape)))
    )


def region_with_depth(samples: Array, width: int, height: int) -> Region:
    """The colour pixels x0, y0, x1, y1 round the depth readings; all, if that gains little.

    It is snapped to a coarse grid so that it holds still, and is at least half of each side
    so that a lone patch of depth does not blow a fruit up.
    """
    valid = samples > 0
    columns, rows = valid.any(0).nonzero()[0], valid.any(1).nonzero()[0]
    if not len(rows):
        return 0, 0, width, height
    (left, right), (top, bottom) = _span(columns), _span(rows)
    if (right - left) * (bottom - top) > _WORTHWHILE_AREA:
        return 0, 0, width, height
    return (
        int(left * width),
        int(top * height),
        math.ceil(right * width),
        math.ceil(bottom * height),
    )


@lru_cache(maxsize=4)
def _sample_places(height: int, width: int) -> Array:
    """An even grid of flat indices."""
    shares = (np.arange(_CELLS * _SAMPLES_A_CELL) + 0.5) / (_CELLS * _SAMPLES_A_CELL)
    return (shares * height).astype(int)[:, None] * width + (shares * width).astype(int)


def _span(found: Array) -> tuple[float, float]:
    """The share of a side, from and to, that holds the samples found and one more each way."""
    start = max(int(found[0]) - 1, 0) // _SAMPLES_A_CELL
    stop = min((int(found[-1]) + 1) // _SAMPLES_A_CELL + 1, _CELLS)
    length = max(stop - start, _CELLS // 2)
    start = min(max((start + stop - length) // 2, 0), _CELLS - length)
    return start / _CELLS, (start + length) / _CELLS


def grown_long_side(picture_size: tuple[int, int], usual: int) -> int:
    """A sharper camera keeps half its resolution, so that its small fruit stay visible.

    The short side stays within `usual`, which is as large as the network has seen a fruit.
    """
    short, long = sorted(picture_size)
    return max(usual, round(min(long / 2, usual * long / short, usual * 1.5)))


def input_size(
    picture_size: tuple[int, int], region_size: tuple[int, int], long_side: int
) -> tuple[int, int]:
    """The region gets as many pixels as the whole picture would at `long_side`.

    Sides are rounded to the network's stride. That stretches a fruit by a few percent,
    where padding would spend a tenth of the time on nothing.
    """
    zoom = math.sqrt(math.prod(picture_size) / math.prod(region_size))
    scale = min(zoom * long_side / max(picture_size), _MOST_ENLARGEMENT)
    width, height = (max(round(side * scale / STRIDE), 1) * STRIDE for side in region_size)
    return width, height


def typical_fruit_pixels(samples: Array, camera: Camera | None, diameter: float) -> float:
    """How wide a fruit would be in the picture at the front of the plants; infinite if unknown."""
    readings = np.sort(samples[samples > 0])
    if camera is None or not len(readings):
        return math.inf
    return diameter * camera.fx / float(readings[len(readings) // 4])


def enlarged_for_distance(
    size: tuple[int, int], scale: float, fruit_pixels: float
) -> tuple[tuple[int, int], float]:
    """The input's size and its scale against the picture, grown for far fruit in a few steps."""
    possible = [factor for factor in _ENLARGEMENTS if factor == 1 or factor * scale < 1.05]
    factor = next((f for f in possible if f * scale * fruit_pixels >= _WANTED_PIXELS), possible[-1])
    width, height = (round(side * factor / STRIDE) * STRIDE for side in size)
    return (width, height), scale * factor


def distance_warning(scale: float, fruit_pixels: float, detections: int) -> str:
    """A sentence if fruit are too small to be found. An empty far view at full size needs none."""
    is_shrunk = scale < 0.9
    if scale * fruit_pixels >= _LEAST_PIXELS or not (detections or is_shrunk):
        return ""
    return (
        f"The plants are so far that a typical fruit is {scale * fruit_pixels:.0f} pixels wide for "
        f"the detector, and many are missed. Move closer{', or raise image_size' * is_shrunk}."
    )

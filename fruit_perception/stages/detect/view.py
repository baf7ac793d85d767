"""Which part of a frame the detector sees, and at what size."""

import math
from functools import lru_cache

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import to_metres

STRIDE = 32
_CELLS = 16
_SAMPLES_A_CELL = 4
_WORTHWHILE_AREA = 0.85
_MOST_ENLARGEMENT = 2.5  # Past this a thumbnail gains only blur.


def region_with_depth(depth: Array | None, width: int, height: int) -> tuple[int, int, int, int]:
    """The colour pixels x0, y0, x1, y1 round the depth readings; all, if that gains little.

    It is snapped to a coarse grid so that it holds still, and is at least half of each side
    so that a lone patch of depth does not blow a fruit up.
    """
    if depth is None:
        return 0, 0, width, height
    valid = to_metres(depth.take(_sample_places(*depth.shape))) > 0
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

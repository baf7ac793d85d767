"""Find a fruit's stem in the picture. A stem may bend or hide, so the fruit's axis is not enough.

Straight strips fan out from the fruit's top. The stem is the strip along which a narrow bar of a
plant's colour stands out from both its sides. Lengths are in metres at the fruit's range.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import NO_MAP, Array, length, unit
from fruit_perception.core.frame import Frame

_HEADINGS = np.radians(np.arange(-50, 51, 10))  # from the axis
_AHEAD = np.column_stack([np.cos(_HEADINGS), np.sin(_HEADINGS)])
_ASIDE = np.column_stack([-np.sin(_HEADINGS), np.cos(_HEADINGS)])
_ROWS = 0.001 * np.arange(-9, 8)  # along a strip, from the cut
_MOST_ASIDE = 0.008  # from the fruit's top to where a strip passes it
# The step across a strip is at least a length, a share of the fruit's width, and half a pixel.
_LEAST_STEP, _STEPS_IN_FRUIT = 0.0005, 80
_SIDES = (3, 5)  # steps from a bar's middle to its sides, for thin and thick stems
_EDGE = max(_SIDES)
_MOST_RED, _MOST_BLUE = 1.7, 0.8  # of the green channel
_LEAST_CONTRAST, _FULL_CONTRAST, _BOLD_CONTRAST = 8, 40, 60  # grey levels
# How far a bar must exceed the mean contrast: where depth allows a stem, and where it shows none.
_OVER_CLUTTER, _OVER_FAR_CLUTTER = 3, 14
_NEARER, _FAR_BEHIND = 0.015, 0.15
# The rows that must show a bar: so many, and one more for each squared unit from the wanted cut.
_LEAST_ROWS, _OFF_UNIT = 7, 0.005
_OFF_SIGMA, _ASIDE_SIGMA = 0.012, 0.007
_WEIGHTS = np.array([0.8, 1.0])[:, None, None]  # a dark bar may be the stem's shadow
_MOST_LEAN = 0.87  # the cosine between the axis and the line of sight


def seen_cut(
    frame: Frame, cut: Array, axis: Array, cut_offset: float, diameter: float
) -> tuple[Array, Array] | None:
    """The point of the stem for a wanted `cut`, and the stem's direction. None if no stem shows.

    `cut` lies `cut_offset` above the fruit, on its unit `axis`. Vectors are in the camera's frame.
    The point keeps the range of `cut`, since stereo depth blends a stem with its background.
    """
    assert frame.camera is not None
    sight = unit(cut)
    if abs(lean := axis @ sight) > _MOST_LEAN or cut[2] < 2 * cut_offset:
        return None
    upright = np.sqrt(1 - lean**2)
    up = (axis - lean * sight) / upright
    plane, height = np.array([up, np.cross(sight, up)]), upright * cut_offset
    top = cut - height * up
    step = max(_LEAST_STEP, diameter / _STEPS_IN_FRUIT, cut[2] / frame.camera.fx / 2)
    most = round(_MOST_ASIDE / step) + _EDGE
    rows, columns = height + _ROWS, step * np.arange(-most, most + 1)
    pixels = _strips(frame.camera.project(np.vstack([top, top + step * plane])), rows / step, most)
    columns, inner = columns[_EDGE:-_EDGE], pixels[:, _EDGE:-_EDGE]

    colors = cv2.remap(frame.color, pixels, NO_MAP, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    behind = frame.depth_at(inner[..., 0], inner[..., 1]) - cut[2]
    contrast = _bar_contrast(colors) * ~(behind < -_NEARER)
    clutter = np.where(behind < _FAR_BEHIND, _OVER_CLUTTER, _OVER_FAR_CLUTTER) * contrast.mean()
    shape = 2, len(_HEADINGS), len(rows), len(columns)
    # A bold stem raises the mean by itself.
    shows = (contrast >= clutter.clip(_LEAST_CONTRAST, _BOLD_CONTRAST)).reshape(shape)

    off = length(height * (_AHEAD[:, None] - (1, 0)) + columns[:, None] * _ASIDE[:, None])
    support = np.sqrt(np.minimum(contrast, _FULL_CONTRAST)).reshape(shape).mean(2) * _WEIGHTS
    support *= np.exp(-((columns / _ASIDE_SIGMA) ** 2 + (off / _OFF_SIGMA) ** 2) / 2)
    support *= shows.sum(2) >= np.round(_LEAST_ROWS + (off / _OFF_UNIT) ** 2)
    if not support.any():
        return None
    kind, heading, column = np.unravel_index(support.argmax(), support.shape)
    seen = rows[shows[kind, heading, :, column]]
    ahead = np.clip(height, seen[1], seen[-2]) * _AHEAD[heading]
    point = top + (ahead + columns[column] * _ASIDE[heading]) @ plane
    return point, upright * _AHEAD[heading] @ plane + lean * sight


def _strips(corners: Array, rows: Array, most: int) -> Array:
    """The pixels (headings x rows, 2 most + 1, 2) of the samples. `rows` are in steps.

    `corners` (3, 2) are the pixels of the fruit's top, of a step up from it and of a step aside.
    """
    steps = corners[1:] - corners[0]
    middles = corners[0] + (_AHEAD @ steps)[:, None] * rows[:, None]
    across = (_ASIDE @ steps)[:, None] * np.arange(-most, most + 1)[:, None]
    pixels = middles.astype(np.float32)[:, :, None] + across.astype(np.float32)[:, None]
    return pixels.reshape(-1, 2 * most + 1, 2)


def _bar_contrast(strips: Array) -> Array:
    """The grey levels (2, rows, columns) by which a sample is darker, or lighter, than both sides.

    Only a plant's colour counts: red skin does not, nor the white gleam on a gutter's edge.
    """
    red, green, blue = cv2.split(cv2.blur(strips, (3, 1)).astype(np.float32))

    def beside(image: Array, columns: int) -> Array:
        return image[:, _EDGE + columns : image.shape[1] - _EDGE + columns]

    contrast = np.zeros((2, *beside(green, 0).shape), np.float32)
    for image, kind in ((-green, 0), (green, 1), (green - blue, 1)):
        for side in _SIDES:
            sides = np.maximum(beside(image, -side), beside(image, side))
            np.maximum(contrast[kind], beside(image, 0) - sides, out=contrast[kind])
    contrast *= beside(red < _MOST_RED * green, 0)
    contrast[1] *= beside(blue < _MOST_BLUE * green, 0)
    return contrast

"""What depth adds to the inspector's network's view, which is of colour alone."""

import numpy as np

from fruit_perception.core.arrays import Array, row_medians
from fruit_perception.stages.inspect.windows import cell_size

# No part of a fruit is this many radii before, or behind, the middle depth of its visible skin.
_BEFORE, _BEHIND = 1.1, 2.0
_NOISE_SHARE = 0.01  # Of the range.
_LEAST_READINGS = 4


class DepthCues:
    """Where the depth is too near or too far to be the fruit's. A hole says neither."""

    def __init__(
        self, depth: Array, visible: Array, whole: Array, windows: Array, focal: float
    ) -> None:
        skin = _median_where(depth[:, 1::2, 1::2], visible[:, 1::2, 1::2] > 0.7)
        radius = np.sqrt(whole.sum((1, 2)) / np.pi) * cell_size(windows) * skin / focal
        noise = _NOISE_SHARE * skin
        self.before = depth < (skin - _BEFORE * radius - noise)[:, None, None]
        self.behind = depth > (skin + _BEHIND * radius + noise)[:, None, None]

    def sharpen(self, visible: Array, whole: Array) -> None:
        """Skin cannot show where something is before it, nor hide where the view goes past it.

        Depth edges stray by a few pixels, so they only settle what the colour left in doubt.
        """
        visible *= np.maximum(visible, ~self.before)
        np.copyto(whole, visible, where=self.behind)

    def apart(self, contact: Array) -> Array:
        """Whether the fruit that border each one in the picture are mostly at another depth."""
        elsewhere = (self.before | self.behind)[:, 1::2, 1::2]
        return (contact * elsewhere).sum((1, 2)) > 0.5 * contact.sum((1, 2))


def _median_where(values: Array, chosen: Array) -> Array:
    """For each map, and NaN if too few are chosen."""
    values = np.where(chosen, values, np.float32("nan")).reshape(len(values), -1)
    is_enough = np.isfinite(values).sum(1) >= _LEAST_READINGS
    return np.where(is_enough, row_medians(values), np.float32("nan"))

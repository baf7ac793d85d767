"""Tell which way a fruit's stem points from the stems and calyxes detected round it."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.outputs import Detections

_REACH = 1.3  # In the fruit's radii: a stem that is further away belongs to another.
_LEAST_OFFSET = 0.4  # A part that is nearer to the centre faces the camera.


def with_detected_stems(directions: Array, fruit: Detections, parts: Detections) -> Array:
    """`directions` (N, 2), with each unknown one filled in where a part touches that fruit.

    A part belongs to its nearest fruit. The stem is on the side of a stem, or opposite a calyx.
    """
    parts = parts[(parts.species == "stem") | (parts.species == "calyx")]
    if not len(parts) or not len(fruit):
        return directions
    centres = (fruit.boxes[:, :2] + fruit.boxes[:, 2:]) / 2
    radii = (fruit.boxes[:, 2:] - fruit.boxes[:, :2]) / 2
    low, high = parts.boxes[:, None, :2], parts.boxes[:, None, 2:]
    gaps = np.linalg.norm((centres.clip(low, high) - centres) / radii, axis=2)
    offsets = (low + high) / 2 - centres
    # A stem that passes in front of a fruit has its middle there; its own fruit is at its end.
    in_front = np.linalg.norm(offsets / radii, axis=2) < _LEAST_OFFSET
    gaps[in_front] = np.inf
    directions = directions.copy()
    for part, owner in enumerate(gaps.argmin(axis=1).tolist()):  # The best part comes first.
        if gaps[part, owner] <= _REACH and np.isnan(directions[owner, 0]):
            towards = offsets[part, owner] / np.linalg.norm(offsets[part, owner])
            directions[owner] = towards if parts.species[part] == "stem" else -towards
    return directions

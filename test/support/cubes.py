"""Hard things as the map gives them: the centres of the 1 cm cubes on their surfaces."""

import numpy as np

from fruit_perception.core.target import Obstacles

SIZE = 0.01


def _grid(low, high):
    axes = (np.arange(np.floor(a / SIZE), b / SIZE) + 0.5 for a, b in zip(low, high, strict=True))
    return np.stack(np.meshgrid(*axes), -1).reshape(-1, 3) * SIZE


def distance_to_rod(points, start, end):
    """To the axis."""
    start, axis = np.array(start, float), np.subtract(end, start)
    along = ((points - start) @ axis / max(axis @ axis, 1e-12)).clip(0, 1)
    return np.linalg.norm(points - start - along[..., None] * axis, axis=-1)


def rod(start, end, radius):
    margin = radius + SIZE
    points = _grid(np.minimum(start, end) - margin, np.maximum(start, end) + margin)
    return points[np.abs(distance_to_rod(points, start, end) - radius) < 0.6 * SIZE]


def ball_of_cubes(centre, radius):
    return rod(centre, centre, radius)


def plate(centre, sides):
    """A side of 0 is one cube thick."""
    half = np.array(sides) / 2
    return _grid(centre - half + 1e-6, centre + half + 2e-6 * (half == 0))


def obstacles_of(*things, is_new=False):
    centres = np.vstack([np.zeros((0, 3)), *things])
    return Obstacles(centres, SIZE, np.full(len(centres), is_new))

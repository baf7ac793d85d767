"""The approaches that are tried: a fan of directions round the line of sight."""

import numpy as np

from fruit_perception.core.arrays import Array, unit

_RING_SIZES = (1, 6, 12, 18)
_NEW_VIEW = 0.45  # radians
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


class Fan:
    """Directions in a frame whose z is the line of sight. The first is that line itself."""

    def __init__(self, cone: float) -> None:
        self.tilt = np.repeat(np.linspace(0, cone, len(_RING_SIZES)), _RING_SIZES)
        bearing = np.concatenate([np.arange(size) * 2 * np.pi / size for size in _RING_SIZES])
        self.directions = directions = _directions(self.tilt, bearing)
        self.views = _directions(np.maximum(self.tilt, _NEW_VIEW), bearing)
        """For each direction, the nearest one from which a camera would see something new."""
        self.is_new_view = self.tilt >= cone / 2
        spacing = max(cone, 0.01) / (len(_RING_SIZES) - 1)
        angles = np.arccos(np.clip(directions @ directions.T, -1, 1))
        nearness = np.exp(-2 * (angles / spacing) ** 2)
        self.blur = (nearness / nearness.sum(0)).astype(np.float32)
        """Right-multiplies a value for each direction to mix in those of its neighbours."""

    def __len__(self) -> int:
        return len(self.tilt)


def facing(forward: Array, up: Array) -> Array:
    """Rotations (N, 3, 3) with z along unit vectors `forward`, and y as near to down as can be."""
    right = cross(forward, up)
    if (vertical := (right * right).sum(1) < 1e-8).any():
        least = np.abs(forward[vertical]).argmin(1)
        right[vertical] = cross(forward[vertical], np.eye(3)[least])
    rotations = np.empty((len(forward), 3, 3))
    rotations[..., 0] = right = unit(right)
    rotations[..., 1] = cross(forward, right)
    rotations[..., 2] = forward
    return rotations


def _directions(tilt: Array, bearing: Array) -> Array:
    lean = np.sin(tilt)
    return np.stack([lean * np.sin(bearing), lean * np.cos(bearing), np.cos(tilt)], axis=1)


def cross(a: Array, b: Array) -> Array:
    """np.cross at a quarter of its overhead."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)

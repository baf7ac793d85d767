"""What is known of the followed fruit's outline and colour, and the place that they imply."""

import math
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array, length, unit
from fruit_perception.core.target import Target
from fruit_perception.stages.follow.look import ANGLES, DIRECTIONS, SPOKES, Look

# In radii. Neighbouring spokes err together, so these exceed one spoke's error.
_SPOKE_SIGMA, _UNLEARNED_SPOKE_SIGMA = 0.08, 0.14
_OUTLIER = 0.06
# The standard deviation of the outline's size, as a share: after views with depth, and without.
_SIZE_SIGMA, _UNLEARNED_SIZE_SIGMA = 0.015, 0.04
# So many views with depth are averaged, and a turn by this many radians makes them stale.
_VIEWS, _STALE_TURN = 10.0, 0.5
_LEAST_SEEN = 0.15
# The inspector's opinion counts while the robot and the border hide less than this share.
_LEAST_IS_FRUIT, _MOST_HIDDEN = 0.3, 0.2
_MAX_RED_SHARE_CHANGE, _MAX_CHROMATICITY_CHANGE = 0.45, 0.15

HIDDEN = "Too little of its outline is in view."
NO_FRUIT = "What is in its place does not look like a fruit."
OTHER_COLOR = "What is in its place has another colour."


class Fix(NamedTuple):
    """A measured centre, in metres."""

    position: Array
    covariance: Array


class Appearance:
    """The outline is that of the target's spheroid, times a ratio that each spoke has learned.

    Each `rotation` is from the facing camera to the result's frame.
    """

    def __init__(self, target: Target, camera_down: Array) -> None:
        self.target, self._down = target, camera_down
        self._sight = np.zeros(3)
        self._ratio, self._views = np.ones(SPOKES), np.zeros(SPOKES)
        self._chromaticity: Array | None = None

    def facing(self, sight: Array) -> Array:
        """The rotation for a unit line of sight. It does not roll when the real camera does."""
        if abs(sight @ self._down) > 0.95:
            self._down, self._views = np.eye(3)[abs(sight).argmin()], np.zeros(SPOKES)
        down = unit(self._down - (self._down @ sight) * sight)
        return np.array([np.cross(down, sight), down, sight]).T

    def reach(self, rotation: Array, distance: float) -> float:
        """The tangent of its largest angular radius."""
        return self._spheroid(rotation).max() * self._tangent(distance)

    def mismatch(self, look: Look) -> str:
        """Why this cannot be measured as the fruit, or ""."""
        if look.seen.mean() < _LEAST_SEEN:
            return HIDDEN
        if look.is_fruit < _LEAST_IS_FRUIT and look.hidden_share < _MOST_HIDDEN:
            return NO_FRUIT
        known = look.chromaticity if self._chromaticity is None else self._chromaticity
        if (
            abs(look.red_share - self.target.red_share) > _MAX_RED_SHARE_CHANGE
            or abs(look.chromaticity - known).max() > _MAX_CHROMATICITY_CHANGE
        ):
            return OTHER_COLOR
        return ""

    def learn(self, target: Target, look: Look, rotation: Array, distance: float) -> None:
        """From a look straight at a target that depth has placed `distance` metres away."""
        outline = self._ratio * self._spheroid(rotation) * self.target.diameter
        self.target, self._chromaticity = target, None
        spheroid = self._spheroid(rotation)
        self._views *= self._freshness(rotation)
        self._ratio = np.where(self._views > 0.5, outline / (spheroid * target.diameter), 1)
        self._sight = rotation[:, 2]
        if self.mismatch(look):
            return
        angles = np.arctan2(look.outline[:, 1], look.outline[:, 0])
        radii, weights = (
            np.interp(ANGLES, angles, each, period=math.tau)
            for each in (length(look.outline), look.seen)
        )
        ratio = radii / (spheroid * self._tangent(distance))
        self._views = np.minimum(self._views + weights, _VIEWS)
        self._ratio += (ratio - self._ratio) * weights / np.maximum(self._views, 1)
        self._chromaticity = look.chromaticity

    def fit(self, look: Look, rotation: Array, camera_position: Array) -> Fix | None:
        """Shift and scale the outline onto the seen arcs. None if too few agree with it."""
        learned = np.minimum(self._views, 1) * self._freshness(rotation)
        shape = self._spheroid(rotation) * (1 + learned * (self._ratio - 1))
        sigmas = _UNLEARNED_SPOKE_SIGMA + learned * (_SPOKE_SIGMA - _UNLEARNED_SPOKE_SIGMA)
        centre = look.outline.mean(0)
        tangent = length(look.outline - centre).mean() / shape.mean()
        # Gauss-Newton with Cauchy's weights, which start wide.
        for outlier in _OUTLIER * np.array([4, 2, 1, 1]):
            offsets = look.outline - centre
            radii, angles = length(offsets), np.arctan2(offsets[:, 1], offsets[:, 0])
            spokes = np.rint(angles * (SPOKES / math.tau)).astype(int) % SPOKES
            expected = np.interp(angles, ANGLES, shape, period=math.tau)
            residuals = radii - tangent * expected
            inliers = look.seen / (1 + (residuals / (outlier * tangent)) ** 2)
            jacobian = np.column_stack([offsets / radii[:, None], expected])
            weighted = jacobian.T * inliers / (sigmas[spokes] * tangent) ** 2
            covariance = np.linalg.inv(weighted @ jacobian + np.eye(3) / tangent**2)
            step = covariance @ weighted @ residuals
            centre, tangent = centre + step[:2], tangent + step[2]
        if not (inliers.mean() >= _LEAST_SEEN and tangent > 0):
            return None

        known = learned[spokes] @ inliers / inliers.sum()
        size_sigma = _UNLEARNED_SIZE_SIGMA + known * (_SIZE_SIGMA - _UNLEARNED_SIZE_SIGMA)
        covariance[2, 2] += (size_sigma * tangent) ** 2
        distance = self.target.diameter / 2 * math.sqrt(1 + 1 / tangent**2)
        position = camera_position + rotation @ unit(np.append(centre, 1)) * distance
        to_metres = rotation * distance * (1, 1, -1 / (tangent + tangent**3))
        return Fix(position, to_metres @ covariance @ to_metres.T)

    def _freshness(self, rotation: Array) -> float:
        return math.exp(-((math.dist(rotation[:, 2], self._sight) / _STALE_TURN) ** 2))

    def _tangent(self, distance: float) -> float:
        """Of the angular radius across the axis."""
        radius = self.target.diameter / 2
        return radius / math.sqrt(max(distance**2 - radius**2, radius**2 / 4))

    def _spheroid(self, rotation: Array) -> Array:
        """Its outline's radii (SPOKES,), in half diameters."""
        axis = self.target.axis @ rotation[:, :2]
        excess = (self.target.length / self.target.diameter) ** 2 - 1
        return 1 / np.sqrt(1 - excess * (DIRECTIONS @ axis) ** 2 / (1 + excess * axis @ axis))

"""A frame's colour and depth on the grid, and whether they show anything new."""

from functools import cached_property

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.stages.map.grid import greatest, grid_of, least

_NEARBY = 3  # cells over which an edge may wander
_DEPTH_NOISE = 0.015  # metres, and as much again at 1 m
_COLOR_NOISE = 20  # grey levels
_LEAST_CELLS = 16


class Picture:
    """Of a frame that has depth. `depth` is in metres, or NO_READING."""

    def __init__(self, frame: Frame) -> None:
        assert frame.camera is not None and frame.depth is not None
        self.grid = grid = grid_of(frame.camera)
        self.color, self.depth = grid.color(frame.color), grid.depth(frame.depth)

    def differs_from(self, old: "Picture", max_depth: float) -> bool:
        """Whether a few cells have a new colour, or have come nearer within `max_depth` metres."""
        if self.grid is not old.grid:
            return True
        darkest, brightest, nearest = old._limits
        recolored = self.depth.size - cv2.countNonZero(cv2.inRange(self.color, darkest, brightest))
        nearer = np.count_nonzero((self.depth < nearest) & (self.depth < max_depth))
        return bool(recolored + nearer >= _LEAST_CELLS)

    @cached_property
    def _limits(self) -> tuple[Array, Array, Array]:
        noise = np.full_like(self.color, _COLOR_NOISE)
        nearest = least(self.depth, _NEARBY)
        return (
            cv2.subtract(least(self.color, _NEARBY), noise),
            cv2.add(greatest(self.color, _NEARBY), noise),
            nearest - _DEPTH_NOISE * (1 + np.minimum(nearest * nearest, 10)),
        )

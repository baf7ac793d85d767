"""A small copy of a frame. The checks of a whole frame need no more."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import to_metres
from fruit_perception.core.frame import Frame

LONG_SIDE = 160


@dataclass(eq=False)
class Thumbnail:
    """Its pixels are called cells, to tell them from the frame's."""

    color: Array  # (H, W, 3) uint8
    depth: Array  # (H, W) float32 metres, NaN without a reading and on the robot
    camera: Camera  # the frame's
    cell_size: Array  # (2,) pixels across and down

    @classmethod
    def of(cls, frame: Frame) -> "Thumbnail":
        """The frame must have depth."""
        assert frame.depth is not None and frame.camera is not None
        full = frame.camera.width, frame.camera.height
        scale = min(LONG_SIDE / max(full), 1)
        width, height = (max(round(side * scale), 1) for side in full)
        # Sixteen pixels a cell are enough against aliasing, and far quicker than all of them.
        doubled = cv2.resize(frame.color, (2 * width, 2 * height))
        color = cv2.resize(doubled, (width, height), interpolation=cv2.INTER_AREA)
        depth = cv2.resize(frame.depth, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        if frame.robot_mask is not None:
            mask = frame.robot_mask.view(np.uint8)
            depth[cv2.resize(mask, (width, height), interpolation=cv2.INTER_NEAREST_EXACT) > 0] = 0
        return cls(color, to_metres(depth), frame.camera, np.divide(full, (width, height)))

    def to_pixels(self, cells: Array) -> Array:
        """Positions (..., 2) in the thumbnail as positions in the frame."""
        return (cells + 0.5) * self.cell_size - 0.5

    def to_cells(self, pixels: Array) -> Array:
        """Positions (..., 2) in the frame as positions in the thumbnail."""
        return (pixels + 0.5) / self.cell_size - 0.5

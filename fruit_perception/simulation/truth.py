"""What a render knows exactly. Metres; boxes go round the outer edges of their pixels."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Box


@dataclass(eq=False)
class FruitTruth:
    """A fruit whose outline reaches into the picture. docs/simulator.md describes each field.

    Vectors are in metres in the optical frame, boxes are x0, y0, x1, y1, and shares are 0 to 1.
    """

    id: int
    species: str
    centre: Array
    centre_world: Array
    diameter: float
    length: float
    axis: Array
    cut_point: Array | None
    visible_box: Box | None
    whole_box: Box
    """With the hidden part, which may reach outside the picture."""
    visible_fraction: float
    """Of the whole outline. The picture's border hides; the fruit's own stalk and calyx do not."""
    in_picture: float
    occlusion: str
    red_share: float
    """Of the visible skin, or of the whole skin if none is visible."""
    stem_direction: Array
    """A unit vector in the picture, from the centre to the stem."""
    _outline: Array = field(repr=False)
    _visible: Array = field(repr=False)
    _red: Array = field(repr=False)
    _shape: tuple[int, int] = field(repr=False)

    def outline_mask(self) -> Array:
        """The pixels that the fruit would cover if nothing hid it, as bool (height, width)."""
        return self._mask(self._outline)

    def visible_mask(self) -> Array:
        """The part of `outline_mask` that shows the fruit, or its own stalk or calyx."""
        return self._mask(self._visible)

    def red_mask(self) -> Array:
        """The part of `visible_mask` that shows red skin."""
        return self._mask(self._red)

    def _mask(self, pixels: Array) -> Array:
        mask = np.zeros(self._shape, bool)
        mask.flat[pixels] = True
        return mask


@dataclass(eq=False)
class View:
    """A frame and its truth. `stem_boxes` (N, 4) are those of the visible stalks.

    `depth` is clean, in metres, with NaN for the sky. `instances` has a fruit's id on its visible
    skin, and -1 elsewhere. `surfaces` is 0 on leaves, 1 on fruit, 2 on wood, stalks and wires, and
    3 on the backdrop. All three have the frame's height and width.
    """

    frame: Frame
    fruit: list[FruitTruth]
    depth: Array
    instances: Array
    stem_boxes: Array
    surfaces: Array

    def record(self) -> dict[str, Any]:
        """A line of truth.jsonl."""
        fruit = [
            {
                name: np.asarray(value).tolist()
                for name, value in vars(each).items()
                if name[0] != "_"
            }
            for each in self.fruit
        ]
        transform = np.asarray(self.frame.transform_camera_to_target).tolist()
        stamp = self.frame.stamp
        return {
            "version": 1,
            "stamp": stamp,
            "transform_camera_to_world": transform,
            "fruit": fruit,
        }

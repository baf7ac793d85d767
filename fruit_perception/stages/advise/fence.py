"""Keep fruit, approaches and viewpoints out of the keep-out boxes."""

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.frame import Frame
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.gripper import Gripper
from fruit_perception.settings.keep_out import KeepOut
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.outputs import Locations

_NO_POSE = "The keep-out boxes cannot be placed without the camera's pose. Set target_frame."


class Fence:
    """The boxes as the adviser needs them: all positions here are in the camera's frame."""

    def __init__(self, boxes: KeepOut, gripper: Gripper) -> None:
        self._boxes, self._gripper = boxes, gripper

    def screen(
        self, frame: Frame, locations: Locations, verdicts: list[Choice | None]
    ) -> list[Choice | None]:
        """The verdicts, with `skip` for each fruit that touches a box or may do so."""
        if not self._boxes:
            return verdicts
        if frame.transform_camera_to_target is None:
            return [Choice("skip", _NO_POSE) for _ in verdicts]
        centres = _in_target(frame, locations.position)
        inside = self._boxes.crosses(centres, centres, locations.diameter / 2)
        return [
            Choice("skip", "It is in a keep-out box.") if is_inside else verdict
            for verdict, is_inside in zip(verdicts, inside, strict=True)
        ]

    def blocked(self, frame: Frame, grips: Grips, fruit: Array, approaches: Array) -> Array:
        """Which of the `approaches` (N, 3), each to a row `fruit` of `grips`, enter a box."""
        if not self._boxes:
            return np.zeros(len(fruit), bool)
        assert frame.transform_camera_to_target is not None
        grips = grips[fruit]
        return self._boxes.blocks(
            self._gripper,
            _in_target(frame, grips.anchor - approaches * grips.setback[:, None]),
            approaches @ frame.transform_camera_to_target[:3, :3].T,
            grips.tip_radius,
            _in_target(frame, grips.fruit.position),
            grips.fruit.diameter / 2,
        )

    def views(self, frame: Frame, centres: Array, eyes: Array, look: Array) -> tuple[Array, Array]:
        """Viewpoints and their directions (N, 3). One in a box becomes the camera's own place."""
        if not self._boxes:
            return eyes, look
        placed = _in_target(frame, eyes)
        inside = self._boxes.crosses(placed, placed, self._gripper.body_radius)[:, None]
        return np.where(inside, 0, eyes), np.where(inside, unit(centres), look)


def _in_target(frame: Frame, points: Array) -> Array:
    assert frame.transform_camera_to_target is not None
    return transform_points(frame.transform_camera_to_target, points)

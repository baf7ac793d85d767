"""A frame folder cannot hold the robot's description and pose, so it gets the drawn mask."""

from collections.abc import Iterable

from fruit_perception.core.frame import Frame
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.stages.robot.masker import Masker


def with_drawn_robot(frames: Iterable[Frame], settings: RobotSettings) -> list[Frame]:
    """The frames of any cameras, with their `robot` joined into their `robot_mask`."""
    masker = Masker(settings, None, None)
    return [masker.masked(frame)[0] for frame in frames]

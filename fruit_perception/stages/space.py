"""What the map tells the adviser about the space before the camera."""

from typing import Protocol

from fruit_perception.core.arrays import Array

FREE = 0
LEAFY = 1
UNPLACED_LEAF = 2  # on the ray of a leaf that has no depth
UNSEEN = 3
FRUIT_SKIN = 4
UNPLACED = 5  # on the ray of something hard that has no depth of its own, such as a wire
OCCUPIED = 6  # by something hard
STATES = 7


class Space(Protocol):
    """The map, as the camera of the newest frame finds it.

    Attributes:
        revision: It changes whenever the map does.
        now_sec: The time of that frame.
        transform_camera_to_map: (4, 4), into the frame in which the map stands still.
    """

    revision: int
    now_sec: float
    transform_camera_to_map: Array

    def states(self, points: Array, after_revision: int = 0) -> Array:
        """The state, as uint8 (...), of points (..., 3) in metres in the camera's frame.

        Only the views that came after this revision count. Points are quickest as float32 with
        each coordinate contiguous.
        """

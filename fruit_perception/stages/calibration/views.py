"""The fruit that one frame shows, and how the camera moved. See docs/calibration.md for terms."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.transforms import motion_between
from fruit_perception.stages.outputs import Locations, Vetoes

# A turn counts as the distance that it moves a point this far away, in metres.
_LEVER = 0.5
# Frames that are further apart, or that imply a faster motion, do not show a velocity.
_MAX_INTERVAL_SEC = 0.35
_MAX_SPEED = 3.0  # metres a second


@dataclass(eq=False)
class Sightings(Rows):
    """Fruit in single views, in metres. Each row has its view's data, so views can be joined."""

    camera: Array  # (N,) int
    time_sec: Array  # (N,)
    transform_camera_to_target: Array  # (N, 4, 4) as tf gives it
    velocity: Array  # (N, 6) of the camera: angular, then linear, along its own axes
    position: Array  # (N, 3) in the camera's frame
    covariance: Array  # (N, 3, 3) likewise
    diameter: Array  # (N,)
    view: Array  # (N,) int, the same for all rows of one frame
    landmark: Array  # (N,) int, the same for all rows of one fruit

    @classmethod
    def of_view(
        cls, locations: Locations, vetoes: Vetoes, camera: int, view: int, time_sec: float,
        transform_camera_to_target: Array, velocity: Array,
    ) -> "Sightings":  # fmt: skip
        """The `locations` of one frame that have no veto. Their landmarks are not set yet."""
        usable = vetoes.strategy == ""
        count = np.count_nonzero(usable)
        return cls(
            camera=np.full(count, camera),
            time_sec=np.full(count, time_sec),
            transform_camera_to_target=transform_camera_to_target[None].repeat(count, 0),
            velocity=velocity[None].repeat(count, 0),
            position=locations.position[usable],
            covariance=locations.covariance[usable],
            diameter=locations.diameter[usable],
            view=np.full(count, view),
            landmark=np.full(count, -1),
        )

    def repeated(self) -> "Sightings":
        """Only the rows of landmarks that were seen more than once."""
        _, index, count = np.unique(self.landmark, return_inverse=True, return_counts=True)
        return self[count[index] > 1]


def travel(before: Array, after: Array) -> float:
    """The change between two poses (4, 4) as one number, in metres."""
    angle, distance = motion_between(before, after)
    return distance + _LEVER * angle


def velocity_between(before: Array, after: Array, interval_sec: float) -> Array:
    """The steady velocity (6,) from one pose to the next. It is zero if they are two stills."""
    if not travel(before, after) / _MAX_SPEED < interval_sec <= _MAX_INTERVAL_SEC:
        return np.zeros(6)
    transform_after_to_before = np.linalg.solve(before, after)
    turn = cv2.Rodrigues(transform_after_to_before[:3, :3])[0].ravel()
    # The axes turn on the way, so the shift is taken along those of the middle.
    shift = transform_after_to_before[:3, 3] @ cv2.Rodrigues(turn / 2)[0]
    return np.concatenate([turn, shift]) / interval_sec

"""Camera paths, as lists of transforms from the optical frame to the world, and their renders."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.camera import Camera
from fruit_perception.simulation.light import Light
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import default_camera, render
from fruit_perception.simulation.scene import HOME, Scene, look_at
from fruit_perception.simulation.truth import View

DEMO_SEED = 3


def sweep(scene: Scene, frames: int) -> list[Array]:
    """`frames` poses along the row, bobbing a little. Without a row, a quarter of the distance."""
    reach = scene.distance
    start, end = (0, -scene.row_length) if scene.row_length else (reach / 8, -reach / 8)
    poses = []
    for y in np.linspace(start, end, frames):
        bob = np.sin(y / reach * np.array([7, 5, 11]))
        position = HOME + np.array([0.03 * reach * bob[0], y, 0.015 * reach * bob[2]])
        poses.append(look_at(position, HOME + np.array([reach, y, 0]), 0.02 * bob[1]))
    return poses


def orbit(scene: Scene, frames: int, angle: float = 0.6) -> list[Array]:
    """`frames` poses on a level arc of `angle` radians round the middle of the plants."""
    middle = HOME + np.array([scene.distance, 0, 0])
    return [
        look_at(middle - scene.distance * np.array([np.cos(turn), np.sin(turn), 0]), middle)
        for turn in np.linspace(-angle / 2, angle / 2, frames)
    ]


def approach(scene: Scene, point: Array, frames: int, stop: float = 0.2) -> list[Array]:
    """`frames` poses from home straight towards a world point (3,), to `stop` metres from it."""
    last = point - stop * unit(point - HOME)
    return [look_at(position, point) for position in np.linspace(HOME, last, frames)]


@dataclass(eq=False)
class Sequence:
    """A View for each pose, rendered as it is asked for, so that fruit may be picked in between.

    Poses are 4x4 from the optical frame to the world. Stamps run from `start` seconds at `rate` Hz.
    `depth_noise` is that of `render`.
    """

    scene: Scene
    poses: list[Array]
    camera: Camera = field(default_factory=default_camera)
    rate: float = 30.0
    start: float = 1.0  # To tf, a stamp of 0 means "the latest".
    depth_noise: float = 1.0

    def __len__(self) -> int:
        return len(self.poses)

    def __iter__(self) -> Iterator[View]:
        for index, pose in enumerate(self.poses):
            time = self.start + index / self.rate
            yield render(self.scene, self.camera, pose, time, self.depth_noise)


def orchard_sequence(
    seed: int = DEMO_SEED,
    species: str = "apple",
    frames: int = 24,
    width: int = 1280,
    height: int = 720,
) -> Sequence:
    """The demo: a sunny sweep past a dozen fruit, at 10 Hz. Raises what `build_scene` does."""
    scene = build_scene(seed, species, fruit=12, foliage=0.4, ripe=0.75, sway=0.002)
    scene.light = Light()
    return Sequence(scene, sweep(scene, frames), default_camera(width, height), rate=10.0)

"""Balls, rods and leaves before a wall, ray-traced exactly, with perfect stage arrays."""

from dataclasses import dataclass, field, replace

import numpy as np

from fruit_perception import Camera, Frame
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.advise.adviser import Adviser
from fruit_perception.stages.advise.memory import AdviceMemory
from fruit_perception.stages.map.canopy_map import CanopyMap
from fruit_perception.stages.outputs import FRUIT, HARD, LEAF, Candidates, Locations, Surfaces

CAMERA = Camera(320, 240, 300, 300, 159.5, 119.5)
RED, BARK, GREEN = (190, 30, 35), (100, 80, 60), (50, 110, 40)
WIRE, STEM = (30, 30, 30), (GREEN[0], 80, 30)


@dataclass
class Ball:
    centre: tuple
    diameter: float = 0.075
    species: str = "apple"
    ripeness: str = "ripe"
    occlusion: str = "clear"
    visible: float = 1.0
    sigma: float = 0.002
    stem: tuple | None = (0, -1, 0)  # its direction from the top. It shows only in colour.


@dataclass
class StillLife:
    fruit: list
    rods: list = field(default_factory=list)  # (start, end, radius)
    leaves: list = field(default_factory=list)  # (centre, radius): discs that face the camera
    wires: list = field(default_factory=list)  # as rods, but they leave no trace in depth
    wall: float = 2.5  # 0 gives no reading
    camera: Camera = CAMERA

    def frame(self, **details):
        camera = self.camera
        rays = camera.rays(np.dstack(np.meshgrid(range(camera.width), range(camera.height))))
        depth = np.full(rays.shape[:2], np.inf)
        color = np.full(rays.shape, 150, np.uint8)
        squares = (rays * rays).sum(2)

        def paint(z, shade):
            nearer = z < depth
            color[nearer] = shade
            if shade not in (WIRE, STEM):
                depth[nearer] = z[nearer]

        with np.errstate(invalid="ignore", divide="ignore"):
            for ball in self.fruit:
                centre = np.array(ball.centre)
                paint(_first_root(squares, rays @ centre, centre @ centre, ball.diameter / 2), RED)
            for start, end, radius, shade in (
                *((*ends, 0.0015, STEM) for ball in self.fruit if (ends := _stem_of(ball))),
                *((*rod, BARK) for rod in self.rods),
                *((*wire, WIRE) for wire in self.wires),
            ):
                start, span = np.array(start), np.subtract(end, start)
                across = np.eye(3) - np.outer(span, span) / (span @ span)
                flat, foot = rays @ across, start @ across
                z = _first_root((flat * flat).sum(2), flat @ foot, foot @ foot, radius)
                along = (rays * z[..., None] - start) @ span / (span @ span)
                paint(np.where((along >= 0) & (along <= 1), z, np.inf), shade)
        for centre, radius in self.leaves:
            inside = np.linalg.norm(rays * centre[2] - centre, axis=2) < radius
            paint(np.where(inside, centre[2], np.inf), GREEN)
        depth[np.isinf(depth)] = self.wall
        return Frame(color, depth.astype(np.float32), camera, **details)

    def seen_from(self, transform_camera_to_scene):
        """The same things, in the frame of another camera."""

        def move(point):
            return transform_points(np.linalg.inv(transform_camera_to_scene), np.array(point))

        return replace(
            self,
            fruit=[replace(ball, centre=move(ball.centre)) for ball in self.fruit],
            rods=[(move(start), move(end), radius) for start, end, radius in self.rods],
            wires=[(move(start), move(end), radius) for start, end, radius in self.wires],
            leaves=[(move(centre), radius) for centre, radius in self.leaves],
        )

    def arrays(self, up=(0, -1, 0)):
        def column(name, kind=float):
            return np.array([getattr(ball, name) for ball in self.fruit], kind)

        rows, diameter = np.arange(len(self.fruit)), column("diameter")
        locations = Locations(
            rows, column("centre").reshape(-1, 3), np.eye(3) * column("sigma")[:, None, None] ** 2,
            diameter, diameter * 0, diameter, np.tile(np.array(up, float), (len(rows), 1)),
            np.full((len(rows), 3), np.nan),
        )  # fmt: skip
        candidates = Candidates(
            rows + 100, column("species", str), rows * 0 + 0.9, column("ripeness", str),
            column("occlusion", str), column("visible"),
        )  # fmt: skip
        return locations, candidates

    def advice(self, frame=None, **changes):
        frame = frame or self.frame()
        return Video(**changes).advise(frame, *self.arrays(frame.up))


class Video:
    """The map and the adviser, given one frame after another."""

    def __init__(self, **changes):
        settings = Settings().changed(changes)
        self.map, self._adviser = CanopyMap(settings.map), Adviser(settings, Crops(settings.crops))
        self.now_sec, self._memory = 0.0, AdviceMemory()

    def advise(self, frame, locations, candidates, after_sec=1 / 30):
        self.now_sec += after_sec
        frame = replace(frame, stamp=self.now_sec)
        self.map.update(frame, lambda: surfaces_of(frame), locations, candidates.id, self.now_sec)
        return self._adviser.advise(frame, self.map, locations, candidates, memory=self._memory)

    def show(self, scene, pose=None, after_sec=1 / 30, **details):
        """`pose` takes the camera's frame to the scene's, which is then the target frame."""
        seen = scene if pose is None else scene.seen_from(pose)
        frame = seen.frame(transform_camera_to_target=pose, **details)
        return self.advise(frame, *seen.arrays(), after_sec)


def surfaces_of(frame):
    """The true classes of a still life's frame."""
    red = frame.color[..., 0]
    classes = np.select([red == GREEN[0], red == RED[0]], [LEAF, FRUIT], HARD)
    return Surfaces(classes.astype(np.uint8), red == WIRE[0])


def _stem_of(ball):
    top = np.add(ball.centre, (0, -ball.diameter / 2, 0))
    return None if ball.stem is None else (top, top + 0.025 * np.array(ball.stem))


def _first_root(a, b, c, radius):
    return (b - np.sqrt(b * b - a * (c - radius**2))) / a

"""Balls, rods and leaves before a wall, ray-traced exactly, with perfect stage arrays."""

from dataclasses import dataclass, field

import numpy as np

from fruit_perception import Camera, Frame
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.advise.adviser import Adviser
from fruit_perception.stages.outputs import Candidates, Locations

CAMERA = Camera(320, 240, 300, 300, 159.5, 119.5)
RED, BARK, GREEN = (190, 30, 35), (100, 80, 60), (50, 110, 40)


@dataclass
class Ball:
    centre: tuple
    diameter: float = 0.075
    species: str = "apple"
    ripeness: str = "ripe"
    occlusion: str = "clear"
    visible: float = 1.0
    sigma: float = 0.002


@dataclass
class StillLife:
    fruit: list
    rods: list = field(default_factory=list)  # (start, end, radius)
    leaves: list = field(default_factory=list)  # (centre, radius): discs that face the camera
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
            depth[nearer], color[nearer] = z[nearer], shade

        with np.errstate(invalid="ignore", divide="ignore"):
            for ball in self.fruit:
                centre = np.array(ball.centre)
                paint(_first_root(squares, rays @ centre, centre @ centre, ball.diameter / 2), RED)
            for start, end, radius in self.rods:
                start, span = np.array(start), np.subtract(end, start)
                across = np.eye(3) - np.outer(span, span) / (span @ span)
                flat, foot = rays @ across, start @ across
                z = _first_root((flat * flat).sum(2), flat @ foot, foot @ foot, radius)
                along = (rays * z[..., None] - start) @ span / (span @ span)
                paint(np.where((along >= 0) & (along <= 1), z, np.inf), BARK)
        for centre, radius in self.leaves:
            inside = np.linalg.norm(rays * centre[2] - centre, axis=2) < radius
            paint(np.where(inside, centre[2], np.inf), GREEN)
        depth[np.isinf(depth)] = self.wall
        return Frame(color, depth.astype(np.float32), camera, **details)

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
        return adviser(**changes).advise(frame, *self.arrays(frame.up))


def adviser(**changes):
    settings = Settings().changed(changes)
    return Adviser(settings, Crops(settings.crops))


def _first_root(a, b, c, radius):
    return (b - np.sqrt(b * b - a * (c - radius**2))) / a

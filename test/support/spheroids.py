"""Exact views of spheroids, cast ray by ray, as an oracle that shares nothing with the product."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate.locate import locate
from fruit_perception.stages.outputs import Detections, Inspections

CAMERA = Camera(640, 360, 455, 455, 319.5, 179.5)
CROPS = Crops()
GRID = 32


@dataclass
class Spheroid:
    centre: tuple
    diameter: float = 0.075
    length: float | None = None
    axis: tuple = (0, -1, 0)
    species: str = "apple"

    def depth(self, camera, u, v):
        """Where the rays through these pixels first meet the skin, or NaN."""
        pixels = np.stack([u, v], -1).reshape(-1, 1, 2).astype(float)
        ideal = cv2.undistortPoints(pixels, camera.matrix, np.array(camera.distortion or [0.0] * 4))
        rays = np.append(ideal[:, 0], np.ones((len(ideal), 1)), 1)
        along = np.outer(self.axis, self.axis) / np.dot(self.axis, self.axis)
        squeeze = 2 * (np.eye(3) - along) / self.diameter
        squeeze += 2 * along / (self.length or self.diameter)
        rays, centre = rays @ squeeze, squeeze @ self.centre
        a, b = (rays * rays).sum(1), rays @ centre
        reach = b * b - a * (centre @ centre - 1)
        return ((b - np.sqrt(np.where(reach > 0, reach, np.nan))) / a).reshape(u.shape)

    def box(self, camera):
        radius = max(self.diameter, self.length or 0) / 2
        points = np.random.default_rng(0).normal(size=(500, 3))
        points = self.centre + radius * points / np.linalg.norm(points, axis=1, keepdims=True)
        zero, lens = np.zeros(3), np.array(camera.distortion or [0.0] * 4)
        pixels = cv2.projectPoints(points, zero, zero, camera.matrix, lens)[0][:, 0] + 0.5
        return np.concatenate([pixels.min(0), pixels.max(0)])


class View:
    """A frame and perfect stage outputs, which a test may spoil before calling `locate`."""

    def __init__(self, *fruit, camera=CAMERA, wall=2.0):
        self.camera, count = camera, len(fruit)
        self.depth = np.full((camera.height, camera.width), wall, np.float32)
        boxes = np.array([each.box(camera) for each in fruit], np.float32).reshape(-1, 4)
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2
        reach = 0.8 * (boxes[:, 2:] - boxes[:, :2]).max(1, keepdims=True)
        windows = np.concatenate([middles - reach, middles + reach], 1)
        whole, visible = np.zeros((2, count, GRID, GRID), np.float32)
        for row, each in enumerate(fruit):
            x0, y0, x1, y1 = np.maximum(windows[row], 0).astype(int)
            patch = self.depth[y0:y1, x0:x1]
            v, u = np.indices(patch.shape)
            patch[:] = np.fmin(patch, each.depth(camera, u + x0, v + y0))
            u, v = _fine_pixels(windows[row])
            inside = np.isfinite(each.depth(camera, u, v))
            in_image = (
                (u > -0.5) & (u < camera.width - 0.5) & (v > -0.5) & (v < camera.height - 0.5)
            )
            whole[row], visible[row] = _cells(inside), _cells(inside & in_image)
        ones, blank = np.ones(count), np.full(count, "")
        species = np.array([each.species for each in fruit], str)
        self.detections = Detections(boxes, ones, species, blank, blank)
        unknown = dict.fromkeys(Inspections.__dataclass_fields__, ones)
        stems = np.full((count, 2), np.nan)
        known = {"windows": windows, "visible": visible, "whole": whole, "stem_direction": stems}
        self.inspections = Inspections(**{**unknown, **known})

    def cover(self, is_leaf, depth, noticed=True):
        """Put a leaf over the pixels where `is_leaf(u, v)`."""
        v, u = np.indices(self.depth.shape)
        self.depth[is_leaf(u, v)] = depth
        if noticed:
            for row, window in enumerate(self.inspections.windows):
                self.inspections.visible[row] *= 1 - _cells(is_leaf(*_fine_pixels(window)))
        return self

    def locate(self, settings=LocateSettings(), **frame_fields):  # noqa: B008
        color = np.zeros((self.camera.height, self.camera.width, 3), np.uint8)
        frame = Frame(color, self.depth, self.camera, **frame_fields)
        return locate(frame, self.detections, self.inspections, CROPS, settings)


def _fine_pixels(window):
    steps = (np.arange(4 * GRID) + 0.5) / (4 * GRID) * (window[2] - window[0]) - 0.5
    return np.meshgrid(window[0] + steps, window[1] + steps)


def _cells(fine):
    return fine.reshape(GRID, 4, GRID, 4).mean((1, 3))

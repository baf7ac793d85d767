"""The robot as one camera would see it, drawn small, and again only when it has moved in view."""

from collections.abc import Collection
from functools import reduce
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.core.arrays import NO_MAP, Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.core.robot import RobotPose, Shape
from fruit_perception.stages.robot.raster import NEAR, draw

LONG_SIDE = 320
# A link whose pose has changed by less, in metres and radians, is not drawn again.
_STILL = 0.0003
_BOX_CORNERS = np.array(list(product((0, 1), repeat=3)), np.float32)


class _Layer(NamedTuple):
    transform_link_to_camera: Array
    inverse_depth: Array | None  # None out of view


class Drawing:
    """`inverse_depth` shows the view of `camera`, and is None while no shape is in view."""

    def __init__(self, camera: Camera) -> None:
        scale = min(LONG_SIDE / max(camera.width, camera.height), 1)
        size = (max(round(side * scale), 1) for side in (camera.width, camera.height))
        self.camera = small = camera.resized(*size)
        self.rays = pixel_rays(small).T.reshape(small.height, small.width, 3)
        self.inverse_depth: Array | None = None
        self._layers: dict[Shape, _Layer] = {}
        self._pinhole, self._distorted_to_pinhole = small, None
        if small.distortion:
            # A lens bends straight edges, so they are drawn without it, in a picture large enough.
            pixels = self.rays[..., :2].clip(-3, 3) * (small.fx, small.fy)
            corner = pixels.min((0, 1))
            width, height = np.ptp(pixels, axis=(0, 1)) + 2
            self._pinhole = Camera(width, height, small.fx, small.fy, *-corner)
            self._distorted_to_pinhole = (pixels - corner).astype(np.float32)
        self._matrix = self._pinhole.matrix

    @property
    def links_in_view(self) -> set[str]:
        """As of the last update."""
        return {s.link for s, layer in self._layers.items() if layer.inverse_depth is not None}

    def update(self, pose: RobotPose, ignored_links: Collection[str]) -> bool:
        """Draw this pose. Gives whether `inverse_depth` has changed."""
        before, self._layers = self._layers, {}
        shown_before = [each for _, each in before.values() if each is not None]
        for shape in pose.robot.shapes:
            transform = pose.transforms_link_to_camera.get(shape.link)
            if transform is not None and shape.link not in ignored_links:
                layer = before.get(shape)
                if not layer or cv2.norm(transform, layer[0], cv2.NORM_INF) > _STILL:
                    layer = _Layer(transform, self._draw(shape, transform))
                self._layers[shape] = layer
        shown = [each for _, each in self._layers.values() if each is not None]
        if list(map(id, shown)) == list(map(id, shown_before)):
            return False
        self.inverse_depth = reduce(np.maximum, shown) if shown else None
        if self.inverse_depth is not None and self._distorted_to_pinhole is not None:
            self.inverse_depth = cv2.remap(
                self.inverse_depth, self._distorted_to_pinhole, NO_MAP, cv2.INTER_NEAREST
            )
        return True

    def _draw(self, shape: Shape, transform_link_to_camera: Array) -> Array | None:
        width, height = self._pinhole.width, self._pinhole.height
        projection = (self._matrix @ transform_link_to_camera[:3]).astype(np.float32)
        corners = shape.lowest + _BOX_CORNERS * (shape.highest - shape.lowest)
        u, v, z = projection[:, :3] @ corners.T + projection[:, 3:]
        if np.array([z - NEAR, u, v, width * z - u, height * z - v]).max(1).min() < 0:
            return None
        image = draw(cv2.transform(shape.triangles, projection), width, height)
        covered = cv2.countNonZero(image)
        if covered > 0.98 * image.size:
            camera_in_link = np.linalg.inv(transform_link_to_camera)[:3, 3]
            if (shape.lowest < camera_in_link).all() and (camera_in_link < shape.highest).all():
                return None  # A coarse shape that encloses the camera.
        return image if covered else None

"""Redraw a depth image as the colour camera would have seen it."""

from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.depth import to_metres
from fruit_perception.core.errors import InputError


def same_view(first: Camera, second: Camera) -> bool:
    """Whether the two images' edges agree to a pixel of the coarser one."""
    pixel = 1 / min(first.fx, second.fx)
    return bool(np.abs(_edges(first) - _edges(second)).max() < pixel)


def register(
    depth: Array, depth_camera: Camera, camera: Camera, transform_depth_to_color: Array
) -> Array:
    """Metres over the colour image, at about the depth camera's own pixel pitch."""
    if depth.shape != (depth_camera.height, depth_camera.width):
        raise InputError(
            f"The depth image is {depth.shape[1]}x{depth.shape[0]}, but its camera_info is for "
            f"{depth_camera.width}x{depth_camera.height}."
        )
    grid = _resized(camera, min(1.0, depth_camera.fx / camera.fx))
    transform = transform_depth_to_color.astype(np.float32)
    points = transform[:3, :3] @ _pixel_rays(depth_camera)
    points *= to_metres(depth).ravel()
    points += transform[:3, 3:]
    x, y, z = points
    with np.errstate(all="ignore"):
        u, v = map(np.rint, grid.project_xyz(x, y, z))
        seen = (z > 0) & (u >= 0) & (u < grid.width) & (v >= 0) & (v < grid.height)
        if grid.distortion:
            # Beyond the picture a lens polynomial folds points back into it.
            seen &= x * x + y * y < z * z * _widest_ray(grid) ** 2
    cells = v[seen].astype(np.intp) * grid.width + u[seen].astype(np.intp)
    image = _nearest_in_each(cells, z[seen], grid.width * grid.height).reshape(grid.height, -1)
    # Rounding to cells leaves cracks one cell wide. Real shadows are wider, and stay.
    closed = cv2.morphologyEx(image, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    return np.where(image > 0, image, closed)


def _nearest_in_each(cells: Array, z: Array, size: int) -> Array:
    """A z-buffer. Few cells are hit twice, so redrawing the losers beats sorting."""
    image = np.zeros(size, np.float32)
    image[cells] = z
    nearer = z < image[cells]
    cells, z = cells[nearer], z[nearer]
    far_first = np.argsort(-z)
    image[cells[far_first]] = z[far_first]
    return image


def _edges(camera: Camera) -> Array:
    corners = np.array([[0, 0], [camera.width, camera.height]]) - 0.5
    return (corners - (camera.cx, camera.cy)) / (camera.fx, camera.fy)


def _resized(camera: Camera, scale: float) -> Camera:
    width, height = max(1, round(camera.width * scale)), max(1, round(camera.height * scale))
    across, down = width / camera.width, height / camera.height
    cx, cy = (camera.cx + 0.5) * across - 0.5, (camera.cy + 0.5) * down - 0.5
    return Camera(width, height, camera.fx * across, camera.fy * down, cx, cy, camera.distortion)


def _widest_ray(camera: Camera) -> float:
    corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]) * (camera.width, camera.height) - 0.5
    return float(np.linalg.norm(camera.rays(corners)[:, :2], axis=1).max())


@lru_cache(maxsize=2)
def _pixel_rays(camera: Camera) -> Array:
    pixels = np.stack(np.meshgrid(np.arange(camera.width), np.arange(camera.height)), axis=-1)
    return np.ascontiguousarray(camera.rays(pixels).reshape(-1, 3).T, np.float32)

"""Redraw a depth image as the colour camera would have seen it."""

from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.core.depth import sample_metres, to_metres


@lru_cache(maxsize=2)
def same_view(first: Camera, second: Camera) -> bool:
    """Whether the two images' corners, edges and centres agree to a pixel of the coarser one."""
    pixel = 1 / min(first.fx, second.fx)
    return bool(np.abs(_outline(first) - _outline(second)).max() < pixel)


def is_identity(transform: Array) -> bool:
    """Whether a 4x4 transform moves nothing, within rounding."""
    return bool(np.abs(transform - np.eye(4)).max() < 1e-5)


def register(
    depth: Array, depth_camera: Camera, camera: Camera, transform_depth_to_color: Array
) -> Array:
    """Metres over the colour image, no coarser than the depth camera's own pixel pitch.

    `depth` has the size of `depth_camera`. A pixel without a reading is 0 or NaN.
    """
    if is_identity(transform_depth_to_color):
        # From one viewpoint nothing is hidden, so each colour pixel can fetch its reading.
        return sample_metres(depth, *_pixels_in(depth_camera, camera))
    scale = min(1.0, depth_camera.fx / camera.fx)
    grid = camera.resized(max(1, round(camera.width * scale)), max(1, round(camera.height * scale)))
    transform = transform_depth_to_color.astype(np.float32)
    points = transform[:3, :3] @ pixel_rays(depth_camera)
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


def _outline(camera: Camera) -> Array:
    shares = np.array([(across, down) for across in (0, 0.5, 1) for down in (0, 0.5, 1)])
    return camera.rays(shares * (camera.width, camera.height) - 0.5)[:, :2]


def _widest_ray(camera: Camera) -> float:
    return float(np.linalg.norm(_outline(camera), axis=1).max())


@lru_cache(maxsize=2)
def _pixels_in(source: Camera, grid: Camera) -> tuple[Array, Array]:
    """For each of the grid's pixels, the column and row at which `source` shows its ray."""
    x, y, z = pixel_rays(grid).reshape(3, grid.height, grid.width)
    u, v = source.project_xyz(x, y, z)
    return np.where(x * x + y * y < _widest_ray(source) ** 2, u, np.float32(-1)), v

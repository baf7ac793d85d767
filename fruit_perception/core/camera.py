"""A pinhole camera with OpenCV's lens distortion."""

import math
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

_UNDISTORT_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 0.01)


@dataclass(frozen=True)
class Camera:
    """The intrinsics of the colour image. Pixel (0, 0) is the centre of the top left pixel.

    Args:
        width, height: The image's size in pixels.
        fx, fy: The focal lengths in pixels.
        cx, cy: The principal point in pixels.
        distortion: Empty, or in OpenCV's order: k1, k2, p1, p2[, k3[, k4, k5, k6[, s1, s2, s3,
            s4[, tau_x, tau_y]]]].

    Raises:
        InputError: A number is not finite, a size or a focal length is not above 0, or
            `distortion` has another length.
    """

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        for name in ("width", "height", "fx", "fy", "cx", "cy"):
            value = getattr(self, name)
            if not isinstance(value, Real) or not math.isfinite(value):
                raise InputError(f"The camera's {name} must be a number, not {value!r}.")
            if float(value) <= 0 and name not in ("cx", "cy"):
                raise InputError(f"The camera's {name} is {value}: it is not calibrated.")
            kind = int if name in ("width", "height") else float
            object.__setattr__(self, name, kind(float(value)))
        terms = tuple(float(term) for term in self.distortion)
        if len(terms) not in (0, 4, 5, 8, 12, 14) or not all(map(math.isfinite, terms)):
            raise InputError(f"Distortion needs 4, 5, 8, 12 or 14 finite terms, not {terms}.")
        object.__setattr__(self, "distortion", terms if any(terms) else ())

    @property
    def matrix(self) -> Array:
        """K (3, 3), as OpenCV takes it."""
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])

    def resized(self, width: int, height: int) -> "Camera":
        """The camera of the same picture, scaled to this size."""
        across, down = width / self.width, height / self.height
        cx, cy = (self.cx + 0.5) * across - 0.5, (self.cy + 0.5) * down - 0.5
        return Camera(width, height, self.fx * across, self.fy * down, cx, cy, self.distortion)

    def rays(self, pixels: Array) -> Array:
        """Pixels (..., 2) as the points (..., 3) that they show at a depth of 1."""
        rays = np.ones((*pixels.shape[:-1], 3))
        if self.distortion and pixels.size:
            flat = pixels.reshape(-1, 1, 2).astype(np.float64)
            ideal = cv2.undistortPointsIter(
                flat, self.matrix, np.array(self.distortion), np.eye(3), np.eye(3), _UNDISTORT_UNTIL
            )
            rays[..., :2] = ideal.reshape(pixels.shape)
        else:
            rays[..., 0] = (pixels[..., 0] - self.cx) / self.fx
            rays[..., 1] = (pixels[..., 1] - self.cy) / self.fy
        return rays

    def project(self, points: Array) -> Array:
        """Points (..., 3) in front of the camera as pixels (..., 2)."""
        return np.stack(self.project_xyz(points[..., 0], points[..., 1], points[..., 2]), axis=-1)

    def project_xyz(self, x: Array, y: Array, z: Array) -> tuple[Array, Array]:
        """As `project`, on separate coordinates, which is faster for many points."""
        x, y = x / z, y / z
        if self.distortion:
            k1, k2, p1, p2, k3, k4, k5, k6 = (*self.distortion, 0.0, 0.0, 0.0, 0.0)[:8]
            r2 = x * x + y * y
            radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
            x, y = (
                x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x),
                y * radial + p1 * (r2 + 2 * y * y) + 2 * p2 * x * y,
            )
            if len(self.distortion) > 8:
                s1, s2, s3, s4, tau_x, tau_y = (*self.distortion[8:], 0.0, 0.0)[:6]
                x, y = _tilted(x + r2 * (s1 + r2 * s2), y + r2 * (s3 + r2 * s4), tau_x, tau_y)
        return x * self.fx + self.cx, y * self.fy + self.cy


@lru_cache(maxsize=4)
def pixel_rays(camera: Camera) -> Array:
    """`Camera.rays` of all pixels, row by row, as float32 (3, N). It is shared: do not alter it."""
    pixels = np.dstack(np.meshgrid(np.arange(camera.width), np.arange(camera.height)))
    return np.ascontiguousarray(camera.rays(pixels).reshape(-1, 3).T, np.float32)


def _tilted(x: Array, y: Array, tau_x: float, tau_y: float) -> tuple[Array, Array]:
    """Onto a sensor that is tilted by these radians about x and y."""
    cos_x, sin_x, cos_y, sin_y = math.cos(tau_x), math.sin(tau_x), math.cos(tau_y), math.sin(tau_y)
    scale = sin_y * x - cos_y * sin_x * y + cos_y * cos_x
    return cos_x * x / scale, (cos_y * y - sin_x * sin_y * x) / scale

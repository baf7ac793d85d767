"""Cylinders and balls, ray-cast into a rendered picture and its depth."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.core.transforms import transform_points
from fruit_perception.simulated_harvest.kinematics import Cylinders

Color = tuple[int, int, int]
LINK_COLORS: dict[str, Color] = {"gripper": (70, 76, 88), "camera": (40, 42, 48)}
STEEL: Color = (205, 210, 216)
_CORNERS = np.array(np.meshgrid([-1, 1], [-1, 1], [-1, 1])).reshape(3, -1).T
_LIGHT = np.array([-0.3, -0.7, -0.65], np.float32)  # Towards it, in the optical frame.
_NEAREST = 0.005


class Painter:
    """Draws into `color` and `depth`, which is in metres with infinity for nothing."""

    def __init__(self, color: Array, depth: Array, camera: Camera, camera_pose: Array) -> None:
        self.color, self.depth, self._camera = color, depth, camera
        self._transform_world_to_camera = np.linalg.inv(camera_pose)
        self._rays = pixel_rays(camera).reshape(3, *depth.shape)

    def links(self, arm: Cylinders) -> None:
        """Each part of the arm in its link's colour."""
        for link, pose, radius, half_length in zip(*vars(arm).values(), strict=True):
            self.cylinder(pose, radius, half_length, LINK_COLORS.get(link, STEEL))

    def cylinder(self, pose: Array, radius: float, half_length: float, color: Color) -> None:
        """About the origin of `pose`, along its z axis."""
        window, eye, rays, light = self._cast(pose, (radius, radius, half_length))
        with np.errstate(divide="ignore", invalid="ignore"):
            side, far_side = _crossings(eye[:2], rays[:2], radius)
            lids = [(each - eye[2]) / rays[2] for each in (-half_length, half_length)]
            depth = np.maximum(side, np.minimum(*lids))
            is_hit = depth < np.minimum(far_side, np.maximum(*lids))
            round_light = (
                eye[:2] @ light[:2] + depth * np.tensordot(light[:2], rays[:2], 1)
            ) / radius
        lit = np.where(depth == side, round_light, -np.sign(rays[2]) * light[2])
        self._paint(window, is_hit, depth, lit, color)

    def ball(self, centre: Array, radius: float, color: Color) -> None:
        """About a point (3,) of the world."""
        pose = np.eye(4)
        pose[:3, 3] = centre
        window, eye, rays, light = self._cast(pose, (radius,) * 3)
        with np.errstate(invalid="ignore"):
            depth = _crossings(eye, rays, radius)[0]
        lit = (eye @ light + depth * np.tensordot(light, rays, 1)) / radius
        self._paint(window, np.isfinite(depth), depth, lit, color)

    def _cast(
        self, pose: Array, half_sizes: tuple[float, ...]
    ) -> tuple[tuple[slice, slice], Array, Array, Array]:
        """The pixels round a box, and in its frame the camera, their rays and the light."""
        pose = self._transform_world_to_camera @ pose
        corners = transform_points(pose, _CORNERS * half_sizes)
        corners[:, 2] = corners[:, 2].clip(_NEAREST)
        pixels = self._camera.project(corners).clip(0, self.depth.shape[::-1]).astype(int)
        (left, top), (right, bottom) = pixels.min(0), pixels.max(0) + 2
        window = slice(top, bottom), slice(left, right)
        back = pose[:3, :3].T.astype(np.float32)
        rays = np.tensordot(back, self._rays[:, window[0], window[1]], 1)
        return window, -back @ pose[:3, 3].astype(np.float32), rays, back @ _LIGHT

    def _paint(
        self, window: tuple[slice, slice], is_hit: Array, depth: Array, lit: Array, color: Color
    ) -> None:
        shows = is_hit & (depth > _NEAREST) & (depth < self.depth[window])
        self.depth[window][shows] = depth[shows]
        self.color[window][shows] = np.outer(0.62 + 0.38 * lit[shows].clip(-1, 1), color)


def _crossings(eye: Array, rays: Array, radius: float) -> tuple[Array, Array]:
    """The depths at which rays enter and leave a circle or a ball about the origin, or NaN."""
    square = (rays * rays).sum(0)
    middle = -np.tensordot(eye, rays, 1) / square
    half = np.sqrt(middle * middle - float(eye @ eye - radius**2) / square)
    return middle - half, middle + half

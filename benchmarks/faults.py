"""Ways to spoil a frame or a video as cameras and drivers do. Tests use them too."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from fruit_perception import Frame
from fruit_perception.core.arrays import Array
from fruit_perception.core.depth import to_metres
from fruit_perception.core.target import Box


def scaled_lens(frame: Frame, factor: float) -> Frame:
    """The intrinsics of a picture that is `factor` times as large."""
    assert frame.camera
    values = {name: getattr(frame.camera, name) * factor for name in ("fx", "fy", "cx", "cy")}
    return replace(frame, camera=replace(frame.camera, **values))


def principal_point_at(frame: Frame, cx: float, cy: float) -> Frame:
    assert frame.camera
    return replace(frame, camera=replace(frame.camera, cx=cx, cy=cy))


def moved_depth(frame: Frame, right: float = 0, down: float = 0, zoom: float = 1) -> Frame:
    """Depth shifted by so many pixels, and enlarged about the centre."""
    assert frame.depth is not None
    height, width = frame.depth.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), 0, zoom)
    matrix[:, 2] += right, down
    depth = cv2.warpAffine(frame.depth, matrix, (width, height), flags=cv2.INTER_NEAREST)
    return replace(frame, depth=depth)


def without_depth_on(frame: Frame, boxes: Iterable[Box], size: float = 1) -> Frame:
    """No readings in the ellipse of each box, enlarged by `size`."""
    assert frame.depth is not None
    depth = frame.depth.copy()
    for x0, y0, x1, y1 in boxes:
        axes = (x1 - x0) * size, (y1 - y0) * size
        cv2.ellipse(depth, (((x0 + x1) / 2, (y0 + y1) / 2), axes, 0), (0,), cv2.FILLED)
    return replace(frame, depth=depth)


def filled_from_left(frame: Frame) -> Frame:
    """Each hole takes the last reading to its left, as the RealSense filter's first mode does."""
    assert frame.depth is not None
    columns = np.where(frame.depth > 0, np.arange(frame.depth.shape[1]), 0)
    last = np.maximum.accumulate(columns, axis=1)
    return replace(frame, depth=np.take_along_axis(frame.depth, last, axis=1))


def filled_from_around(frame: Frame) -> Frame:
    """Each hole takes the reading that is nearest to it in the picture."""
    assert frame.depth is not None
    holes = (frame.depth == 0).astype(np.uint8)
    _, labels = cv2.distanceTransformWithLabels(
        holes, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    return replace(frame, depth=frame.depth[holes == 0][labels - 1])


def dimmed(frame: Frame, light: float) -> Frame:
    """A picture with this share of its brightness, and a sensor's noise."""
    noise = np.random.default_rng(0).normal(0, 1.5, (*frame.color.shape[:2], 1))
    return replace(frame, color=(frame.color * light + noise).clip(0, 255).astype(np.uint8))


def panned(frame: Frame, angle: float, stamp: float) -> Frame:
    """The view after the camera has turned by `angle` radians about its y axis, with new noise.

    A turn hides and shows nothing, so one real frame gives a true video.
    """
    assert frame.camera and frame.depth is not None
    camera, size = frame.camera, frame.color.shape[1::-1]
    transform_turned_to_camera = np.eye(4)
    rotation = cv2.Rodrigues(np.array([0.0, angle, 0.0]))[0]
    transform_turned_to_camera[:3, :3] = rotation
    homography = camera.matrix @ rotation.T @ np.linalg.inv(camera.matrix)
    color = cv2.warpPerspective(frame.color, homography, size, borderMode=cv2.BORDER_REFLECT)
    rays_x = (np.arange(size[0], dtype=np.float32) - camera.cx) / camera.fx
    depth = to_metres(frame.depth) * np.float32(np.sin(angle) * rays_x + np.cos(angle))
    depth = cv2.warpPerspective(depth, homography, size, flags=cv2.INTER_NEAREST)
    rng = np.random.default_rng(round(stamp * 1000))
    noise = rng.integers(-1, 2, depth.shape, np.int8)
    return replace(
        frame,
        color=cv2.add(color, cv2.merge([noise] * 3), dtype=cv2.CV_8U),
        depth=(depth * (1 + np.float32(0.001) * noise)).astype(np.float32),
        stamp=stamp,
        transform_camera_to_target=_pose_of(frame) @ transform_turned_to_camera,
    )


def _pose_of(frame: Frame) -> Array:
    """A frame without a pose is taken as level, looking along x."""
    if frame.transform_camera_to_target is not None:
        return frame.transform_camera_to_target
    return np.array([[0.0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def inpainted(frame: Frame) -> Frame:
    """Holes are filled smoothly from their borders, at a quarter of the resolution."""
    assert frame.depth is not None
    small = np.ascontiguousarray(frame.depth[::4, ::4])
    smooth = cv2.inpaint(small, (small == 0).astype(np.uint8), 2, cv2.INPAINT_NS)
    smooth = cv2.resize(smooth, frame.depth.shape[::-1])
    return replace(frame, depth=np.where(frame.depth == 0, smooth, frame.depth))


def with_late(frames: list[Frame], lag: int, *fields: str) -> list[Frame]:
    """A video in which these fields are `lag` frames old."""
    return [_mixed(frame, frames[max(i - lag, 0)], fields) for i, frame in enumerate(frames)]


def with_frozen(frames: list[Frame], start: int, *fields: str) -> list[Frame]:
    """A video in which these fields stay as they were in frame `start`."""
    return [_mixed(frame, frames[min(i, start)], fields) for i, frame in enumerate(frames)]


def with_turned_mount(frames: list[Frame], rotation: Array) -> list[Frame]:
    """A video whose poses are those of a camera that is turned on its mount (3x3)."""
    mount = np.eye(4)
    mount[:3, :3] = rotation
    return [replace(f, transform_camera_to_target=_pose_of(f) @ mount) for f in frames]


def _mixed(frame: Frame, other: Frame, fields: Iterable[str]) -> Frame:
    return replace(frame, **{name: getattr(other, name) for name in fields})

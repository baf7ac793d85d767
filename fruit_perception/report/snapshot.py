"""One frame as the report shows it: its picture, its targets, a point cloud and the map."""

from base64 import b64encode
from typing import Any

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Fruit, Obstacles, PerceptionResult, Target, UnlocatedFruit
from fruit_perception.core.transforms import transform_points
from fruit_perception.io.pictures import encode_picture
from fruit_perception.io.results.drawing import approach_pixels, shrunk

_PICTURE_SIDE = 1280
_CLOUD_POINTS = 20_000
_CLOUD_BEHIND_TARGETS = 0.3
_MOST_CUBES = 12_000
_BESIDE = ((2, 0), (0, 2))


def snapshot(frame: Frame, result: PerceptionResult) -> dict[str, Any]:
    """The 3D view is drawn in the camera's optical frame; `position` stays as it was reported."""
    transform = frame.transform_camera_to_target
    to_camera = np.eye(4) if transform is None else np.linalg.inv(transform)
    targets = [_target(frame, target, to_camera) for target in result.targets]
    picture = shrunk(frame.color, _PICTURE_SIDE)
    farthest = max((target["centre"][2] for target in targets), default=10.0)
    return {
        "stamp": result.stamp,
        "frameId": result.frame_id,
        "camera": result.camera,
        "size": frame.color.shape[1::-1],
        "picture": "data:image/jpeg;base64,"
        + _text(encode_picture(picture, ".jpg", cv2.IMWRITE_JPEG_QUALITY, 80)),
        "up": _rounded(frame.up),
        "warnings": result.warnings,
        "unlocated": [_unlocated(fruit) for fruit in result.unlocated],
        "targets": targets,
        "parts": [_rounded(part.box) for part in result.parts],
        "map": _map(result.obstacles, to_camera),
        "cloud": _cloud(frame, min(farthest + _CLOUD_BEHIND_TARGETS, 30.0)),
    }


def _fruit(fruit: Fruit) -> dict[str, Any]:
    return {
        "species": fruit.species,
        "ripeness": fruit.ripeness,
        "occlusion": fruit.occlusion,
        "score": _rounded(fruit.score),
        "visible": _rounded(fruit.visible_fraction),
        "box": _rounded(fruit.box),
    }


def _unlocated(fruit: UnlocatedFruit) -> dict[str, Any]:
    return {**_fruit(fruit), "reason": fruit.reason}


def _target(frame: Frame, target: Target, to_camera: Array) -> dict[str, Any]:
    hint, arrow = target.hint, approach_pixels(frame, target)
    return {
        **_fruit(target),
        "id": int(target.id),
        "position": _rounded(target.position),
        "sigma": _rounded(np.sqrt(np.linalg.eigvalsh(target.covariance)[-1])),
        "diameter": _rounded(target.diameter),
        "strategy": hint.strategy,
        "reason": hint.reason,
        "blockedBy": list(map(int, hint.blocked_by)),
        "arrow": None if arrow is None else _rounded(arrow),
        "centre": _rounded(transform_points(to_camera, target.position)),
        "grasp": _rounded(transform_points(to_camera, hint.grasp.position)),
        "preGrasp": _rounded(transform_points(to_camera, hint.pre_grasp.position)),
    }


def _cloud(frame: Frame, reach: float) -> dict[str, Any] | None:
    """About _CLOUD_POINTS readings within `reach`, as int16 millimetres and RGB bytes."""
    if frame.camera is None or frame.depth is None:
        return None
    height, width = frame.color.shape[:2]

    def sample(step: int) -> tuple[Array, Array, Array]:
        u, v = np.meshgrid(np.arange(0, width, step), np.arange(0, height, step))
        z = frame.depth_at(u, v)
        # Readings blurred between a leaf and what is behind it would hang in the air.
        slope = np.maximum(*(np.abs(frame.depth_at(u + du, v + dv) - z) for du, dv in _BESIDE))
        near = (z < reach) & (slope < 0.012 * z)
        return u[near], v[near], z[near]

    coarse = max(width, height) // 64 + 1
    step = max(1, int(np.ceil(coarse * np.sqrt(len(sample(coarse)[0]) / _CLOUD_POINTS))))
    step = max(step, max(width, height) // 640)
    u, v, z = (column[: 2 * _CLOUD_POINTS] for column in sample(step))
    points = frame.camera.rays(np.stack([u, v], axis=1)) * z[:, None]
    return {
        "points": _millimetres(points),
        "colors": _text(frame.color[v, u].tobytes()),
        "pitch": step / frame.camera.fx,
    }


def _map(obstacles: Obstacles | None, to_camera: Array) -> dict[str, Any] | None:
    """The cubes nearest to the camera, as int16 millimetres, with a byte each for `is_new`."""
    if obstacles is None:
        return None
    centres = transform_points(to_camera, obstacles.centres)
    nearest = length(centres).argsort(kind="stable")[:_MOST_CUBES]
    return {
        "centres": _millimetres(centres[nearest]),
        "isNew": _text(obstacles.is_new[nearest].tobytes()),
        "size": float(obstacles.size),
    }


def _millimetres(points: Array) -> str:
    return _text(np.clip(points * 1000, -32000, 32000).round().astype("<i2").tobytes())


def _rounded(values: Any) -> Any:
    return np.round(np.asarray(values, float), 4).tolist()


def _text(data: bytes) -> str:
    return b64encode(data).decode()

"""A camera that passes fruit at known places, with the results that a tracker would give."""

from dataclasses import replace

import cv2
import numpy as np
from support.targets import target_at

from fruit_perception import Camera, Frame, PerceptionResult
from fruit_perception.io.pick_log import PickRecord
from fruit_perception.simulation import look_at

CAMERA = Camera(160, 120, 100, 100, 80, 60)
COLOR = np.zeros((120, 160, 3), np.uint8)
WALL = np.full((120, 160), 2000, np.uint16)


def hang(count, seed=0):
    """Centres 1 m before the camera's path, which runs along y. Every fifth touches another."""
    rng = np.random.default_rng(seed)
    centres = np.column_stack(
        [rng.uniform(0.9, 1.1, count), np.arange(count) * 0.1, rng.uniform(0.6, 1.4, count)]
    )
    centres[4::5] = centres[3:-1:5] + np.array([0, 0.07, 0])
    return centres


def view(centres, y, stamp, first_id=0, drift=(0, 0, 0), has_pose=True, camera="camera"):
    """Ids are rows plus `first_id`. A row of NaN hangs no longer. `drift` is the pose's error."""
    pose = look_at(np.array([0, y, 1.0]), np.array([1, y, 1.0]))
    stated = pose.copy() if has_pose else np.eye(4)
    stated[:3, 3] += drift
    targets, depth = [], WALL.copy()
    for row in np.flatnonzero(np.abs(centres[:, 1] - y) < 1).tolist():
        seen = (centres[row] - pose[:3, 3]) @ pose[:3, :3]
        u, v = CAMERA.project(seen)
        cv2.circle(depth, (round(u), round(v)), 4, 1000 * seen[2] - 30, cv2.FILLED)
        if abs(seen[0]) >= 0.6:
            continue
        target = target_at(first_id + row, stated[:3, :3] @ seen + stated[:3, 3])
        targets.append(replace(target, box=(u - 4, v - 4, u + 4, v + 4)))
    frame = Frame(COLOR, depth, CAMERA, stamp, camera, stated if has_pose else None)
    return frame, PerceptionResult(stamp, frame.result_frame_id, targets, targets, [], [], camera)


def sweep(centres, start=0.0, back=False, **options):
    """Views 10 cm and 0.2 s apart, from the stamp `start`."""
    path = np.arange(-0.3, np.nanmax(centres[:, 1]) + 0.3, 0.1)[:: -1 if back else 1]
    return [view(centres, y, start + 0.2 * i, **options) for i, y in enumerate(path)]


def attempt(position, stamp, outcome="picked", message="It is in the bin."):
    detached = outcome in ("picked", "dropped")
    return PickRecord(
        f"at {stamp}", stamp, 999, "apple", "ripe", "world", list(map(float, position)), 0.07,
        "direct", "suction", outcome, "return", detached, message, 1.0,
    )  # fmt: skip

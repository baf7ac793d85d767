"""One view of the map, and what it adds to the state that newer views give a point."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera, pixel_rays
from fruit_perception.core.compiled import Bytes1D, Bytes2D, Singles2D, compiled
from fruit_perception.stages.map.rays import NEW_LINE, Rays
from fruit_perception.stages.space import (
    FREE,
    LEAFY,
    OCCUPIED,
    UNPLACED,
    UNPLACED_LEAF,
    UNSEEN,
)

_STILL = 0.005  # metres or radians
_SAME_PLACE = 0.08  # metres between two cameras that give too little parallax
_SAME_HEADING_COSINE = 0.97


@dataclass(eq=False)
class View:
    """`camera` is the grid's, and `source` names the real one."""

    source: str
    time_sec: float
    revision: int  # of the map, once it had this view
    transform_camera_to_map: Array
    camera: Camera
    rays: Rays

    def __post_init__(self) -> None:
        self.projection = self.camera.matrix @ np.linalg.inv(self.transform_camera_to_map)[:3]
        """(3, 4), from the map's frame to cells."""

    def is_left_by(self, transform_camera_to_map: Array) -> bool:
        """Whether a camera with this pose has moved enough for its picture to change."""
        return bool(np.abs(transform_camera_to_map - self.transform_camera_to_map).max() > _STILL)

    def is_taken_at(self, transform_camera_to_map: Array) -> bool:
        """Whether a camera with this pose stands in about the same place."""
        shift = transform_camera_to_map[:3, 3] - self.transform_camera_to_map[:3, 3]
        return bool(shift @ shift < _SAME_PLACE**2)

    def repeats(self, transform_camera_to_map: Array) -> bool:
        """Whether a camera with this pose shows about the same."""
        heading = transform_camera_to_map[:3, 2] @ self.transform_camera_to_map[:3, 2]
        return self.is_taken_at(transform_camera_to_map) and bool(heading > _SAME_HEADING_COSINE)

    def readings(self, cells: Array) -> Array:
        """The hard points (N, 3) in the map's frame, for flat cell indices."""
        points = pixel_rays(self.camera).take(cells, 1) * self.rays.hard_depth.take(cells)
        pose = self.transform_camera_to_map
        return (pose[:3, :3] @ points + pose[:3, 3:]).T

    def add_to(self, states: Array, points: Array, to_map: Array, rule: Array) -> None:
        """Update the `states` (N,) of float32 `points` (3, N) by a rule from `fusion_rule`."""
        projection = (self.projection @ to_map).astype(np.float32)
        _fuse(points, projection, self.rays.near, self.rays.far, self.rays.state, rule, states)


@cache
def fusion_rule(is_recent: bool, is_elsewhere: bool) -> Array:
    """A point's new state, by its state so far (rows) and what an older view says (columns).

    The newest view that saw the point decides. A recent view adds its hard things, since they sway
    and thin ones flicker. A view from elsewhere settles a ray that has no depth, unless that
    is a NEW_LINE.
    """
    states = np.arange(NEW_LINE + 1, dtype=np.uint8)
    rule = np.repeat(states[:, None], len(states), axis=1)
    rule[UNSEEN] = rule[UNPLACED_LEAF] = states
    rule[UNPLACED_LEAF, UNSEEN] = UNPLACED_LEAF
    if is_recent:
        rule[[FREE, LEAFY], OCCUPIED] = OCCUPIED
    if is_elsewhere:
        rule[UNPLACED, [FREE, LEAFY]] = FREE, LEAFY
        rule[UNPLACED, [UNPLACED, NEW_LINE, OCCUPIED]] = OCCUPIED
    elif is_recent:
        rule[np.ix_([FREE, LEAFY], [UNPLACED, NEW_LINE])] = UNPLACED, NEW_LINE
    return rule


@compiled
def _fuse(
    points: Singles2D, projection: Singles2D, near: Singles2D, far: Singles2D, between: Bytes2D,
    rule: Bytes2D, states: Bytes1D,
) -> None:  # fmt: skip
    # The projection has a loop of its own, which the compiler turns into vector instructions.
    p, half = projection, np.float32(0.5)
    height, width = np.float32(near.shape[0]), np.float32(near.shape[1])
    cells, depths = np.empty(len(states), np.int32), np.empty(len(states), np.float32)
    for index in range(len(states)):
        x, y, z = points[0, index], points[1, index], points[2, index]
        depths[index] = depth = p[2, 0] * x + p[2, 1] * y + p[2, 2] * z + p[2, 3]
        u = (p[0, 0] * x + p[0, 1] * y + p[0, 2] * z + p[0, 3]) / depth + half
        v = (p[1, 0] * x + p[1, 1] * y + p[1, 2] * z + p[1, 3]) / depth + half
        in_view = (depth > 0) & (u >= 0) & (u < width) & (v >= 0) & (v < height)
        cells[index] = np.int32(np.floor(v) * width + np.floor(u) if in_view else np.float32(-1))
    nears, fars, betweens = near.ravel(), far.ravel(), between.ravel()
    for index in range(len(states)):
        cell, depth = np.uint32(cells[index]), depths[index]  # unsigned indices are quicker
        if cell < len(fars) and depth <= fars[cell]:
            seen = FREE if depth < nears[cell] else betweens[cell]
            states[index] = rule[states[index], seen]

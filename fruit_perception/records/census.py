"""Count each fruit once, though the tracker gives it a new id whenever it has lost it.

Each id starts a record. A few times a second, a check merges the records that share a place.
docs/records.md has the method.
"""

import math
from dataclasses import dataclass
from statistics import median

import numpy as np

from fruit_perception.core.arrays import Array, Rows, length
from fruit_perception.core.clock import Clock
from fruit_perception.core.frame import Frame
from fruit_perception.core.matching import best_pairs, gate_distance, same_fruit
from fruit_perception.core.odometry import common_motion, find_jump
from fruit_perception.core.target import PerceptionResult, Target, camera_fault
from fruit_perception.core.transforms import transform_points
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.records.grid import Grid
from fruit_perception.stages.track.tracker import SWAY_DIAMETERS
from fruit_perception.stages.track.tracks import looks_empty, near_view

_CHECK_INTERVAL_SEC = 0.19
# Drift is looked for among the fruit seen in this time, if the fruit in view do not show it.
_RECENT_SEC = 10.0
# Fewer fruit could fit a wrong shift by chance.
_LEAST_INLIERS = 4
_MOST_LINKS = 4096
# A place is in sight if depth shows nothing this far before its centre, at these points round it,
# and the camera is at most this many times as far as when it saw the fruit.
_FRONT_DIAMETERS = 0.75
_PROBE_X, _PROBE_Y = np.array([[0, -0.25, 0.25, 0, 0], [0, 0, 0, -0.25, 0.25]])
_NEAR_ENOUGH = 1.25
_AHEAD = np.array([[0, 0, 0.5], [0, 0, 1.5]])


@dataclass(eq=False)
class _Places(Rows):
    """The columns of Locations that the tracker's odometry reads, in the camera's frame."""

    position: Array
    covariance: Array
    diameter: Array


class Census:
    """The fruit of one recording. Its memory grows with their number, and not with the frames'."""

    def __init__(self) -> None:
        self._rows: dict[str, _Row] = {}
        self._clock = Clock()

    def add(self, frame: Frame, result: PerceptionResult) -> dict[int, FruitRecord]:
        """Take the next result of a pipeline that tracks. Gives the targets' records, by id."""
        if self._clock.starts_again(result.camera, result.stamp):
            # So does the pipeline, whose ids then mean other fruit.
            for row in self._rows.values():
                row.links.clear()
        now_sec = self._clock.tick(result.camera, result.stamp).now_sec
        if frame.depth is None or camera_fault(result.warnings):
            return {}
        if result.frame_id not in self._rows:
            self._rows[result.frame_id] = _Row(frame)
        return self._rows[result.frame_id].add(frame, result, now_sec)

    def records(self) -> list[FruitRecord]:
        """In the order in which they were first seen. Not every one is a fruit."""
        records = (each for row in self._rows.values() for each in row.grid)
        return sorted(records, key=lambda each: (each.first_sec, each.ids[0]))

    def fruit(self) -> list[FruitRecord]:
        """The records that count."""
        records = self.records()
        usual_views = median([each.views for each in records] or [0])
        return [each for each in records if each.is_counted(usual_views)]

    def first_view(self, frame_id: str) -> tuple[Array, Array]:
        """Unit vectors in the frame of these records: up, and to the first picture's right."""
        return self._rows[frame_id].first_view


class _Row:
    """The records of results in one frame. Their own frame is that one, as it was at first.

    The two part when the robot's pose drifts or, without a pose, when the camera moves.
    """

    def __init__(self, first: Frame) -> None:
        pose = first.transform_camera_to_target
        rotation = np.eye(3) if pose is None else pose[:3, :3]
        self.first_view = rotation @ first.up, rotation[:, 0]
        self.grid = Grid()
        self.links: dict[int, FruitRecord] = {}
        """By id, from the one unseen for longest."""
        self._result_to_row = np.eye(4)
        self._checked_sec: dict[str, float] = {}
        self._unexplained = 0
        """How many ids are new since the last search for drift."""

    def add(self, frame: Frame, result: PerceptionResult, now_sec: float) -> dict[int, FruitRecord]:
        targets = [target for target in result.targets if not _is_held(frame, target)]
        if frame.transform_camera_to_target is None:
            self._follow_camera([target for target in targets if target.id in self.links])
        new_count = sum(target.id not in self.links for target in targets)
        reported = np.array([target.position for target in targets]).reshape(-1, 3)
        records = [
            self._add_view(target, position, result, now_sec)
            for target, position in zip(
                targets, transform_points(self._result_to_row, reported), strict=True
            )
        ]
        self._unexplained += new_count
        is_due = now_sec - self._checked_sec.get(result.camera, -math.inf) >= _CHECK_INTERVAL_SEC
        # The search for drift is costly, so it waits, unless most of the view is new.
        may_have_drifted = self._unexplained > (0 if is_due else len(targets) / 2)
        if is_due:
            self._checked_sec[result.camera] = now_sec
        if is_due or new_count:
            self._check(frame, records, now_sec, may_have_drifted)
        return {target.id: record for target, record in zip(targets, records, strict=True)}

    def _add_view(
        self, target: Target, position: Array, result: PerceptionResult, now_sec: float
    ) -> FruitRecord:
        known = self.links.pop(target.id, None)
        if known:
            record = known.whole
        else:
            record = FruitRecord([int(target.id)], result.frame_id, result.stamp, now_sec)
        record.add_view(target, position, result, now_sec)
        if not known:
            self.grid.add(record)
        self.links[target.id] = record
        if len(self.links) > _MOST_LINKS:
            del self.links[next(iter(self.links))]
        return record

    def _follow_camera(self, known: list[Target]) -> None:
        """Without a pose, the camera's motion is read from the fruit, as the tracker does."""
        if not known:
            return
        columns = ((target.position, target.covariance, target.diameter) for target in known)
        views = _Places(*map(np.array, zip(*columns, strict=True)))
        remembered = np.array([self.links[target.id].whole.position for target in known])
        row_to_camera = np.linalg.inv(self._result_to_row)
        motion = common_motion(views, transform_points(row_to_camera, remembered))
        self._result_to_row = np.linalg.inv(motion @ row_to_camera)

    def _camera_to_row(self, frame: Frame) -> Array:
        pose = frame.transform_camera_to_target
        return self._result_to_row if pose is None else self._result_to_row @ pose

    def _check(
        self, frame: Frame, seen: list[FruitRecord], now_sec: float, may_have_drifted: bool
    ) -> None:
        ahead = transform_points(self._camera_to_row(frame), _AHEAD)
        near = self.grid.near(np.array([*ahead, *(each.position for each in seen)]))
        changed = list(seen)
        if may_have_drifted:
            self._unexplained = 0
            for since_sec in (now_sec, now_sec - _RECENT_SEC):
                changed += self._correct_drift(near, since_sec)
        camera_to_row = self._camera_to_row(frame)
        row_to_camera, camera_position = np.linalg.inv(camera_to_row), camera_to_row[:3, 3]
        self._merge(list(dict.fromkeys(changed)), near, row_to_camera)
        in_view = dict.fromkeys(each.whole for each in seen)
        for record in in_view:
            record.checks_seen += 1
            record.farthest = max(record.farthest, math.dist(record.position, camera_position))
        missing = [each for each in near if not each.merged_into and each not in in_view]
        if missing:
            _note_misses(frame, missing, _places(missing, row_to_camera))

    def _correct_drift(self, near: list[FruitRecord], since_sec: float) -> list[FruitRecord]:
        """Move new records onto earlier ones nearby whose pattern they repeat. Gives the moved."""
        new = [each for each in near if each.last_sec >= since_sec and not each.is_recognised]
        if len(new) < _LEAST_INLIERS:
            return []
        began_sec = min(each.first_sec for each in new)
        earlier = [each for each in near if each.last_sec < began_sec]
        if len(earlier) < _LEAST_INLIERS:
            return []
        views = _places(sorted(new, key=lambda each: each.variance), np.eye(4))
        remembered = np.array([each.position for each in earlier])

        def inliers(shift: Array | float) -> int:
            same = same_fruit(views.position[:, None], remembered + shift, views.diameter[:, None])
            return int(np.count_nonzero(same.any(1)))

        drift = find_jump(views, remembered, inliers(0.0))
        if drift is None or inliers(drift) < _LEAST_INLIERS:
            return []
        self._result_to_row[:3, 3] -= drift
        for record in new:
            record.position = record.position - drift
            self.grid.add(record)
        return new

    def _merge(
        self, recent: list[FruitRecord], near: list[FruitRecord], row_to_camera: Array
    ) -> None:
        """Pair each recent record with the earlier one at its place, if there is one."""
        if not (recent and near):
            return
        later, earlier = _places(recent, row_to_camera), _places(near, row_to_camera)
        first, second = later.position[:, None], earlier.position
        diameter = (later.diameter[:, None] + earlier.diameter) / 2
        variance = np.add.outer(*([each.variance for each in side] for side in (recent, near)))
        distance = gate_distance(first, second, diameter, SWAY_DIAMETERS, variance)
        began_sec = np.array([each.first_sec for each in recent])[:, None]
        # Records that were seen in the same period may be neighbours, so their gate is narrow.
        is_same = np.where(
            began_sec > [each.last_sec for each in near],
            distance < 1,
            same_fruit(first, second, diameter) & (began_sec > [each.first_sec for each in near]),
        )
        for row, column in best_pairs(distance, is_same).items():
            near[column].whole.absorb(recent[row])
            self.grid.remove(recent[row])


def _is_held(frame: Frame, target: Target) -> bool:
    """A fruit in the gripper would be counted again at each place that it is carried to."""
    if frame.robot_mask is None:
        return False
    x0, y0, x1, y1 = target.box
    shape = np.array(frame.robot_mask.shape)
    centre = np.array([y0 + y1, x0 + x1]) / 2 / frame.color.shape[:2] * shape
    return bool(frame.robot_mask[tuple(centre.astype(int).clip(0, shape - 1))])


def _places(records: list[FruitRecord], row_to_camera: Array) -> _Places:
    position = transform_points(row_to_camera, np.array([each.position for each in records]))
    return _Places(position, np.zeros(len(records)), np.array([each.diameter for each in records]))


def _note_misses(frame: Frame, records: list[FruitRecord], places: _Places) -> None:
    assert frame.camera is not None
    rows = near_view(frame, places.position)
    pixels = frame.camera.project(places.position[rows])
    rows = rows[((pixels >= 0) & (pixels < (frame.camera.width, frame.camera.height))).all(1)]
    position, diameter = places.position[rows], places.diameter[rows]
    x, y, z, size = position[:, :1], position[:, 1:2], position[:, 2:], diameter[:, None]
    depth = frame.depth_at(*frame.camera.project_xyz(x + size * _PROBE_X, y + size * _PROBE_Y, z))
    is_open = (depth > z - _FRONT_DIAMETERS * size).all(1)
    columns = rows, is_open, length(position), looks_empty(frame, position, diameter)
    for row, shows, distance, is_empty in zip(*(each.tolist() for each in columns), strict=True):
        record = records[row]
        record.add_miss(shows and distance < _NEAR_ENOUGH * record.farthest, is_empty, frame.stamp)

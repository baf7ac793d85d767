"""The map: a few views of the canopy, fused at each point that is asked about.

Writing every view into voxels would cost more than all other stages together, and the adviser asks
about very few of them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Obstacles
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.map import MapSettings
from fruit_perception.stages.map.cubes import SIZE, Cubes
from fruit_perception.stages.map.picture import Picture
from fruit_perception.stages.map.rays import trace_rays
from fruit_perception.stages.map.view import View, fusion_rule
from fruit_perception.stages.outputs import Locations, Surfaces
from fruit_perception.stages.space import FREE, OCCUPIED, UNPLACED, UNSEEN

MAX_VIEWS = 6
HOLD_SEC = 0.7
"""A hard thing stays this long where it was seen, though newer views show that place free."""
# Seconds between a camera's views while nothing changes, and between those that renew the cubes.
_VIEW_INTERVAL_SEC, _CUBES_INTERVAL_SEC = 0.5, 0.15
_IDENTITY = np.eye(4)
# The search along rays for where another view places them.
_MOST_RAYS, _LONGEST_PLACE, _LEAST_FREE_BEFORE = 200, 5, 5


@dataclass(eq=False)
class _LastView:
    """Of one camera."""

    view: View
    picture: Picture
    fruit: dict[int, Array]  # positions in the camera's frame, by id
    stamp: float
    gave_cubes_at_sec: float


class CanopyMap:
    """A `Space` for all cameras with a pose in one frame, or for one camera without a pose.

    Without a pose it holds one view, in that view's frame.
    """

    def __init__(self, settings: MapSettings) -> None:
        self._settings = settings
        self.revision, self.now_sec = 0, 0.0
        self.transform_camera_to_map = _IDENTITY
        self._views: list[View] = []  # newest first
        self._rules: list[tuple[View, Array]] = []  # in the order of fusion
        self._last: dict[str, _LastView] = {}
        self._cubes = Cubes()

    @property
    def obstacles(self) -> Obstacles:
        """The hard things, in the map's frame."""
        return self._cubes.obstacles

    def states(self, points: Array, after_revision: int = 0) -> Array:
        """See `Space.states`."""
        flat = np.ascontiguousarray(points.reshape(-1, 3).T, np.float32)
        states = np.full(flat.shape[1], UNSEEN, np.uint8)
        for view, rule in self._rules:
            if view.revision > after_revision:
                view.add_to(states, flat, self.transform_camera_to_map, rule)
        return states.reshape(points.shape[:-1])

    def update(
        self, frame: Frame, find_surfaces: Callable[[], Surfaces], fruit: Locations, ids: Array,
        now_sec: float,
    ) -> None:  # fmt: skip
        """Take a frame with depth, and its located fruit in the camera's frame.

        `find_surfaces` is called only if the frame becomes a view.
        """
        self.now_sec, picture = now_sec, Picture(frame)
        last, cubes_at_sec = self._last.get(frame.frame_id), -np.inf
        positions = dict(zip(ids.tolist(), fruit.position, strict=True))
        pose = frame.transform_camera_to_target
        if pose is None and last:
            pose = _shift_between(positions, last.fruit)
        if last and pose is not None and last.view.repeats(pose):
            self.transform_camera_to_map = pose
            is_due = now_sec - last.view.time_sec >= _VIEW_INTERVAL_SEC
            is_due |= last.view.is_left_by(pose)
            if not is_due and not picture.differs_from(last.picture, self._settings.range):
                return
            if frame.stamp != last.stamp:  # Frames without stamps may be far apart.
                cubes_at_sec = last.gave_cubes_at_sec
        rays = trace_rays(picture, find_surfaces(), fruit, frame.robot_mask)
        has_pose = frame.transform_camera_to_target is not None
        pose = pose if has_pose and pose is not None else _IDENTITY
        view = View(frame.frame_id, now_sec, self.revision + 1, pose, picture.grid.camera, rays)
        with_cubes = now_sec - cubes_at_sec >= _CUBES_INTERVAL_SEC
        self._add(view, has_pose, with_cubes)
        self._last[frame.frame_id] = _LastView(
            view, picture, positions, frame.stamp, now_sec if with_cubes else cubes_at_sec
        )
        self._last = {name: each for name, each in self._last.items() if each.view in self._views}

    def _add(self, view: View, has_pose: bool, with_cubes: bool) -> None:
        now_sec, pose, settings = view.time_sec, view.transform_camera_to_map, self._settings
        self.transform_camera_to_map = pose
        if with_cubes:
            cells = np.flatnonzero(view.rays.hard_depth < settings.range)
            readings = view.points(cells, view.rays.hard_depth.ravel()[cells])
            self._cubes.add(readings, self._states, now_sec)

        older = [each for each in self._views if now_sec - each.time_sec < settings.memory]
        self._views = _worth_keeping(view, older) if has_pose else [view]
        # Views from elsewhere come last, so that nothing undoes what they settle.
        self._rules = [
            (each, fusion_rule(now_sec - each.time_sec < HOLD_SEC, not each.is_taken_at(pose)))
            for each in sorted(self._views, key=lambda each: not each.is_taken_at(pose))
        ]
        self.revision += 1

        if not with_cubes:
            return
        if not self._rules[-1][0].is_taken_at(pose):
            self._cubes.add(self._placed(view), self._states, now_sec)
        hold_sec, memory_sec = (HOLD_SEC, settings.memory) if has_pose else (0, 0)
        self._cubes.forget(self._states, now_sec - hold_sec, now_sec - memory_sec, pose[:3, 3])
        self._cubes.report(now_sec)

    def _states(self, points: Array) -> Array:
        """Of points in the map's frame, which may be too large for single precision."""
        return self.states(transform_points(np.linalg.inv(self.transform_camera_to_map), points))

    def _placed(self, view: View) -> Array:
        """Points (N, 3) where another view crosses the view's unplaced rays in one short place."""
        cells = np.flatnonzero(view.rays.state == UNPLACED)
        cells = cells[:: len(cells) // _MOST_RAYS + 1]
        depths = np.arange(SIZE, self._settings.range, SIZE)
        points = view.points(cells, depths[None])
        states = self._states(points)
        crossed = states == OCCUPIED
        first, count = crossed.argmax(1), crossed.sum(1)
        before = np.clip(first[:, None] - np.arange(1, _LEAST_FREE_BEFORE + 1), 0, None)
        is_placed = (np.take_along_axis(states, before, 1) == FREE).all(1)
        return points[crossed & (is_placed & (count <= _LONGEST_PLACE))[:, None]]


def _shift_between(now: dict[int, Array], then: dict[int, Array]) -> Array | None:
    """The camera's motion (4, 4) as a shift, from the fruit in both. None if there is none."""
    shifts = [then[each] - now[each] for each in now.keys() & then.keys()]
    if not shifts:
        return None if now else _IDENTITY
    transform = np.eye(4)
    transform[:3, 3] = np.sort(shifts, axis=0)[len(shifts) // 2]
    return transform


def _worth_keeping(newest: View, older: list[View]) -> list[View]:
    """The newest view from each place, and two recent ones that are well apart in time."""
    places, recent = [newest], []
    for view in older:
        if not any(kept.repeats(view.transform_camera_to_map) for kept in places):
            places.append(view)
        elif newest.time_sec - view.time_sec < HOLD_SEC and view.source == newest.source:
            recent.append(view)
    if len(recent) > 2:
        is_apart = recent[-2].time_sec - recent[-1].time_sec > HOLD_SEC / 2
        recent = recent[-2:] if is_apart else [recent[0], recent[-1]]
    return sorted(places + recent, key=lambda view: -view.time_sec)[:MAX_VIEWS]

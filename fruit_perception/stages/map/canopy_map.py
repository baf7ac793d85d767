"""The map: a few views of the canopy, fused at each point that is asked about.

Writing every view into voxels would cost more than all other stages together, and the adviser asks
about very few of them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Obstacles
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.map import MapSettings
from fruit_perception.stages.map.crossings import confirm_lines, placed_points
from fruit_perception.stages.map.cubes import Cubes, have_entered
from fruit_perception.stages.map.picture import Picture
from fruit_perception.stages.map.rays import NEW_LINE, trace_rays
from fruit_perception.stages.map.view import View, fusion_rule
from fruit_perception.stages.outputs import Locations, Surfaces
from fruit_perception.stages.space import UNPLACED, UNSEEN

MAX_VIEWS = 6
HOLD_SEC = 0.7
"""A hard thing stays this long where it was seen, though newer views show that place free."""
# Seconds between a camera's views while nothing changes, and between renewals of the cubes while
# nothing enters.
_VIEW_INTERVAL_SEC, _CUBES_INTERVAL_SEC = 0.5, 0.35
# Twigs flicker in depth. A thing has entered if so many of every seventh reading have, within
# these metres of one of them. A hand at 2 m gives 18.
_ENTRY_STRIDE, _LEAST_ENTRIES, _ENTRY_RADIUS, _MOST_ENTRIES = 7, 8, 0.08, 200
_IDENTITY = np.eye(4)
_TOO_MANY = (
    "There are too many obstacles, so some are left out from {:.1f} m on. "
    "Lower map.range or map.memory."
)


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

    Without a pose it holds one view, in that view's frame. `warnings` has a sentence while
    `obstacles` lacks a hard thing within the map's range.
    """

    def __init__(self, settings: MapSettings) -> None:
        self._settings = settings
        self.revision, self.now_sec = 0, 0.0
        self.transform_camera_to_map = _IDENTITY
        self.warnings: list[str] = []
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
        if states.max(initial=0) == NEW_LINE:
            np.putmask(states, states == NEW_LINE, UNPLACED)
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
        with_cubes = self._add(view, has_pose, now_sec - cubes_at_sec >= _CUBES_INTERVAL_SEC)
        if with_cubes:
            self._renew_cubes(fruit, has_pose)
        self._last[frame.frame_id] = _LastView(
            view, picture, positions, frame.stamp, now_sec if with_cubes else cubes_at_sec
        )
        self._last = {name: each for name, each in self._last.items() if each.view in self._views}

    def _add(self, view: View, has_pose: bool, cubes_are_due: bool) -> bool:
        """Returns whether the view has given cubes."""
        now_sec, pose, settings = view.time_sec, view.transform_camera_to_map, self._settings
        self.transform_camera_to_map = pose
        older = [each for each in self._views if now_sec - each.time_sec < settings.memory]
        if others := [each for each in older if has_pose and not each.is_taken_at(pose)]:
            confirm_lines(view, others, settings.range)

        cells = np.flatnonzero(view.rays.hard_depth < settings.range)
        is_entered = self._is_entered(view.readings(cells[::_ENTRY_STRIDE]))
        if with_cubes := cubes_are_due or is_entered:
            self._cubes.add(view.readings(cells), now_sec, self._states if is_entered else None)

        self._views = _worth_keeping(view, older) if has_pose else [view]
        # Views from elsewhere come last, so that nothing undoes what they settle.
        self._rules = [
            (each, fusion_rule(now_sec - each.time_sec < HOLD_SEC, not each.is_taken_at(pose)))
            for each in sorted(self._views, key=lambda each: not each.is_taken_at(pose))
        ]
        self.revision += 1
        if with_cubes and others:
            self._cubes.add(placed_points(view, others, settings.range), now_sec)
        return bool(with_cubes)

    def _is_entered(self, samples: Array) -> bool:
        if not self._views:
            return False
        entries = samples[have_entered(samples, self._states)][:_MOST_ENTRIES]
        together = (length(entries[:, None] - entries) < _ENTRY_RADIUS).sum(1)
        return bool(together.max(initial=0) >= _LEAST_ENTRIES or len(entries) == _MOST_ENTRIES)

    def _renew_cubes(self, fruit: Locations, has_pose: bool) -> None:
        now_sec, settings = self.now_sec, self._settings
        hold_sec, memory_sec = (HOLD_SEC, settings.memory) if has_pose else (0, 0)
        self._cubes.forget(self._states, now_sec - hold_sec, now_sec - memory_sec)
        # The arm works between the camera and the fruit.
        ways = np.vstack([np.zeros(3), fruit.position / 2, fruit.position])
        lost_at = self._cubes.limit(transform_points(self.transform_camera_to_map, ways))
        self.warnings = [_TOO_MANY.format(lost_at)] if lost_at < settings.range else []
        self._cubes.report(now_sec)

    def _states(self, points: Array) -> Array:
        """Of points in the map's frame, which may be too large for single precision."""
        pose = self.transform_camera_to_map
        offsets = np.subtract(points.reshape(-1, 3).T, pose[:3, 3:], order="C")
        return self.states((pose[:3, :3].T @ offsets).T).reshape(points.shape[:-1])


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

"""Keep each fruit's id from frame to frame, and fuse its views in a fixed frame."""

from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.settings.track import TrackSettings
from fruit_perception.stages.outputs import Candidates, Locations
from fruit_perception.stages.track import appearance
from fruit_perception.stages.track.matching import match
from fruit_perception.stages.track.motion import Motions, blend, follow
from fruit_perception.stages.track.odometry import common_motion, find_jump
from fruit_perception.stages.track.tracks import GONE_AFTER, Tracks, looks_empty, near_view

# Frames that share a stamp, as when the caller gives none, are taken to be this far apart.
UNSTAMPED_INTERVAL = 1 / 30
# Without tf, a jump of the camera is looked for when fewer views than this find their fruit.
WELL_MATCHED = 0.7
# When two tracks fit a view, a track of one view loses by this share of the gate.
NEWCOMER_HANDICAP = 0.4


class Tracker:
    """The fixed frame is tf's. Without tf it is the first camera's, followed through the fruit."""

    def __init__(self, settings: TrackSettings) -> None:
        self.settings = settings
        self.reset()

    def __len__(self) -> int:
        """How many fruit are remembered."""
        return len(self._tracks)

    def reset(self) -> None:
        """Forget everything. The same frames then give the same results and ids again."""
        self._next_id = 0
        self._stamp: float | None = None
        self._now = 0.0
        self._start_in("")

    def _start_in(self, frame_id: str) -> None:
        self._frame_id = frame_id
        self._tracks = Tracks.starting(0, np.empty((0, 3)), 0.0)
        self._fixed_to_camera = np.eye(4)
        self._last_motion = np.eye(4)
        # Where this frame should show each track, and which of those are in or near the image.
        self._expected, self._near = np.empty((0, 3)), np.empty(0, int)

    def update(
        self, frame: Frame, locations: Locations, candidates: Candidates
    ) -> tuple[Locations, Candidates]:
        """The same rows, with ids, fused geometry and voted ripeness."""
        interval = self._advance(frame)
        if frame.camera is None:
            return locations, candidates
        self._tracks = self._tracks.worth_keeping(self._now, self.settings)
        if frame.transform_camera_to_target is None:
            rows, known = self._match_and_follow_camera(frame, locations)
        else:
            self._fixed_to_camera = np.linalg.inv(frame.transform_camera_to_target)
            rows, known = self._match(frame, locations)
        self._note_empty_places(frame, known, interval)
        if not len(locations):
            return locations, candidates

        slots = np.full(len(locations), -1)
        slots[rows] = known
        if len(rows) < len(locations):
            self._add_tracks(locations, slots)
        fused = self._fuse(locations, candidates, slots)
        ripeness = appearance.voted_ripeness(self._tracks.sums[slots])
        return fused, replace(candidates, id=self._tracks.id[slots], ripeness=ripeness)

    def _advance(self, frame: Frame) -> float:
        """Move the clock to this frame, and give the time since the last."""
        if self._stamp is not None and frame.stamp < self._stamp:
            self.reset()
        if frame.result_frame_id != self._frame_id:
            self._start_in(frame.result_frame_id)
        interval = 0.0 if self._stamp is None else frame.stamp - self._stamp or UNSTAMPED_INTERVAL
        self._stamp, self._now = frame.stamp, self._now + interval
        return interval

    def _in_camera(self, points: Array) -> Array:
        moved: Array = points @ self._fixed_to_camera[:3, :3].T + self._fixed_to_camera[:3, 3]
        return moved

    def _in_fixed_frame(self, views: Locations) -> tuple[Array, Array]:
        rotation, shift = self._fixed_to_camera[:3, :3], self._fixed_to_camera[:3, 3]
        return (views.position - shift) @ rotation, rotation.T @ views.covariance @ rotation

    def _match(self, frame: Frame, views: Locations) -> tuple[Array, Array]:
        tracks = self._tracks
        self._expected = self._in_camera(tracks.position)
        self._near = near = near_view(frame, self._expected)
        rows, columns = match(
            views,
            self._expected[near],
            appearance.usual_spread(tracks.sums[near]),
            NEWCOMER_HANDICAP / tracks.views[near],
        )
        return rows, near[columns]

    def _match_and_follow_camera(self, frame: Frame, views: Locations) -> tuple[Array, Array]:
        before = self._fixed_to_camera
        self._fixed_to_camera = self._last_motion @ before
        rows, known = self._match(frame, views)
        if len(rows) < WELL_MATCHED * len(views):
            jump = find_jump(views, self._expected[self._near], len(rows))
            if jump is not None:
                self._fixed_to_camera[:3, 3] += jump
                rows, known = self._match(frame, views)
        if not len(rows):
            self._fixed_to_camera, self._last_motion = before, np.eye(4)
            return rows, known
        motion = common_motion(views.position[rows], views.covariance[rows], self._expected[known])
        self._fixed_to_camera = motion @ self._fixed_to_camera
        self._last_motion = self._fixed_to_camera @ np.linalg.inv(before)
        return rows, known

    def _note_empty_places(self, frame: Frame, known: Array, interval: float) -> None:
        tracks = self._tracks
        tracks.empty_for[known] = 0
        if len(known) < len(self._near):
            missing = np.zeros(len(tracks), bool)
            missing[self._near] = True
            missing[known] = False
            diameters = appearance.mean_diameter(tracks.sums[missing])
            empty = looks_empty(frame, self._expected[missing], diameters)
            # One frame is never enough, however long after the last it comes.
            looked = min(interval, GONE_AFTER / 2)
            tracks.empty_for[missing] = (tracks.empty_for[missing] + looked) * empty

    def _add_tracks(self, views: Locations, slots: Array) -> None:
        """Start a track for each view whose slot is -1, and fill that slot in."""
        new = slots < 0
        added = Tracks.starting(self._next_id, self._in_fixed_frame(views[new])[0], self._now)
        slots[new] = len(self._tracks) + np.arange(len(added))
        self._tracks = self._tracks.joined(added)
        self._next_id += len(added)

    def _fuse(self, views: Locations, candidates: Candidates, slots: Array) -> Locations:
        tracks, rotation = self._tracks, self._fixed_to_camera[:3, :3]
        sums = appearance.KEPT * tracks.sums[slots]
        sums += appearance.summands(views, candidates, rotation.T)
        views = appearance.with_fused_shape(views, sums, rotation.T)
        seen, seen_covariance = self._in_fixed_frame(views)
        before = Motions(tracks.state[slots], tracks.covariance[slots], tracks.loss[slots])
        motions = follow(before, self._now - tracks.seen_at[slots], seen, seen_covariance)
        position, covariance = blend(motions)

        pull = position - seen
        deviations = (pull * np.linalg.solve(seen_covariance, pull[..., None])[..., 0]).sum(1)
        pull *= (appearance.LEASH / np.sqrt(np.maximum(deviations, appearance.LEASH**2)))[:, None]
        usual = appearance.usual_spread(sums) / views.covariance.trace(axis1=1, axis2=2)
        shared = appearance.SHARED_ERROR
        covariance = (1 - shared) * rotation @ covariance @ rotation.T
        covariance += shared * usual[:, None, None] * views.covariance

        tracks.state[slots], tracks.covariance[slots] = motions.state, motions.covariance
        tracks.loss[slots], tracks.sums[slots] = motions.loss, sums
        tracks.position[slots], tracks.seen_at[slots] = seen + pull, self._now
        tracks.views[slots] += 1
        pull = pull @ rotation.T
        return replace(
            views,
            position=views.position + pull,
            covariance=covariance,
            cut_point=views.cut_point + pull,
        )

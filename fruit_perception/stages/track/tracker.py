"""Keep each fruit's id from frame to frame, and fuse its views in a fixed frame."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array, dot
from fruit_perception.core.clock import Tick
from fruit_perception.core.frame import Frame
from fruit_perception.core.matching import best_pairs, gate_distance
from fruit_perception.core.odometry import common_motion, find_jump
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.track import TrackSettings
from fruit_perception.stages.outputs import Candidates, Locations
from fruit_perception.stages.track.motion import combine, correct, predict
from fruit_perception.stages.track.shape import (
    CORRELATED_SHARE,
    MAX_CORRECTION,
    add_views,
    with_fused_shape,
)
from fruit_perception.stages.track.tracks import GONE_AFTER_SEC, Tracks, looks_empty, near_view

# The gate allows for this much motion between views.
SWAY_DIAMETERS = 0.2
# Hysteresis: when two tracks fit a view, a track of one view loses by this share of the gate.
NEW_TRACK_PENALTY = 0.4
# Without tf, a jump of the camera is looked for when a smaller share of the views find a track.
MIN_MATCHED_SHARE = 0.7
NO_TRACK = -1


class Tracker:
    """The fruit of one fixed frame, which is tf's, for any number of cameras.

    Without tf it serves one camera. The fixed frame is then that of its first view, followed
    through the fruit. Trackers that share `new_ids` never give the same id.
    """

    def __init__(self, settings: TrackSettings, new_ids: Iterator[int]) -> None:
        self.settings, self._new_ids = settings, new_ids
        self._now_sec = 0.0
        self._tracks = Tracks.starting(new_ids, np.empty((0, 3)), 0.0)
        self._fixed_to_camera = np.eye(4)
        self._previous_camera_to_camera = np.eye(4)

    def __len__(self) -> int:
        """How many fruit are remembered."""
        return len(self._tracks)

    def update(
        self, frame: Frame, locations: Locations, candidates: Candidates, tick: Tick
    ) -> tuple[Locations, Candidates]:
        """One frame's fruit, row for row, with ids, fused geometry and voted ripeness.

        Locations are in metres in the camera's frame, before and after.
        """
        self._now_sec, interval_sec = tick.now_sec, tick.now_sec - tick.previous_sec
        self._tracks = self._tracks.worth_keeping(self._now_sec, self.settings)
        if frame.transform_camera_to_target is None:
            rows, predicted = self._associate_without_tf(frame, locations)
        else:
            self._fixed_to_camera = np.linalg.inv(frame.transform_camera_to_target)
            rows, predicted = self._associate(frame, locations)
        self._note_empty_places(frame, rows, predicted, interval_sec)
        if not len(locations):
            return locations, candidates
        fused = self._fuse(locations, candidates, rows)
        ripeness = self._tracks.shape.ripeness[rows]
        return fused, replace(candidates, id=self._tracks.id[rows], ripeness=ripeness)

    def _associate(self, frame: Frame, views: Locations) -> tuple[Array, Array]:
        """Each view's row among the tracks or NO_TRACK, and every track in the camera's frame."""
        tracks = self._tracks
        predicted = transform_points(self._fixed_to_camera, tracks.position)
        near = near_view(frame, predicted)
        view_variance = views.covariance.trace(axis1=1, axis2=2)
        variance = view_variance[:, None] + tracks.shape.view_variance[near]
        position, diameter = views.position[:, None], views.diameter[:, None]
        distance = gate_distance(position, predicted[near], diameter, SWAY_DIAMETERS, variance)
        pairs = best_pairs(distance + NEW_TRACK_PENALTY / tracks.views[near], distance < 1)
        rows = np.full(len(views), NO_TRACK)
        rows[list(pairs)] = near[list(pairs.values())]
        return rows, predicted

    def _associate_without_tf(self, frame: Frame, views: Locations) -> tuple[Array, Array]:
        """As `_associate`, while estimating the camera's pose with a constant-velocity model."""
        fixed_to_previous_camera = self._fixed_to_camera
        self._fixed_to_camera = self._previous_camera_to_camera @ fixed_to_previous_camera
        rows, predicted = self._associate(frame, views)
        count = np.count_nonzero(rows != NO_TRACK)
        if count < MIN_MATCHED_SHARE * len(views):
            jump = find_jump(views, predicted[near_view(frame, predicted)], count)
            if jump is not None:
                self._fixed_to_camera[:3, 3] += jump
                rows, predicted = self._associate(frame, views)
        matched = rows != NO_TRACK
        if matched.any():
            predicted_camera_to_camera = common_motion(views[matched], predicted[rows[matched]])
            self._fixed_to_camera = predicted_camera_to_camera @ self._fixed_to_camera
        else:
            self._fixed_to_camera = fixed_to_previous_camera
        previous_camera_to_fixed = np.linalg.inv(fixed_to_previous_camera)
        self._previous_camera_to_camera = self._fixed_to_camera @ previous_camera_to_fixed
        return rows, predicted

    def _note_empty_places(
        self, frame: Frame, rows: Array, predicted: Array, interval_sec: float
    ) -> None:
        tracks, seen = self._tracks, rows[rows != NO_TRACK]
        tracks.empty_for_sec[seen] = 0
        missing = list(set(near_view(frame, predicted).tolist()) - set(seen.tolist()))
        if missing:
            empty = looks_empty(frame, predicted[missing], tracks.shape.diameter[missing])
            # One frame is never enough, however long after the last it comes.
            looked_sec = min(interval_sec, GONE_AFTER_SEC / 2)
            # A view in which the place is hidden does not undo what another view showed.
            tracks.empty_for_sec[missing] += looked_sec * empty

    def _fuse(self, views: Locations, candidates: Candidates, rows: Array) -> Locations:
        """Update the tracks at `rows`. A view without one starts a track, and gets its row."""
        camera_to_fixed = np.linalg.inv(self._fixed_to_camera)
        to_fixed, to_camera = camera_to_fixed[:3, :3], self._fixed_to_camera[:3, :3]
        measured = transform_points(camera_to_fixed, views.position)
        noise = to_fixed @ views.covariance @ to_fixed.T
        new = rows == NO_TRACK
        if new.any():
            added = Tracks.starting(self._new_ids, measured[new], self._now_sec)
            rows[new] = len(self._tracks) + np.arange(len(added))
            self._tracks = self._tracks.joined(added)

        tracks = self._tracks
        shapes = add_views(tracks.shape[rows], views, candidates, to_fixed)
        filters = predict(tracks.filters[rows], self._now_sec - tracks.seen_at_sec[rows])
        filters = correct(filters, measured, noise)
        position, covariance = combine(filters)
        correction = position - measured
        weighted = np.linalg.solve(noise, correction[..., None])[..., 0]
        mahalanobis = np.sqrt(dot(correction, weighted))
        correction *= MAX_CORRECTION / np.maximum(mahalanobis, MAX_CORRECTION)[:, None]
        usual_noise = noise * (shapes.view_variance / noise.trace(axis1=1, axis2=2))[:, None, None]
        covariance = (1 - CORRELATED_SHARE) * covariance + CORRELATED_SHARE * usual_noise

        tracks.shape[rows], tracks.filters[rows] = shapes, filters
        tracks.position[rows], tracks.seen_at_sec[rows] = measured + correction, self._now_sec
        tracks.views[rows] += 1
        views, correction = with_fused_shape(views, shapes, to_camera), correction @ to_camera.T
        return replace(
            views,
            position=views.position + correction,
            covariance=to_camera @ covariance @ to_camera.T,
            cut_point=views.cut_point + correction,
        )

"""Find one fruit again in each picture, or say why not."""

import math
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.followed import LOST, MEASURED, PREDICTED, Followed
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Target
from fruit_perception.stages.follow.appearance import HIDDEN, Appearance, Fix
from fruit_perception.stages.follow.look import Inspect, Look, look_at
from fruit_perception.stages.follow.motion import Motion

# Squared Mahalanobis distances: the gate, and the lead that the fruit needs over a neighbour.
_GATE, _LEAD = 16.0, 4.0
# The inspector looks again if the fix is further aside than this, in diameters, or its range
# differs by this share.
_OFF_CENTRE, _MOST_LOOKS = 0.1, 3
# In diameters: a nearer target is a second id of the same fruit, and a further one is no rival.
_NEAREST_NEIGHBOUR, _FURTHEST_NEIGHBOUR = 0.5, 5.0
# Where depth ends, a fruit keeps readings only on its rim, and they place it too far away.
_LEAST_DEPTH_SHARE = 0.7
# If the outline says too little, such readings do, with this error of range in diameters.
_SPARSE_DEPTH_SIGMA = 0.3
# A short arc fits a larger fruit too, so a lost fruit must show this share of its outline.
_LEAST_SEEN_TO_FIND_AGAIN = 0.5
# A camera further from the fruit takes over when the nearer one has not seen it for this long.
_HANDOVER_SEC = 0.3

OUT_OF_VIEW = "It is out of view, or behind the robot."
REPEATED = "The picture repeats while the camera moves."
ELSEWHERE = "The fruit in view is too far from its place, or has another size."
NEIGHBOUR = "The fruit in view may be its neighbour."
UNCERTAIN = "Its outline alone leaves its position too uncertain."


class Sighting(NamedTuple):
    """A target, and the frame in which depth placed it."""

    target: Target
    targets: list[Target]
    frame_id: str
    transform_camera_to_target: Array | None
    now_sec: float


class Pursuit:
    """One fruit, in the result's frame of its first sighting."""

    def __init__(self, first: Sighting, inspect: Inspect) -> None:
        pose, target = first.transform_camera_to_target, first.target
        self._inspect, self.frame_id = inspect, first.frame_id
        self._appearance = Appearance(target, (np.eye(4) if pose is None else pose)[:3, 1])
        fix = Fix(target.position, target.covariance)
        self._motion = Motion(fix, target.diameter, first.now_sec, is_fixed=pose is not None)
        self._latest: Followed | None = None
        self._distance, self._camera = math.inf, ""
        self._previous: dict[str, tuple[Array, Array]] = {}
        self._neighbours = _neighbours(first)

    def update(
        self, frame: Frame, now_sec: float, sighting: Sighting | None, fault: str, limit: float
    ) -> Followed:
        """`fault` is why the picture cannot be used, or "". `limit` is `max_uncertainty`."""
        motion, pose = self._motion, frame.transform_camera_to_target
        pose = np.eye(4) if pose is None else pose
        distance = math.dist(pose[:3, 3], motion.position)
        is_others = self._camera not in ("", frame.frame_id)
        others = (
            self._latest if is_others and now_sec - motion.seen_at_sec < _HANDOVER_SEC else None
        )
        if others and distance > self._distance:
            return others
        motion.predict(now_sec)
        fix = fault or self._repetition(frame, pose) or self._fix(frame, pose, sighting, limit)
        if isinstance(fix, Fix):
            motion.correct(fix)
            self._distance, self._camera = distance, frame.frame_id
            self._latest = self._followed(frame, MEASURED, "")
        else:
            is_lost = fault or motion.is_stale or motion.covariance.trace() > limit**2
            self._latest = others or self._followed(frame, LOST if is_lost else PREDICTED, fix)
        return self._latest

    def _repetition(self, frame: Frame, pose: Array) -> str:
        """The checks notice this only some frames later, and only in frames with depth."""
        sample = frame.color[::16, ::16].copy()
        before, pose_before = self._previous.get(frame.frame_id, (sample[:0], pose))
        if np.array_equal(sample, before):
            return REPEATED if abs(pose - pose_before).max() > 0.001 else ""
        self._previous[frame.frame_id] = sample, pose
        return ""

    def _fix(self, frame: Frame, pose: Array, sighting: Sighting | None, limit: float) -> Fix | str:
        if sighting is None:
            return self._fix_by_outline(frame, pose, limit)
        target, self._neighbours = sighting.target, _neighbours(sighting)
        look, rotation, distance = self._look(frame, pose, target.position)
        if look and look.depth_share >= _LEAST_DEPTH_SHARE:
            self._appearance.learn(target, look, rotation, distance)
            return Fix(target.position, target.covariance)
        fix = self._fix_by_outline(frame, pose, limit)
        if isinstance(fix, Fix) or fix not in (HIDDEN, UNCERTAIN):
            return fix
        range_error = _SPARSE_DEPTH_SIGMA * target.diameter * rotation[:, 2]
        return Fix(target.position, target.covariance + np.outer(range_error, range_error))

    def _look(self, frame: Frame, pose: Array, at: Array) -> tuple[Look | None, Array, float]:
        """Also gives the facing camera's rotation, and the distance."""
        appearance, distance = self._appearance, math.dist(at, pose[:3, 3])
        rotation = appearance.facing(unit(at - pose[:3, 3]))
        reach, species = appearance.reach(rotation, distance), appearance.target.species
        look = look_at(frame, pose[:3, :3].T @ rotation, reach, species, self._inspect)
        return look, rotation, distance

    def _fix_by_outline(self, frame: Frame, pose: Array, limit: float) -> Fix | str:
        """From colour alone, or why not."""
        appearance, at = self._appearance, self._motion.position
        for _ in range(_MOST_LOOKS):
            look, rotation, distance = self._look(frame, pose, at)
            if look is None:
                return OUT_OF_VIEW
            if (fix := appearance.fit(look, rotation, pose[:3, 3])) is None:
                return appearance.mismatch(look) or HIDDEN
            shift, size = (fix.position - at) @ rotation, appearance.target.diameter
            at = fix.position
            if math.hypot(*shift / (size, size, distance)) < _OFF_CENTRE:
                break
        assert look is not None and fix is not None
        if self._motion.is_stale and look.seen.mean() < _LEAST_SEEN_TO_FIND_AGAIN:
            return appearance.mismatch(look) or HIDDEN
        uncertain = UNCERTAIN if fix.covariance.trace() > limit**2 else ""
        return appearance.mismatch(look) or uncertain or self._doubt(fix, pose[:3, 3]) or fix

    def _doubt(self, fix: Fix, camera_position: Array) -> str:
        """Why this may be another fruit, or "". The neighbours sway with the followed one."""
        own = self._motion.squared_distance(*fix)
        if own > _GATE:
            return ELSEWHERE
        for offset, relative_size in self._neighbours:
            # Where the followed fruit would be, if the outline were the neighbour's.
            implied = camera_position + (fix.position - camera_position) * relative_size - offset
            if self._motion.squared_distance(implied, fix.covariance) < own + _LEAD:
                return NEIGHBOUR
        return ""

    def _followed(self, frame: Frame, state: str, reason: str) -> Followed:
        target, motion = self._appearance.target, self._motion
        followed = Followed(
            target.id, frame.stamp, frame.frame_id, state, reason, target.diameter, target.axis
        )
        if state != LOST:
            followed.position, followed.velocity = motion.position.copy(), motion.velocity.copy()
            followed.covariance = motion.covariance
            if target.cut_point is not None:
                followed.cut_point = target.cut_point - target.position + motion.position
        return followed


def _neighbours(sighting: Sighting) -> list[tuple[Array, float]]:
    """Each one's offset from the target, and its diameter over the target's."""
    place, size = sighting.target.position, sighting.target.diameter
    return [
        (other.position - place, other.diameter / size)
        for other in sighting.targets
        if _NEAREST_NEIGHBOUR < math.dist(other.position, place) / size < _FURTHEST_NEIGHBOUR
    ]

"""Notice at run time that still fruit move with a camera's pose, or that two cameras disagree."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.stages.calibration.adjustment import Adjustment, Gaussian, Likelihood
from fruit_perception.stages.calibration.landmarks import MIN_LANDMARKS, Landmarks, shared_landmarks
from fruit_perception.stages.calibration.model import (
    DELAY,
    LARGE_ERRORS,
    MOUNT,
    PARAMETERS,
    SCALE,
    SMALL_ERRORS,
    in_target_frame,
    jacobian,
)
from fruit_perception.stages.calibration.views import Sightings, travel, velocity_between
from fruit_perception.stages.outputs import Locations, Vetoes

# A frame becomes a view after this travel in metres, and also once a period.
_VIEW_TRAVEL, _VIEW_PERIOD_SEC = 0.06, 1.0
_MOST_VIEWS, _MOST_FRUIT, _MEMORY_SEC = 18, 20, 60.0
# A fit is due when this share of the views is new, or after this time.
_NEW_SHARE, _FIT_PERIOD_SEC = 0.4, 3.0
# Natural logarithms of the odds that raise a finding, and that withdraw it.
_ALARM_LOG_ODDS, _REFUTING_LOG_ODDS = 7.0, 4.0
_MIN_ERROR = 0.006  # metres


def _enlarged(part: slice | int, factor: float) -> Array:
    deviations = SMALL_ERRORS.copy()
    deviations[part] *= factor
    return deviations


# What may be wrong with one camera, as standard deviations of its errors.
_FAULTS = [
    *(_enlarged(MOUNT, factor) for factor in (3, 8, 24)),
    _enlarged(SCALE, 10),
    _enlarged(DELAY, 15),
    _enlarged(slice(0, DELAY + 1), 10),
]


@dataclass(eq=False)
class _Finding:
    errors: Gaussian  # of one camera
    log_odds: float
    warning: str


@dataclass(eq=False)
class _Camera:
    number: int
    landmarks: Landmarks
    pose: Array
    stamp: float
    view_pose: Array
    view_at_sec: float
    finding: _Finding | None = None


class CalibrationCheck:
    """One instance serves all cameras that have a pose in one target frame.

    A finding stays until later views contradict it, since most motions show only some errors.
    """

    def __init__(self) -> None:
        self._cameras: dict[str, _Camera] = {}
        self._views: deque[tuple[float, Sightings]] = deque(maxlen=_MOST_VIEWS)
        self._ids = count()  # for cameras, views and landmarks alike
        self._new_views, self._fitted_at_sec = 0, 0.0

    def check(
        self, frame: Frame, single: Locations, fused: Locations, vetoes: Vetoes,
        warnings: list[str], now_sec: float, tolerance: float,
    ) -> Locations:  # fmt: skip
        """`fused`, with a wider covariance if the calibration is found wrong.

        Args:
            single, fused: The frame's fruit before and after tracking, row for row.
            vetoes: Fruit that have one are no evidence. Those past the tolerance get one.
            warnings: The finding is added to them.
            tolerance: The position error that the gripper forgives, in metres.
        """
        pose = frame.transform_camera_to_target
        if pose is None:
            return fused
        camera = self._cameras.get(frame.frame_id) or self._new_camera(frame, pose, now_sec)
        velocity = partial(velocity_between, camera.pose, pose, frame.stamp - camera.stamp)
        camera.pose, camera.stamp = pose, frame.stamp
        # All cameras take a view as a period begins, so that they see the same wind.
        is_due = now_sec // _VIEW_PERIOD_SEC > camera.view_at_sec // _VIEW_PERIOD_SEC
        if (is_due or travel(camera.view_pose, pose) >= _VIEW_TRAVEL) and "" in vetoes.strategy:
            # Stamps tell best which views saw the same wind. They are 0 if the caller gives none.
            view = Sightings.of_view(
                single, vetoes, camera.number, next(self._ids), frame.stamp or now_sec, pose,
                velocity(),
            )[:_MOST_FRUIT]  # fmt: skip
            view.landmark = camera.landmarks.identify(view, in_target_frame(view))
            camera.view_pose, camera.view_at_sec = pose, now_sec
            self._add(view, now_sec)
        if camera.finding is None:
            return fused
        warnings.append(camera.finding.warning)
        added = _error_moments(camera.finding.errors, fused.position, velocity())
        covariance = fused.covariance + added
        is_off = covariance.trace(axis1=1, axis2=2) > tolerance**2
        # A fruit that is too uncertain anyway gets the adviser's reason.
        is_off &= fused.covariance.trace(axis1=1, axis2=2) <= tolerance**2
        reason = f"It may be off by more than the gripper's {tolerance * 1000:.0f} mm."
        vetoes.add(is_off, "look_again", f"{reason} {camera.finding.warning}")
        return replace(fused, covariance=covariance)

    def _new_camera(self, frame: Frame, pose: Array, now_sec: float) -> _Camera:
        """It takes the place of those that have long shown no fruit, unless they have a finding."""
        self._cameras = {
            name: each
            for name, each in self._cameras.items()
            if each.finding or now_sec - each.view_at_sec <= _MEMORY_SEC
        }
        camera = self._cameras[frame.frame_id] = _Camera(
            next(self._ids), Landmarks(self._ids, _MEMORY_SEC), pose, frame.stamp, pose,
            now_sec - _VIEW_PERIOD_SEC,
        )  # fmt: skip
        return camera

    def _add(self, view: Sightings, now_sec: float) -> None:
        self._views.append((now_sec, view))
        while now_sec - self._views[0][0] > _MEMORY_SEC:
            self._views.popleft()
        self._new_views += 1
        is_due = now_sec - self._fitted_at_sec >= _FIT_PERIOD_SEC
        if is_due or self._new_views >= len(self._views) * _NEW_SHARE:
            self._new_views, self._fitted_at_sec = 0, now_sec
            self._fit()

    def _fit(self) -> None:
        sightings = Sightings.joined(*(view for _, view in self._views))
        if len(self._cameras) > 1:
            sightings.landmark = shared_landmarks(sightings, in_target_frame(sightings))
        sightings = sightings.repeated()
        # A gripped fruit moves with the camera too. Only other fruit in its view can tell that.
        _, view, fruit_count = np.unique(sightings.view, return_inverse=True, return_counts=True)
        sightings = sightings[fruit_count[view] >= MIN_LANDMARKS].repeated()
        if len(np.unique(sightings.landmark)) < MIN_LANDMARKS:
            return
        numbers, sightings.camera = np.unique(sightings.camera, return_inverse=True)
        cameras = {name: each for name, each in self._cameras.items() if each.number in numbers}
        adjustment = Adjustment(sightings, np.zeros((len(cameras), PARAMETERS)))
        prior = Gaussian.about_zero(np.tile(LARGE_ERRORS, len(cameras)))
        adjustment.step(prior)
        if any(each.finding for each in cameras.values()) or _is_suspect(adjustment.posterior):
            _judge(cameras, sightings, adjustment.step(prior))


def _is_suspect(errors: Gaussian) -> bool:
    """A quick test. The log odds of a fault stay under about half of this squared distance."""
    sound = np.diag(np.resize(SMALL_ERRORS, len(errors.mean)) ** 2)
    squared = errors.mean @ np.linalg.solve(errors.covariance + sound, errors.mean)
    return bool(squared > 1.5 * _ALARM_LOG_ODDS)


def _judge(cameras: dict[str, _Camera], sightings: Sightings, likelihood: Likelihood) -> None:
    """Weigh "all is right" against each fault of each camera, and against the findings so far."""
    sound = np.tile(SMALL_ERRORS, (len(cameras), 1))
    standing = Gaussian.about_zero(sound)
    blocks = [slice(each * PARAMETERS, (each + 1) * PARAMETERS) for each in range(len(cameras))]
    for camera, block in zip(cameras.values(), blocks, strict=True):
        if camera.finding:
            standing.mean[block] = camera.finding.errors.mean
            standing.covariance[block, block] = camera.finding.errors.covariance
    is_faulty = np.eye(len(cameras), dtype=bool)[..., None]
    if len(cameras) > 1:
        is_faulty = np.concatenate([is_faulty, is_faulty.any(0, keepdims=True)])
    faults = [np.where(which, fault, sound) for which in is_faulty for fault in _FAULTS]
    priors = [standing, *map(Gaussian.about_zero, [sound, *faults])]
    posteriors, by_weather = zip(*map(likelihood.posterior, priors), strict=True)
    evidence = np.logaddexp.reduce(by_weather, axis=1)
    if_standing, if_sound = evidence[:2]
    if_faulty = np.logaddexp.reduce(evidence[2:]) - np.log(len(faults))
    is_refuted = max(if_sound, if_faulty) - if_standing > _REFUTING_LOG_ODDS
    log_odds = float(if_faulty - if_sound)
    errors = Gaussian.of_mixture(
        evidence[2:],
        np.array([each.mean for each in posteriors[2:]]),
        np.array([each.covariance for each in posteriors[2:]]),
    )
    for number, (name, camera) in enumerate(cameras.items()):
        # While the findings explain the views, a camera that has none stays clear.
        if not is_refuted and (camera.finding is None or log_odds < camera.finding.log_odds):
            continue
        block, seen = blocks[number], sightings[sightings.camera == number]
        own = Gaussian(errors.mean[block], errors.covariance[block, block])
        moments = _error_moments(own, seen.position, seen.velocity)
        error = float(np.sqrt(np.median(moments.trace(axis1=1, axis2=2))))
        camera.finding = None
        if log_odds > _ALARM_LOG_ODDS and error > _MIN_ERROR:
            camera.finding = _Finding(own, log_odds, _warning(name, error, len(cameras) > 1))


def _error_moments(errors: Gaussian, points: Array, velocity: Array) -> Array:
    """The expected outer product (N, 3, 3) of the offset that the errors give to each point."""
    derivatives = jacobian(points, velocity)
    moments = errors.covariance + np.outer(errors.mean, errors.mean)
    return derivatives @ moments @ derivatives.swapaxes(1, 2)


def _warning(camera: str, error: float, has_others: bool) -> str:
    sign = "differ between views or cameras" if has_others else "move with the camera's pose"
    return (
        f"Still fruit {sign}: the calibration of {camera} puts targets about "
        f"{error * 1000:.0f} mm off. Record the arm moving before the plants, and run "
        "`fruit-perception calibrate`."
    )

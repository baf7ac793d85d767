"""From a recording to each camera's correction, with what is known of it and what is not."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fruit_perception.calibration.matching import (
    LIMITS,
    check_agreement,
    chosen_views,
    matched_sightings,
)
from fruit_perception.calibration.recording import Recording
from fruit_perception.core.arrays import Array, length
from fruit_perception.core.errors import InputError, unknown_name
from fruit_perception.stages.calibration.adjustment import (
    Adjustment,
    Gaussian,
    offsets_from_landmarks,
)
from fruit_perception.stages.calibration.model import (
    DELAY,
    FOCAL,
    LARGE_ERRORS,
    MOUNT,
    PARAMETERS,
    SCALE,
    SMALL_ERRORS,
    correction_of,
    in_target_frame,
    jacobian,
    rotated,
)
from fruit_perception.stages.calibration.views import Sightings

# Fruit are matched again after each fit, within these shares of the largest errors.
_DOUBTS = (1.0, 0.5, 0.1)
_STEPS = 3
# An error with a larger standard deviation is undetermined: metres at the fruit, share, seconds.
# The focal length is reported only if it is clearly wrong.
_MAX_MOUNT_DEVIATION = 0.01
_MAX_DEVIATIONS = {SCALE: 0.01, DELAY: 0.015, FOCAL: 0.0}
# An estimate is clearly not zero at this many standard deviations.
_SIGNIFICANT = 3.5
_HELD_VARIANCE = 1e-12


@dataclass(eq=False)
class Measured:
    """A value and its standard deviation. One that is not significant needs no correction."""

    value: float
    deviation: float
    is_significant: bool


@dataclass(eq=False)
class CameraCalibration:
    """One camera's result. Vectors of six are a rotation vector and a shift, along its axes.

    Attributes:
        errors: As the model's, with zero for all that is undetermined or not significant.
        covariance: (6, 6) of the mount. It is wide along the undetermined directions.
        undetermined: (K, 6), orthogonal once the rotations are multiplied by `range`.
        deviation: The root mean square error at the fruit, in metres, without those directions.
        depth_scale, delay_sec, focal_scale: None where the motion does not show them.
        range: The median distance to the fruit, in metres.
        sightings: Those that were fitted.
        before, after: Their offsets (N, 3) from their landmarks, along the camera's axes.
    """

    frame_id: str
    errors: Array
    covariance: Array
    undetermined: Array
    deviation: float
    depth_scale: Measured | None
    delay_sec: Measured | None
    focal_scale: Measured | None
    range: float
    sightings: Sightings
    before: Array
    after: Array

    @property
    def correction(self) -> Array:
        """(4, 4): the true pose is `transform_camera_to_target @ correction`."""
        return correction_of(self.errors)


class _Decision(NamedTuple):
    belief: Gaussian  # of one camera's errors
    undetermined: Array  # (K, 6) unit directions of its mount, in metres at the fruit
    measured: dict[int, Measured | None]
    distance: float


def calibrate(recording: Recording, reference: str = "") -> list[CameraCalibration]:
    """The result of each camera that has landmarks, the `reference` camera's first.

    That is by default the one that moved most. Where its mount is undetermined it is kept, and
    the others are aligned to it. Raises InputError if the recording determines nothing.
    """
    names = list(recording.paths)
    if reference and reference not in names:
        raise unknown_name("camera", reference, names)
    if not recording.views:
        raise InputError("No fruit was located, and still fruit are the landmarks.")
    prior = Gaussian.about_zero(np.tile(LARGE_ERRORS, len(names)))
    errors, views = np.zeros((len(names), PARAMETERS)), chosen_views(recording.views)
    for doubt in _DOUBTS:
        sightings = matched_sightings(recording, views, errors, doubt)
        adjustment = Adjustment(sightings, errors)
        for _ in range(_STEPS):
            adjustment.step(prior)
        errors = adjustment.errors
    check_agreement(sightings, errors, sum(map(len, views)))
    free = adjustment.posterior
    free.covariance += adjustment.spread_among_landmarks(prior)

    # Centimetres, so that the noise of two fixed cameras' poses does not choose between them.
    travels = [round(path.travel, 2) for path in recording.paths.values()]
    order = sorted(set(sightings.camera), key=lambda n: (names[n] != reference, -travels[n], n))
    parts = np.eye(errors.size).reshape(len(names), PARAMETERS, -1)
    held, decisions = [], []
    for number in order:
        distance = float(np.median(length(sightings.position[sightings.camera == number])))
        decision, rows, free = _decided(free, parts[number], distance)
        held.append(rows)
        decisions.append(decision)
    for _ in range(2):
        adjustment.step(_given_zero(prior, np.vstack(held)))
    cameras = [
        _result(names[number], number, decision, sightings, adjustment.errors)
        for number, decision in zip(order, decisions, strict=True)
    ]
    if all(len(camera.undetermined) == 6 for camera in cameras):
        raise InputError(
            "The camera's motion determines no part of its mount. Move it 20 cm or more, and turn "
            "it by 30 degrees or more about two axes, with the same fruit in view and little wind."
            + f" Two cameras must see four of the same fruit. {LIMITS}"
            * (len(names) > 1)
        )
    return cameras


def _levers(distance: float) -> Array:
    """They turn a mount's six errors into metres at the fruit."""
    return np.array([distance] * 3 + [1.0] * 3)


def _decided(free: Gaussian, own: Array, distance: float) -> tuple[_Decision, Array, Gaussian]:
    """What is known of the camera whose errors are `own @ errors`.

    Also gives the rows to hold at zero, and the belief for the cameras that are aligned to it.
    """
    measured = {each: _measured(_part(free, own), each) for each in _MAX_DEVIATIONS}
    # What the motion does not show is taken to be right, and the report says so.
    free = _given_zero(free, own[[each for each in (SCALE, DELAY) if not measured[each]]])
    changed = [each for each in (SCALE, DELAY) if (it := measured[each]) and it.is_significant]
    unchanged = np.delete(own, [*range(6), *changed], 0)
    levers = _levers(distance)
    mount = levers[:, None] * own[MOUNT]
    at_fruit = _part(_given_zero(free, unchanged), mount)
    variances, directions = np.linalg.eigh(at_fruit.covariance)
    is_unclear = (at_fruit.mean @ directions) ** 2 < _SIGNIFICANT**2 * variances
    undetermined = directions.T[(variances > _MAX_MOUNT_DEVIATION**2) & is_unclear]
    decision = _Decision(_part(free, own), undetermined, measured, distance)
    rows = undetermined @ mount
    return decision, np.vstack([rows, unchanged]), _given_zero(free, rows)


def _part(belief: Gaussian, rows: Array) -> Gaussian:
    return Gaussian(rows @ belief.mean, rows @ belief.covariance @ rows.T)


def _measured(belief: Gaussian, index: int) -> Measured | None:
    value, deviation = float(belief.mean[index]), float(belief.covariance[index, index] ** 0.5)
    is_significant = bool(abs(value) > max(_SIGNIFICANT * deviation, SMALL_ERRORS[index]))
    if not is_significant and deviation > _MAX_DEVIATIONS[index]:
        return None
    return Measured(value if index == DELAY else float(np.exp(value)), deviation, is_significant)


def _given_zero(belief: Gaussian, rows: Array) -> Gaussian:
    """The belief if `rows @ errors` is known to be zero."""
    cross = belief.covariance @ rows.T
    gain = cross @ np.linalg.inv(rows @ cross + _HELD_VARIANCE * np.eye(len(rows)))
    return Gaussian(belief.mean - gain @ rows @ belief.mean, belief.covariance - gain @ cross.T)


def _result(
    name: str, number: int, decision: _Decision, sightings: Sightings, errors: Array
) -> CameraCalibration:
    belief, undetermined, measured, distance = decision
    seen, levers = sightings.camera == number, _levers(distance)
    # What was held at zero may not be zero, so the difference from the free fit is an error too.
    offset = (errors[number] - belief.mean)[MOUNT]
    covariance = belief.covariance[MOUNT, MOUNT] + np.outer(offset, offset)
    determined = (np.eye(6) - undetermined.T @ undetermined) * levers / levers[:, None]
    effect = jacobian(sightings.position[seen], np.zeros(6))[..., MOUNT] @ determined
    squared = (effect @ covariance @ effect.swapaxes(1, 2)).trace(axis1=1, axis2=2)
    rotation_target_to_camera = sightings.transform_camera_to_target[:, :3, :3].swapaxes(1, 2)
    before, after = (
        rotated(rotation_target_to_camera, offsets_from_landmarks(sightings.landmark, points))[seen]
        for points in (in_target_frame(sightings), in_target_frame(sightings, errors))
    )
    return CameraCalibration(
        frame_id=name,
        errors=errors[number].round(9) + 0.0,
        covariance=covariance,
        undetermined=undetermined / levers,
        deviation=float(np.sqrt(np.median(squared))),
        depth_scale=measured[SCALE],
        delay_sec=measured[DELAY],
        focal_scale=measured[FOCAL],
        range=distance,
        sightings=sightings[seen],
        before=before,
        after=after,
    )

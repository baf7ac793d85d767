"""Bundle adjustment: the errors of the cameras that best keep each landmark in one place.

The unknowns are the landmarks, a small rigid motion of each view's fruit, and the errors. The
motions stand for wind and for noise in the poses. Both they and the landmarks are marginalised.
"""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, dot
from fruit_perception.stages.calibration.model import (
    PARAMETERS,
    SHIFT,
    TURN,
    in_target_frame,
    jacobian,
    rotated,
    turn_jacobian,
)
from fruit_perception.stages.calibration.views import Sightings

# The kinds of weather that are weighed against each other. Columns are standard deviations: of
# the sway in metres, of the turn that comes with a metre of sway, and of a pose's own noise.
_WEATHERS = np.array([
    [0.001, 0.5, 0.0003], [0.001, 0.5, 0.0015], [0.001, 0.5, 0.005],
    [0.003, 0.3, 0.0003], [0.003, 1.5, 0.0003], [0.003, 1.5, 0.0015],
    [0.008, 0.3, 0.0003], [0.008, 1.0, 0.0005], [0.02, 0.3, 0.0003], [0.02, 1.0, 0.001],
])  # fmt: skip
# Fruit swing, and gusts bend the branches for longer. These are the times over which each changes.
_SWING_SEC, _GUST_SEC, _GUST_SHARE = 0.25, 1.5, 0.3
_POSE_TURN_NOISE = 1.0  # radians for a metre of a pose's noise
_STUDENT_DEGREES = 4.0
_MEDIAN_CHI_SQUARED = 2.366  # in three dimensions
_MIN_NOISE_FACTOR = 0.5


@dataclass(eq=False)
class Gaussian:
    """A belief about the errors of all cameras, which stand in one vector."""

    mean: Array
    covariance: Array

    @classmethod
    def about_zero(cls, deviations: Array) -> "Gaussian":
        """Independent errors with these standard deviations (cameras, PARAMETERS)."""
        return cls(np.zeros(deviations.size), np.diag(deviations.ravel() ** 2))

    @classmethod
    def of_mixture(cls, log_weights: Array, means: Array, covariances: Array) -> "Gaussian":
        """With the mean and covariance of K Gaussians together."""
        weights = np.exp(log_weights - np.logaddexp.reduce(log_weights))
        offsets = means - (mean := weights @ means)
        return cls(mean, np.tensordot(weights, covariances, 1) + weights * offsets.T @ offsets)


@dataclass(eq=False)
class Likelihood:
    """For each weather, log p(sightings | errors) = log_scale - z' quadratic z / 2.

    z is the errors, followed by 1.
    """

    quadratic: Array  # (K, P + 1, P + 1)
    log_scale: Array  # (K,)

    def posterior(self, prior: Gaussian) -> tuple[Gaussian, Array]:
        """The belief after the sightings, and the logarithm of their evidence in each weather."""
        quadratic, precision = _moved(self.quadratic, prior.mean), np.linalg.inv(prior.covariance)
        information, gradient = quadratic[:, :-1, :-1] + precision, quadratic[:, :-1, -1]
        covariances = np.linalg.inv(information)
        steps = -rotated(covariances, gradient)
        narrowing = np.linalg.slogdet(information)[1] - np.linalg.slogdet(precision)[1]
        evidence = self.log_scale - (quadratic[:, -1, -1] + dot(gradient, steps) + narrowing) / 2
        return Gaussian.of_mixture(evidence, prior.mean + steps, covariances), evidence


class Adjustment:
    """Iteratively reweighted Gauss-Newton steps. Rows of one view must follow each other.

    Attributes:
        errors: (cameras, PARAMETERS), the present estimate.
        posterior: The belief after the last step.
    """

    def __init__(self, sightings: Sightings, errors: Array) -> None:
        self.errors, self._noise_factor, self._sightings = errors, 1.0, sightings
        _, self._landmark, count = np.unique(
            sightings.landmark, return_inverse=True, return_counts=True
        )
        self._leverage = (1 / count)[self._landmark]
        is_first = np.diff(sightings.view, prepend=-1) != 0
        self._starts, self._view = np.flatnonzero(is_first), is_first.cumsum() - 1
        self._rotation = sightings.transform_camera_to_target[:, :3, :3]
        self._precision = np.linalg.inv(
            self._rotation @ sightings.covariance @ self._rotation.swapaxes(1, 2)
        )
        self._weights = np.ones(len(sightings))
        # The normal equations have the views' motions, then the errors, then the residual.
        self._motions = 6 * len(self._starts)
        self._size = self._motions + errors.size + 1
        first_error = self._motions + PARAMETERS * sightings.camera[self._starts, None]
        self._columns = np.hstack([
            np.arange(self._motions).reshape(-1, 6),
            first_error + np.arange(PARAMETERS),
            np.full_like(first_error, self._size - 1),
        ])  # fmt: skip
        self._motion_precision, self._log_normaliser = _wind(sightings.time_sec[self._starts])

    def step(self, prior: Gaussian) -> Likelihood:
        """Move `errors` to the posterior's mean, and weigh the sightings anew."""
        motions, before = self._motions, self.errors.ravel()
        precision = self._precision * (self._weights / self._noise_factor)[:, None, None]
        design = self._design(precision)
        normal = np.repeat(self._normal(design, precision)[None], len(_WEATHERS), 0)
        for axis in range(6):
            normal[:, axis:motions:6, axis:motions:6] += self._motion_precision[:, axis // 3]
        # The last block of a Cholesky factor gives the Schur complement. It needs a full rank.
        padding = np.eye(len(before) + 1)
        normal[:, motions:, motions:] += padding
        factor = np.linalg.cholesky(normal)
        tail = factor[:, motions:, motions:]
        likelihood = Likelihood(
            _moved(tail @ tail.swapaxes(1, 2) - padding, -before),
            self._log_normaliser - np.log(factor.diagonal(0, 1, 2)[:, :motions]).sum(1),
        )
        self.posterior, evidence = likelihood.posterior(prior)
        self.errors = self.posterior.mean.reshape(self.errors.shape)

        self._best = normal[evidence.argmax()]
        change = np.append(self.posterior.mean - before, 1)
        motion = np.linalg.solve(
            self._best[:motions, :motions], -self._best[:motions, motions:] @ change
        )
        residual = rotated(design, np.append(motion, change)[self._columns[self._view]])
        residual -= self._landmark_means(residual, precision)
        self._gradients = rotated(design.swapaxes(1, 2), rotated(precision, residual))
        squared = dot(residual, rotated(self._precision, residual)) / (1 - self._leverage)
        self._noise_factor = max(float(np.median(squared)) / _MEDIAN_CHI_SQUARED, _MIN_NOISE_FACTOR)
        self._weights = (_STUDENT_DEGREES + 3) / (_STUDENT_DEGREES + squared / self._noise_factor)
        self._weights = np.minimum(self._weights, 1)
        return likelihood

    def spread_among_landmarks(self, prior: Gaussian) -> Array:
        """The cluster-robust covariance of the errors after the last step, a fruit a cluster.

        A fruit's error repeats in similar views. This shows it; the posterior alone does not.
        """
        information, count = self._best[:-1, :-1].copy(), self.errors.size
        information[-count:, -count:] += np.linalg.inv(prior.covariance) - np.eye(count)
        gradients = self._by_landmark(self._gradients[:, None])[:, 0, :-1]
        influence = np.linalg.solve(information, gradients.T)[-count:]
        return influence @ influence.T * len(gradients) / max(len(gradients) - 1, 1)

    def _design(self, precision: Array) -> Array:
        """(N, 3, 17): the derivatives of each sighting in the target frame, then its residual."""
        sightings = self._sightings
        points = in_target_frame(sightings, self.errors)
        # Derivatives at the measured points would take their noise for motion.
        landmarks = self._landmark_means(points, precision)
        centres = np.add.reduceat(landmarks, self._starts) / np.bincount(self._view)[:, None]
        origin = sightings.transform_camera_to_target[:, :3, 3]
        local = rotated(self._rotation.swapaxes(1, 2), landmarks - origin)
        own = self.errors[sightings.camera]
        derivatives = jacobian(local - own[:, SHIFT], sightings.velocity)
        # The rotation vector changes by addition, which is a turn only near zero.
        derivatives[..., TURN] -= derivatives[..., TURN] @ turn_jacobian(own[:, TURN]) / 2
        design = np.empty((len(points), 3, 6 + PARAMETERS + 1))
        design[..., TURN] = turn_jacobian(landmarks - centres[self._view])
        design[..., SHIFT] = np.eye(3)
        design[..., 6:-1], design[..., -1] = self._rotation @ derivatives, points - landmarks
        return design

    def _normal(self, design: Array, precision: Array) -> Array:
        """The normal equations, with the landmarks eliminated."""
        size, columns, weighted = self._size, self._columns, precision @ design
        blocks = np.add.reduceat(design.swapaxes(1, 2) @ weighted, self._starts)
        cells = columns[:, :, None] * size + columns[:, None]
        normal = np.bincount(cells.ravel(), blocks.ravel(), size**2).reshape(size, size)
        whitening = np.linalg.inv(np.linalg.cholesky(_sums(self._landmark, precision)))
        coupling = (whitening @ self._by_landmark(weighted)).reshape(-1, size)
        return normal - coupling.T @ coupling

    def _by_landmark(self, values: Array) -> Array:
        """Rows (N, R, 17) summed for each landmark, in the columns of the normal equations."""
        count, size = values.shape[1], self._size
        rows = self._landmark[:, None] * count + np.arange(count)
        cells = rows[..., None] * size + self._columns[self._view, None]
        total = np.bincount(cells.ravel(), values.ravel(), (rows.max() + 1) * size)
        return total.reshape(-1, count, size)

    def _landmark_means(self, points: Array, precision: Array) -> Array:
        total = _sums(self._landmark, precision @ points[..., None])
        return np.linalg.solve(_sums(self._landmark, precision), total)[self._landmark, :, 0]


def _sums(group: Array, values: Array) -> Array:
    """The sum of the rows of `values` for each `group` (N,), which counts from 0."""
    width = values[0].size
    cells = group[:, None] * width + np.arange(width)
    return np.bincount(cells.ravel(), values.ravel()).reshape(-1, *values.shape[1:])


def offsets_from_landmarks(landmark: Array, points: Array) -> Array:
    """How far each point (N, 3) lies from the mean of those with its `landmark`."""
    _, index, count = np.unique(landmark, return_inverse=True, return_counts=True)
    return points - (_sums(index, points) / count[:, None])[index]


def _wind(time_sec: Array) -> tuple[Array, Array]:
    """The prior of the views' motions, a Gaussian process in time, for each weather.

    Gives the precision (K, 2, V, V) of one axis of turn and of shift, and the log normaliser (K,).
    """
    lag = (time_sec[:, None] - time_sec) ** 2 / 2
    kernel = (1 - _GUST_SHARE) * np.exp(-lag / _SWING_SEC**2)
    values, vectors = np.linalg.eigh(kernel + _GUST_SHARE * np.exp(-lag / _GUST_SEC**2))
    sway, bending, noise = _WEATHERS.T
    smooth = np.stack([sway * bending, sway], 1)[..., None] ** 2
    variances = smooth * values + np.outer(noise, (_POSE_TURN_NOISE, 1))[..., None] ** 2
    return vectors / variances[:, :, None] @ vectors.T, -1.5 * np.log(variances).sum((1, 2))


def _moved(quadratic: Array, origin: Array) -> Array:
    """The same quadratic forms, of the offset from a new origin."""
    change = np.eye(len(origin) + 1)
    change[:-1, -1] = origin
    return change.T @ quadratic @ change

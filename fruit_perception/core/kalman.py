"""The Kalman update of a position and a velocity by a measured position."""

import numpy as np

from fruit_perception.core.arrays import Array

POSITION, VELOCITY = slice(0, 3), slice(3, 6)


def corrected(
    state: Array, covariance: Array, position: Array, noise: Array
) -> tuple[Array, Array]:
    """States (..., 6) and covariances, after positions (..., 3) with covariances `noise`."""
    innovation = position - state[..., POSITION]
    gain = covariance[..., POSITION] @ np.linalg.inv(covariance[..., POSITION, POSITION] + noise)
    covariance = covariance - gain @ covariance[..., POSITION, :]
    state = state + (gain @ innovation[..., None])[..., 0]
    return state, (covariance + covariance.swapaxes(-1, -2)) / 2

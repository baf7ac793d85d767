"""Each fruit's position over time: a bank of Kalman filters, for slow to fast motion.

The filter with the smallest recent innovations weighs most, so a still fruit is averaged over many
views and a moving one is followed without lag. Units are metres and seconds, in the fixed frame.
"""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.kalman import POSITION, VELOCITY, corrected

# The variance of each filter's velocity: for still fruit, and for light and strong wind.
VELOCITY_VARIANCES = np.array([0.001, 0.015, 0.12])[:, None, None] ** 2
# A swinging fruit turns round, so its velocity decays with this time constant,
VELOCITY_DECAY_SEC = 0.3
# and it moves no further after this long unseen.
MAX_PREDICTION_SEC = 0.5
# Each view keeps this share of the loss before it.
LOSS_FORGETTING_FACTOR = 0.9
# A filter's weight falls with this power of its loss.
WEIGHT_EXPONENT = 3.0


@dataclass(eq=False)
class Filters(Rows):
    """F filters for each of N fruit."""

    state: Array  # (N, F, 6) position and velocity
    covariance: Array  # (N, F, 6, 6)
    loss: Array  # (N, F) a robust sum of the recent squared innovations

    @classmethod
    def at(cls, position: Array) -> "Filters":
        """Filters so unsure of these positions (N, 3) that the first view decides."""
        shape = len(position), len(VELOCITY_VARIANCES)
        filters = cls(np.zeros((*shape, 6)), np.zeros((*shape, 6, 6)), np.zeros(shape))
        filters.state[:, :, POSITION] = position[:, None]
        filters.covariance[..., POSITION, POSITION] = np.eye(3)
        filters.covariance[..., VELOCITY, VELOCITY] = VELOCITY_VARIANCES * np.eye(3)
        return filters


def predict(filters: Filters, elapsed_sec: Array) -> Filters:
    """The exact discrete step (N,) of a velocity that is an Ornstein-Uhlenbeck process."""
    tau = VELOCITY_DECAY_SEC
    steps = np.minimum(elapsed_sec, MAX_PREDICTION_SEC) / tau
    kept = np.exp(-steps)
    lost = 1 - kept
    transition = _for_each_axis([[np.ones_like(kept), tau * lost], [np.zeros_like(kept), kept]])
    process_noise = VELOCITY_VARIANCES * _for_each_axis([
        [tau**2 * (2 * (steps - lost) - lost**2), tau * lost**2],
        [tau * lost**2, 1 - kept**2],
    ])  # fmt: skip
    covariance = transition @ filters.covariance @ transition.swapaxes(2, 3) + process_noise
    return Filters((transition @ filters.state[..., None])[..., 0], covariance, filters.loss)


def _for_each_axis(matrix: list[list[Array]]) -> Array:
    """One axis's 2x2 matrix of (N,) entries, as (N, 1, 6, 6) for all three axes."""
    return np.einsum("ijn,ab->niajb", matrix, np.eye(3)).reshape(-1, 1, 6, 6)


def correct(filters: Filters, position: Array, noise: Array) -> Filters:
    """The Kalman update by measured positions (N, 3) with covariances `noise` (N, 3, 3)."""
    innovation = position[:, None] - filters.state[..., POSITION]
    normalised = (innovation**2).sum(2) / noise.trace(axis1=1, axis2=2)[:, None]
    return Filters(
        *corrected(filters.state, filters.covariance, position[:, None], noise[:, None]),
        loss=LOSS_FORGETTING_FACTOR * filters.loss + np.log1p(normalised),
    )


def combine(filters: Filters) -> tuple[Array, Array]:
    """Each fruit's position (N, 3) and its covariance, as weighted means over its filters."""
    # Wind moves a whole branch, so the other fruit's loss counts too.
    loss = filters.loss + filters.loss.sum(0) / len(filters) + 1e-9
    weights = (loss.min(1, keepdims=True) / loss) ** WEIGHT_EXPONENT
    weights = (weights / weights.sum(1, keepdims=True))[:, :, None, None]
    position = (weights[..., 0] * filters.state[..., POSITION]).sum(1)
    return position, (weights * filters.covariance[..., POSITION, POSITION]).sum(1)

"""Each fruit's position over time: Kalman filters for still, swaying and tossed fruit at once.

The filter that has predicted the last views best gets the most say, so a still fruit is averaged
over many views and a moving one is not trailed.
"""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows

# The standard deviation of each filter's velocity, in metres a second.
SPEEDS = np.array([0.001, 0.015, 0.12])
# A swinging fruit turns round, so its velocity is forgotten in this time,
TURN_TIME = 0.3
# and it strays no further after this long unseen.
STRAY_TIME = 0.5
# Each view keeps this share of the prediction errors before it.
LOSS_KEPT = 0.9
# A filter's say falls with this power of its errors.
DECISIVENESS = 3.0

_POSITION = np.diag([1.0, 1, 1, 0, 0, 0])
_VELOCITY = np.eye(6) - _POSITION
_DRIFT = np.eye(6, k=3)
_TRANSITION_TERMS = np.stack([_POSITION, _DRIFT, _VELOCITY]).reshape(3, 36)
_NOISE_TERMS = np.stack([_POSITION, _DRIFT + _DRIFT.T, _VELOCITY]).reshape(3, 36)
_SQUARED_SPEEDS = SPEEDS[:, None, None] ** 2


@dataclass(eq=False)
class Motions(Rows):
    state: Array  # (N, F, 6, 1) position and velocity
    covariance: Array  # (N, F, 6, 6)
    loss: Array  # (N, F) recent squared prediction errors


def start_motions(position: Array) -> Motions:
    """Filters so unsure of these positions that the first view decides."""
    shape = (len(position), len(SPEEDS))
    motions = Motions(np.zeros((*shape, 6, 1)), np.zeros((*shape, 6, 6)), np.zeros(shape))
    motions.state[:, :, :3, 0] = position[:, None]
    motions.covariance += _SQUARED_SPEEDS * _VELOCITY + _POSITION
    return motions


def follow(before: Motions, elapsed: Array, position: Array, covariance: Array) -> Motions:
    """The filters after one more view, `elapsed` seconds after their last."""
    steps = np.minimum(elapsed, STRAY_TIME) / TURN_TIME
    kept = np.exp(-steps)
    lost = 1 - kept
    # The exact discrete form of a velocity that is an Ornstein-Uhlenbeck process.
    transition = np.array([kept + lost, TURN_TIME * lost, kept]).T @ _TRANSITION_TERMS
    noise = [
        TURN_TIME**2 * (2 * (steps - lost) - lost * lost),
        TURN_TIME * lost * lost,
        1 - kept**2,
    ]
    process = (np.array(noise).T @ _NOISE_TERMS).reshape(-1, 1, 6, 6) * _SQUARED_SPEEDS
    transition = transition.reshape(-1, 1, 6, 6)
    state = transition @ before.state
    spread = transition @ before.covariance @ transition.swapaxes(2, 3) + process

    surprise = position[:, None, :, None] - state[:, :, :3]
    gain = spread[..., :3] @ np.linalg.inv(spread[..., :3, :3] + covariance[:, None])
    spread -= gain @ spread[:, :, :3]
    loss = (surprise * surprise).sum((2, 3)) / covariance.trace(axis1=1, axis2=2)[:, None]
    return Motions(
        state + gain @ surprise,
        (spread + spread.swapaxes(2, 3)) / 2,
        LOSS_KEPT * before.loss + np.log1p(loss),
    )


def blend(motions: Motions) -> tuple[Array, Array]:
    """Each fruit's position and its covariance."""
    # Wind moves a whole branch, so what the neighbours did counts too.
    loss = motions.loss + motions.loss.sum(0) / len(motions) + 1e-9
    weights = (loss.min(1, keepdims=True) / loss) ** DECISIVENESS
    weights = (weights / weights.sum(1, keepdims=True))[:, :, None, None]
    position = (weights * motions.state[:, :, :3]).sum(1)
    return position[..., 0], (weights * motions.covariance[..., :3, :3]).sum(1)

"""The followed fruit as a FollowedFruit message, and back."""

from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.followed import LOST, Followed
from fruit_perception.io.messages.targets import Classes, fill_xyz


def followed_message(followed: Followed, header: Any, classes: Classes) -> Any:
    """What a lost fruit lacks is NaN, so that it cannot pass for the origin."""
    covariance = np.full((3, 3), np.nan) if followed.covariance is None else followed.covariance
    message = classes("fruit_perception/FollowedFruit")(
        header=header,
        id=int(followed.id),
        camera=followed.camera,
        state=followed.state,
        reason=followed.reason,
        covariance=covariance.ravel(),
        diameter=float(followed.diameter),
        has_cut_point=followed.cut_point is not None,
    )
    for name in ("position", "velocity", "axis", "cut_point"):
        vector = getattr(followed, name)
        fill_xyz(getattr(message, name), np.full(3, np.nan) if vector is None else vector)
    return message


def followed_from_message(message: Any) -> Followed:
    """In the frame of the message's header."""
    stamp = message.header.stamp.sec + message.header.stamp.nanosec / 1e9
    followed = Followed(
        message.id, stamp, message.camera, message.state, message.reason, message.diameter,
        _vector(message.axis),
    )  # fmt: skip
    if message.state != LOST:
        followed.position, followed.velocity = _vector(message.position), _vector(message.velocity)
        followed.covariance = np.reshape(message.covariance, (3, 3))
        followed.cut_point = _vector(message.cut_point) if message.has_cut_point else None
    return followed


def _vector(message: Any) -> Array:
    return np.array([message.x, message.y, message.z])

"""Aim by the followed fruit, which a camera measures also where it has no depth."""

from collections.abc import Sequence

import numpy as np

from fruit_perception.core.followed import Followed
from fruit_perception.core.target import Target
from fruit_perception.harvest.poses import transformed, translation

SWAY_TIME = 1.0
"""Seconds. A planned motion is too slow to match the sway, so it aims at the mean over so long."""


def followed_target(
    old: Target, measurements: Sequence[Followed], least_span: float, tolerance: float
) -> Target | None:
    """`old` and its hint, moved to the mean of the last measurements, which are in order.

    Those that are uncertain by more than `tolerance` metres are left out. None if the others span
    less than `least_span` seconds.
    """
    last = [
        each
        for each in measurements
        if each.stamp >= measurements[-1].stamp - SWAY_TIME and _is_sure(each, tolerance)
    ]
    if not last or last[-1].stamp - last[0].stamp < least_span:
        return None
    position = np.array([each.position for each in last]).mean(0)
    return transformed(old, translation(position - old.position))


def _is_sure(followed: Followed, tolerance: float) -> bool:
    assert followed.position is not None and followed.covariance is not None
    return bool(
        np.isfinite(followed.position).all() and followed.covariance.trace() <= tolerance**2
    )

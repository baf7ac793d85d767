"""Give each line of picks.jsonl to its fruit. Its id may be another run's, so its place decides."""

from collections.abc import Iterable, Sequence

import numpy as np

from fruit_perception.core.matching import gate_distance
from fruit_perception.io.pick_log import PickRecord
from fruit_perception.records.fruit import FruitRecord
from fruit_perception.records.grid import Grid
from fruit_perception.stages.track.tracker import SWAY_DIAMETERS


def attempts_by_fruit(
    records: Iterable[FruitRecord], picks: Sequence[PickRecord]
) -> dict[FruitRecord, list[PickRecord]]:
    """Each fruit's attempts, in the order of `picks`. One at no fruit's place is left out."""
    grid = Grid()
    for record in records if picks else ():
        grid.add(record)
    attempts: dict[FruitRecord, list[PickRecord]] = {}
    for pick in picks:
        place = np.array(pick.position, float)
        candidates = [
            each
            for each in grid.near(place[None])
            if each.frame_id == pick.frame_id
            and each.first_stamp <= pick.stamp + pick.duration_sec
            and not any(earlier.detached for earlier in attempts.get(each, ()))
        ]
        if not candidates:
            continue
        # The robot's pose may have drifted since a fruit was first seen.
        places = np.array([[each.position, each.position + each.drift] for each in candidates])
        distance = gate_distance(place, places, pick.diameter, SWAY_DIAMETERS).min(1)
        if distance.min() < 1:
            attempts.setdefault(candidates[distance.argmin()], []).append(pick)
    return attempts

"""What the search found for one fruit. With tracking, it is kept from frame to frame."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.advise.sweep import CORE, WALL
from fruit_perception.stages.advise.trial import Judge, Trials
from fruit_perception.stages.space import LEAFY

SEEN_FOR_SEC = 30.0


@dataclass(eq=False)
class Route:
    """Vectors are in the map's frame, lengths in metres."""

    ways: Array  # (K, 3) the free approaches, best first. If there is none, the best of the others.
    down: Array  # the tool's y axis on the first. It is swung along to the others.
    obstacle: int  # what blocks the first, or NOTHING
    degrees: float  # between the first and the line of sight
    clearance: float
    unseen: float  # the share of its swept volume
    is_leafy: bool
    seen_at_sec: float  # when it was that share
    anchor: Array  # where the fruit was when they were tried
    tried_at_sec: float
    checked_in: int  # the map's revision when its newest views were last asked
    # The rest is renewed only by a whole search.
    searched_at_sec: float
    searched_from: Array  # the camera's position
    straight_obstacle: int  # what blocks the line of sight, or NOTHING
    is_touching: bool  # another fruit
    look: Array  # the direction of the best next view
    struck: int | None = None  # the id of a located fruit that blocks the first
    blockers: tuple[int, ...] = ()  # the ids of the fruit whose picking would free the first

    def unseen_lately(self, now_sec: float) -> float:
        """`unseen`, or 1 if the views that gave it are long past."""
        return self.unseen if now_sec - self.seen_at_sec < SEEN_FOR_SEC else 1.0

    def renewed(self, ways: Array, details: dict[str, Any]) -> "Route":
        """After a new trial of the same first approach."""
        route = replace(self, ways=ways, **details)
        if route.unseen != self.unseen:
            route.seen_at_sec = route.tried_at_sec
        return route


def trial_details(judge: Judge, rows: Array, trials: Trials) -> list[dict[str, Any]]:
    """The fields of each fruit's route that the trial of its first approach gives."""
    columns = {
        "down": trials.down @ judge.space.transform_camera_to_map[:3, :3].T,
        "obstacle": trials.obstacle.tolist(),
        "degrees": np.degrees(judge.tilt(rows, trials.approach)).tolist(),
        "clearance": trials.clearance.tolist(),
        "unseen": trials.unseen.tolist(),
        "is_leafy": trials.shares[:, [CORE, WALL], LEAFY].any(1).tolist(),
        "anchor": transform_points(judge.space.transform_camera_to_map, judge.grips.anchor[rows]),
        "tried_at_sec": [judge.space.now_sec] * len(rows),
        "checked_in": [judge.space.revision] * len(rows),
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

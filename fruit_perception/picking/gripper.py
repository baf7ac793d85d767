"""The gripper as the adviser sees it: a tip and a body, two cylinders on the approach axis."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from fruit_perception.arrays import Array, Rows
from fruit_perception.declaration import Group, setting
from fruit_perception.errors import InputError
from fruit_perception.profiles import load_profile
from fruit_perception.stages import Locations

PLAY = 0.004  # metres that the opening leaves on each side of the fruit
_SIZE: dict[str, Any] = {"unit": "m", "limits": (0.001, 0.5)}


@dataclass(eq=False)
class Grips(Rows):
    """How the gripper meets each fruit, whatever the approach."""

    anchor: Array  # (N, 3) the point that every approach aims at
    setback: Array  # (N,) how far short of the anchor the tool centre point stops
    tip_radius: Array  # (N,)
    opening: Array  # (N,)
    held_radius: Array  # (N,) a surface this near the anchor is what the gripper came for


@dataclass(frozen=True)
class Gripper(Group):
    """Lengths are measured back from the tool centre point."""

    kind: str = setting(
        "suction", "Where the tool centre point goes: the skin, the centre or the stem.",
        choices=("suction", "fingers", "cutter"),
    )  # fmt: skip
    opening: float = setting(
        0.13, "The widest gap of fingers or blades; the widest load of a cup.", **_SIZE
    )
    radius: float = setting(
        0.02, "The radius of the cup or the open blades; the thickness of a finger.", **_SIZE
    )
    overhang: float = setting(
        0.003, "How far the tip goes past the tool centre point.", unit="m", limits=(0, 0.1)
    )
    tip_length: float = setting(0.1, "Where the tip ends and the body starts.", **_SIZE)
    body_radius: float = setting(0.03, "The radius of the body.", **_SIZE)
    length: float = setting(0.15, "Where the body ends. The rest is the planner's.", **_SIZE)
    standoff: float = setting(0.1, "From the pre-grasp pose to the grasp.", **_SIZE)
    approach_cone: float = setting(
        0.9, "The largest angle between an approach and the line of sight.",
        unit="rad", limits=(0, 1.4),
    )  # fmt: skip
    tolerance: float = setting(0.015, "The position error that the gripper forgives.", **_SIZE)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tip_length > self.length:
            raise InputError("tip_length must not be above length.")

    def grips(self, locations: Locations, cut_offset: Array) -> Grips:
        radius = locations.diameter / 2
        none = np.zeros(len(radius))
        if self.kind == "cutter":
            above = locations.axis * (locations.length / 2 + cut_offset)[:, None]
            stem = np.where(
                np.isnan(locations.cut_point), locations.position + above, locations.cut_point
            )
            return Grips(stem, none, none + self.radius, none + self.opening, none + self.overhang)
        opening = np.minimum(2 * (radius + PLAY), self.opening)
        held = np.maximum(radius, (radius + locations.length / 2) / 2)
        if self.kind == "fingers":
            return Grips(locations.position, none, opening / 2 + self.radius, opening, held)
        return Grips(locations.position, radius, none + self.radius, opening, held)


def load_gripper(name: str) -> Gripper:
    return load_profile(Gripper(), "gripper", name)

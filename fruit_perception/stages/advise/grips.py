"""How a gripper meets each fruit."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.settings.crops import Crop
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.outputs import Locations

PLAY = 0.004  # metres that the opening leaves on each side of the fruit


@dataclass(eq=False)
class Grips(Rows):
    """How the gripper meets each fruit, whatever the approach."""

    anchor: Array  # (N, 3) the point that every approach aims at
    setback: Array  # (N,) how far short of the anchor the tool centre point stops
    tip_radius: Array  # (N,)
    opening: Array  # (N,)
    held_radius: Array  # (N,) a surface this near the anchor is what the gripper came for


def detachment(crop: Crop, gripper: Gripper) -> str:
    """How this gripper takes this crop off: one of DETACHMENTS, or "skip" if it cannot."""
    if gripper.kind == "cutter":
        return "cut_stem"
    return crop.detach_uncut if crop.detach == "cut_stem" else crop.detach


def grips_of(gripper: Gripper, locations: Locations, cut_offset: Array) -> Grips:
    """`cut_offset` (N,) is how far above each fruit its stem is cut, in metres."""
    radius = locations.diameter / 2
    none = np.zeros(len(radius))
    if gripper.kind == "cutter":
        above = locations.axis * (locations.length / 2 + cut_offset)[:, None]
        stem = np.where(
            np.isnan(locations.cut_point), locations.position + above, locations.cut_point
        )
        return Grips(
            stem, none, none + gripper.radius, none + gripper.opening, none + gripper.overhang
        )
    opening = np.minimum(2 * (radius + PLAY), gripper.opening)
    held = np.maximum(radius, (radius + locations.length / 2) / 2)
    if gripper.kind == "fingers":
        return Grips(locations.position, none, opening / 2 + gripper.radius, opening, held)
    return Grips(locations.position, radius, none + gripper.radius, opening, held)

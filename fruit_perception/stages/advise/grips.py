"""How a gripper meets each fruit."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows, unit
from fruit_perception.settings.crops import Crop
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.outputs import Locations

PLAY = 0.004  # metres that the opening leaves on each side of the fruit
STEM_RADIUS = 0.008  # metres round a fruit's axis in which a hard thing is taken for its stem
STEM_LENGTH = 0.015  # past the fruit, or past the cut


@dataclass(eq=False)
class Grips(Rows):
    """How the gripper meets each fruit, whatever the approach."""

    anchor: Array  # (N, 3) the point that every approach aims at
    sight: Array  # (N, 3) the unit vector from the camera to it
    setback: Array  # (N,) how far short of the anchor the tool centre point stops
    tip_radius: Array  # (N,)
    opening: Array  # (N,)
    fruit: Locations
    slack: Array  # (N,) how far off its true place the fruit's skin may be measured
    # The fruit's own stem, which the gripper may touch.
    stem_start: Array  # (N, 3)
    stem_axis: Array  # (N, 3)
    stem_end: Array  # (N,) metres along it

    def table(self) -> Array:
        """(N, 24) for compiled code: the anchor, setback and tip's radius; the fruit's centre,
        axis, radius and half length; the slack; the stem's end, start and axis; and the sight."""
        fruit = self.fruit
        return np.column_stack([
            self.anchor, self.setback, self.tip_radius, fruit.position, fruit.axis,
            fruit.diameter / 2, fruit.length / 2, self.slack, self.stem_end, self.stem_start,
            self.stem_axis, self.sight,
        ])  # fmt: skip


def detachment(crop: Crop, gripper: Gripper) -> str:
    """How this gripper takes this crop off: one of DETACHMENTS, or "skip" if it cannot."""
    if gripper.kind == "cutter":
        return "cut_stem"
    return crop.detach_uncut if crop.detach == "cut_stem" else crop.detach


def grips_of(gripper: Gripper, locations: Locations, cut_offset: Array) -> Grips:
    """`cut_offset` (N,) is how far above each fruit its stem is cut, in metres."""
    radius, none = locations.diameter / 2, np.zeros(len(locations))
    anchor, setback, tip_radius = locations.position, none, none + gripper.radius
    opening = np.minimum(2 * (radius + PLAY), gripper.opening)
    if gripper.kind == "cutter":
        above = anchor + locations.axis * (locations.length / 2 + cut_offset)[:, None]
        anchor = np.where(np.isnan(locations.cut_point), above, locations.cut_point)
        opening = none + gripper.opening
    elif gripper.kind == "fingers":
        tip_radius = tip_radius + opening / 2
    else:
        setback = radius
    # Depth noise grows with the square of the range.
    slack = 0.004 * (1 + locations.position[:, 2] ** 2)
    return Grips(
        anchor, unit(anchor), setback, tip_radius, opening, locations, slack, locations.position,
        locations.axis, locations.length / 2 + STEM_LENGTH,
    )  # fmt: skip


def finger_length(gripper: Gripper) -> float:
    """Metres back from the tool centre point for which fingers count singly.

    Their rear halves are before the fruit, which would take along what lies between them.
    """
    return gripper.tip_length / 2 if gripper.has_fingers else -gripper.overhang

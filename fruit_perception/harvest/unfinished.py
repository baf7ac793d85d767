"""What a pick still owes, and whether that fits the arm as it stands now."""

from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Ball, joint_gap, whole_turns
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.poses import distance_to_path

ON_STROKE = 0.02
"""Metres. A tool this near its way in can take the same way out."""
REMEDY = (
    "Move the arm out of the tree by hand, empty the gripper, and then acknowledge: call the "
    "planner's ~/acknowledge service, or Picker.acknowledge()."
)


@dataclass
class Unfinished:
    """It outlives a pick that was stopped, for the next one to finish. Poses are the tool's."""

    start: Array | None = None
    """The joints to return to."""
    stroke: Array | None = None
    """Poses (N, 4, 4) that the tool is between while it is in the tree. The last is outside."""
    held: Ball | None = None
    """The fruit that may be in the gripper. Its centre is in `tool_link`."""
    attached_at: Array | None = None
    """While the tool has this pose, the gripped fruit is still on its stem."""
    opening: float = 0.0
    """The gap, in metres, that the gripper opens to for this fruit."""
    fruit: Ball | None = None
    """The fruit being picked, where it hung."""
    neighbours: list[Ball] = field(default_factory=list)
    path: Array | None = None
    """The joint positions (N, joints) of the last motion. The arm stopped somewhere along it."""
    is_followed: bool = False
    """Whether perception followed the fruit, so that the camera may have gone in without depth."""

    @property
    def is_owed(self) -> bool:
        """Whether anything is left to do."""
        return self.start is not None or self.stroke is not None or self.held is not None

    @property
    def on_tree(self) -> list[Ball]:
        """The obstacles to a free motion."""
        return [*self.neighbours, *([self.fruit] if self.fruit and not self.held else [])]

    def is_on_path(self, joints: Array, tolerance: float) -> bool:
        """Whether the last motion explains these joints. A power cut may lose whole turns."""
        if self.path is None or self.path.shape[1:] != joints.shape:
            return False
        middle = (self.path.min(0) + self.path.max(0)) / 2
        near = joints + whole_turns(middle - joints)
        return bool(distance_to_path(np.array([joints, near]), self.path).min() <= 2 * tolerance)

    def is_under_way(self, joints: Array, tolerance: float) -> bool:
        """Whether an arm with these joints is part of the way through this very pick."""
        return (
            self.start is not None
            and self.is_on_path(joints, tolerance)
            and joint_gap(joints, self.start) > tolerance
        )

    def check(self, joints: Array, tool: Array, tolerance: float, is_inherited: bool) -> None:
        """Compare this with the measured joints and the tool's position (3,).

        It drops the way out if somebody has taken the arm out already. Raises PickError if that
        cannot be told. An inherited record is one that an earlier process wrote.
        """
        if self.path is not None and self.path.shape[1:] != joints.shape:
            raise needs_operator("The unfinished pick is one of another arm.")
        is_home = self.start is not None and joint_gap(joints, self.start) <= tolerance
        is_on_path = self.is_on_path(joints, tolerance)
        if is_inherited and not (is_on_path or is_home):
            raise needs_operator("The arm is not where the unfinished pick left it.")
        if self.stroke is not None and distance_to_path(tool, self.stroke[:, :3, 3]) > ON_STROKE:
            if is_on_path and not is_home:
                raise needs_operator(
                    "The joints are those of the unfinished pick, but the tool is elsewhere. "
                    "The base has moved, or target_frame or tcp has changed."
                )
            self.stroke = self.attached_at = None


def needs_operator(cause: str) -> PickError:
    """The refusal to move, with what the operator should do."""
    return PickError(Outcome.NEEDS_OPERATOR, f"{cause} {REMEDY}")

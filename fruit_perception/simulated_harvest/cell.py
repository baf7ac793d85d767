"""What physically happens: the arm moves, strikes, grips, and lets go. It has no dynamics.

Poses are 4x4 transforms to the world, lengths are in metres and times in seconds.
"""

from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.transforms import transform_points
from fruit_perception.harvest.poses import separation, translation
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulated_harvest.kinematics import (
    FLANGE,
    Kinematics,
    description,
)
from fruit_perception.simulated_harvest.strikes import Contact, contacts, swayed
from fruit_perception.simulation.contact import harmless_wood, ideal_grasp
from fruit_perception.simulation.fruit import Fruit
from fruit_perception.simulation.scene import Scene

BIN_TOP, BIN_RADIUS = np.array([0.27, 0.36, 0.6]), 0.15
DETACHING_TURN, DETACHING_PULL = 0.4, 0.05
"""A gripped fruit comes off at this pull if it was turned so many radians. If not, it slips."""
_JUDGED_STEP = 0.005
_LEAST_TOOL_LENGTH = 0.15


def mounted(gripper: Gripper) -> Gripper:
    """A short gripper's body is made longer, so that the camera keeps its distance."""
    return replace(gripper, length=max(gripper.length, _LEAST_TOOL_LENGTH))


@dataclass(eq=False)
class Grip:
    """A fruit in the gripper, and where the tool and the fruit's centre were at the grip."""

    fruit: Fruit
    tool: Array
    centre: Array
    turn: float = 0.0
    is_off: bool = False


class Cell:
    """The arm before a scene, from which it removes what it picks. One thread at a time.

    Raises InputError for a cutter at a crop that has no cut point.

    Attributes:
        picked: The fruit that came off, in order.
        binned: Those of them that were let go above the bin.
        strikes: Each contact as it began. The arm moves on through it.
    """

    def __init__(self, scene: Scene, gripper: Gripper) -> None:
        if gripper.kind == "cutter" and any(fruit.cut_point is None for fruit in scene.fruit):
            raise InputError("A cutter is simulated on strawberries only. Choose that species.")
        self.scene, self.gripper, self.opening = scene, mounted(gripper), gripper.opening
        self.robot = Kinematics(description(self.gripper, self.opening))
        self.joints, self.time = self.robot.home, 0.0
        self.grip: Grip | None = None
        self.picked: list[Fruit] = []
        self.binned: list[Fruit] = []
        self.strikes: list[Contact] = []
        self._touching: set[Contact] = set()
        self._clearance = 0.0

    def tool(self, joints: Array | None = None) -> Array:
        """The pose of the tool centre point, now or with those joints."""
        flange = self.robot.pose(self.joints if joints is None else joints, FLANGE)
        return flange @ translation(np.array([0, 0, self.gripper.length]))

    def gripped_fruit(self) -> Fruit | None:
        """The fruit in the gripper, where it is now."""
        if (grip := self.grip) is None:
            return None
        moved, fruit = self.tool() @ np.linalg.inv(grip.tool), grip.fruit
        turn, centre = moved[:3, :3], transform_points(moved, grip.centre)
        return replace(fruit, centre=centre, axis=turn @ fruit.axis, stretch=turn @ fruit.stretch)

    def move(self, joints: Array, time: float) -> None:
        """Go straight to these joints, and be there at that time."""
        start, since, travel = self.joints, self.time, 0.0
        if not np.array_equal(start, joints):
            ends = self.robot.cylinders(joints).ends - self.robot.cylinders(start).ends
            travel = np.linalg.norm(ends, axis=-1).max() + 0.1 * abs(joints[5] - start[5])
        travel += 5 * self.scene.sway * (time - since)  # The wind's top speed.
        steps = int(np.ceil(travel / _JUDGED_STEP))
        for share in np.linspace(0, 1, steps + 1)[1:]:
            self.joints, self.time = (
                start + share * (joints - start),
                since + share * (time - since),
            )
            self._pull()
            self._clearance -= 1.5 * travel / steps
            if self._clearance <= 0:
                touching, self._clearance = self.contacts_at(self.joints)
                self.strikes += sorted(touching - self._touching)
                self._touching = touching
        self.joints, self.time = joints, time

    def contacts_at(self, joints: Array) -> tuple[set[Contact], float]:
        """What the arm would strike with these joints, and metres within which there is nothing."""
        arm = self.robot.cylinders(joints)
        own = self.grip.fruit if self.grip else self._aimed_at(self.tool(joints))
        if own is None:
            return contacts(self.scene, arm, self.time, self.scene.fruit)
        is_touched = self.grip or self.gripper.kind != "cutter"
        fruit = [each for each in self.scene.fruit if not (each is own and is_touched)]
        harmless = harmless_wood(self.scene.branches, self.gripper, own)
        touching, clearance = contacts(self.scene, arm, self.time, fruit, harmless)
        # The clearance leaves out the gripper's own fruit, which may be struck while it hangs.
        return touching, clearance if self.grip and self.grip.is_off else 0.0

    def open(self, gap: float) -> None:
        """Let go, and set the fingers to a gap."""
        if self.grip and self.grip.is_off and (fruit := self.gripped_fruit()):
            offset = fruit.centre - BIN_TOP
            if offset[2] > 0 and np.linalg.norm(offset[:2]) < BIN_RADIUS:
                self.binned.append(self.grip.fruit)
        self.grip = None
        self._set_fingers(gap)

    def close(self) -> None:
        """Grip the fruit from whose ideal grasp the tool is within the gripper's tolerance."""
        tool = self.tool()
        if self.grip or (fruit := self._aimed_at(tool)) is None:
            return
        if np.linalg.norm(self._way_to(fruit, tool)) <= self.gripper.tolerance:
            self.grip = Grip(fruit, tool, swayed(self.scene, fruit.centre, self.time))
            self._set_fingers(min(fruit.diameter, self.opening))
            if self.gripper.kind == "cutter":
                self._detach(self.grip)

    def _set_fingers(self, gap: float) -> None:
        if self.gripper.kind == "fingers" and gap != self.opening:
            self.opening, self._clearance = gap, 0.0
            self.robot = Kinematics(description(self.gripper, gap))

    def _way_to(self, fruit: Fruit, tool: Array) -> Array:
        """From the tool to the ideal grasp, in the tool's frame."""
        ideal = ideal_grasp(self.gripper, fruit, tool[:3, 2])
        return (swayed(self.scene, ideal, self.time) - tool[:3, 3]) @ tool[:3, :3]

    def _aimed_at(self, tool: Array) -> Fruit | None:
        """The fruit in the gripper's mouth. One hit from the side, or too deep, is struck."""
        aimed = []
        for fruit in self.scene.fruit:
            if np.abs(fruit.centre - tool[:3, 3]).max() < 2 * fruit.bound + 0.08:
                x, y, z = way = self._way_to(fruit, tool)
                is_ahead = -self.gripper.tolerance <= z < fruit.diameter
                if is_ahead and np.hypot(x, y) < max(fruit.diameter / 2, self.gripper.tolerance):
                    aimed.append((np.linalg.norm(way), fruit))
        return min(aimed, key=lambda each: each[0])[1] if aimed else None

    def _pull(self) -> None:
        if (grip := self.grip) is None or grip.is_off:
            return
        tool = self.tool()
        grip.turn = max(grip.turn, separation(grip.tool, tool)[1])
        if separation(grip.tool, tool)[0] > DETACHING_PULL:
            self._detach(grip)

    def _detach(self, grip: Grip) -> None:
        if self.gripper.kind == "cutter" or grip.turn > DETACHING_TURN:
            grip.is_off = True
            self.scene.remove(grip.fruit.id)
            self.picked.append(grip.fruit)
        else:
            self.grip = None

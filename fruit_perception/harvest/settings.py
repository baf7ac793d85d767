"""The planner's settings."""

import math
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.harvest.poses import rotation, translation
from fruit_perception.settings import Settings
from fruit_perception.settings.declaration import Group, setting
from fruit_perception.settings.files import load_settings
from fruit_perception.settings.keep_out import keep_out_setting
from fruit_perception.settings.other_cameras import other_cameras_setting
from fruit_perception.settings.pick_log import PickLogSettings

_LENGTH: dict[str, Any] = {"unit": "m", "limits": (-100, 100)}
_ANGLE: dict[str, Any] = {"unit": "rad", "limits": (-6.3, 6.3)}


@dataclass(frozen=True)
class PoseSettings(Group):
    """As a URDF origin."""

    x: float = setting(0.0, "Position along x.", **_LENGTH)
    y: float = setting(0.0, "Position along y.", **_LENGTH)
    z: float = setting(0.0, "Position along z.", **_LENGTH)
    roll: float = setting(0.0, "The first rotation, about the fixed x axis.", **_ANGLE)
    pitch: float = setting(0.0, "The second rotation, about the fixed y axis.", **_ANGLE)
    yaw: float = setting(0.0, "The third rotation, about the fixed z axis.", **_ANGLE)

    @property
    def transform(self) -> Array:
        """The pose as a 4x4 transform."""
        x, y, z = np.eye(3)
        turn = rotation(z * self.yaw) @ rotation(y * self.pitch) @ rotation(x * self.roll)
        return translation(np.array([self.x, self.y, self.z])) @ turn


@dataclass(frozen=True)
class DropSettings(PoseSettings):
    """Where the tool centre point lets go of a fruit."""

    roll: float = setting(math.pi, "About the fixed x axis. Pi points the tool down.", **_ANGLE)
    frame: str = setting("", "The tf frame of the drop pose. Empty keeps the fruit in the gripper.")
    radius: float = setting(
        0.2, "Fruit below the drop pose and within this radius are in the bin, and left there.",
        unit="m", limits=(0, 2),
    )  # fmt: skip


@dataclass(frozen=True)
class SpeedSettings(Group):
    """How fast the arm may move."""

    scaling: float = setting(
        0.2, "Share of the joints' top speed and acceleration, in every motion.", limits=(0.01, 0.7)
    )
    tool: float = setting(
        0.1, "Top speed of the tool between pre-grasp and retreat.", unit="m/s", limits=(0.005, 0.5)
    )
    joint: float = setting(
        0.6, "Top speed of a joint between pre-grasp and retreat.", unit="rad/s", limits=(0.02, 2)
    )


@dataclass(frozen=True)
class DetachSettings(Group):
    """The motions that take a fruit off its stem."""

    twist: float = setting(
        1.0, "`twist_and_pull`: the turn about the approach.", unit="rad", limits=(-3.1, 3.1)
    )
    tilt: float = setting(
        0.5, "`lift_and_tilt`: the swing about the stem.", unit="rad", limits=(0, 1.5)
    )
    lift: float = setting(0.01, "`lift_and_tilt`: the rise.", unit="m", limits=(0, 0.1))


@dataclass(frozen=True)
class GripSettings(Group):
    """How the node talks to the gripper."""

    service: str = setting("suction", "A suction cup's std_srvs/SetBool service.", live=False)
    action: str = setting(
        "gripper_controller/gripper_cmd",
        "The GripperCommand or ParallelGripperCommand action of fingers or a cutter.",
        live=False,
    )
    switch: str = setting(
        "", "A std_msgs/Bool topic that is true while the gripper holds a fruit: a vacuum switch.",
        live=False,
    )  # fmt: skip
    switch_timeout: float = setting(
        1.0, "A switch that is silent for so long is dead.", unit="s", limits=(0.05, 60)
    )
    open_position: float = setting(0.04, "The command for the widest opening.", limits=(-100, 100))
    closed_position: float = setting(0.0, "The command that closes it.", limits=(-100, 100))
    max_effort: float = setting(20.0, "The effort of a grip.", unit="N", limits=(0.01, 1000))
    wait: float = setting(0.3, "The pause after a grip or a release.", unit="s", limits=(0, 10))


@dataclass(frozen=True)
class MoveItSettings(Group):
    """How the node talks to move_group."""

    namespace: str = setting("", "The namespace of move_group. Empty is the node's.", live=False)
    joint_states: str = setting(
        "joint_states", "The arm's measured joints: the topic that move_group hears.", live=False
    )
    pipeline: str = setting("", "The pipeline for free motions. Empty is MoveIt's default.")
    planner: str = setting("", "The planner in that pipeline. Empty is its default.")
    planning_time: float = setting(3.0, "For one free motion.", unit="s", limits=(0.1, 60))
    timeout: float = setting(
        10.0, "How overdue an answer of MoveIt or the gripper may be.", unit="s", limits=(0.1, 120)
    )
    octomap_refill: float = setting(
        0.0, "If above 0, clear the octomap round each pick and give it this long to fill again.",
        unit="s", limits=(0, 30),
    )  # fmt: skip


@dataclass(frozen=True)
class PlannerSettings(Group):
    """Every setting of the planner. A wrong name or value raises InputError."""

    group: str = setting("", "The arm's planning group.")
    tool_link: str = setting("", "The link that carries the gripper: the end effector's parent.")
    execute: bool = setting(False, "Move the arm and the gripper. Off, picks are only planned.")
    target_frame: str = setting("base_link", "A tf frame that is fixed, with z up.", live=False)
    camera_frame: str = setting(
        "", "The optical frame of a camera on the arm. Empty never moves to a viewpoint."
    )
    gripper: str = setting("suction_cup", "The gripper profile, as for perception.", live=False)
    keep_out: tuple[str, ...] = keep_out_setting()
    hold_timeout: float = setting(
        0.0, "If above 0, silence on the `hold` topic for so long is a hold too.",
        unit="s", limits=(0, 60), live=False,
    )  # fmt: skip
    state_folder: str = setting(
        "", "Where an unfinished pick is recorded. Empty is a folder under ROS_HOME.", live=False
    )
    other_cameras: tuple[str, ...] = other_cameras_setting()
    max_attempts: int = setting(2, "Tries at one fruit before it is set aside.", limits=(1, 20))
    max_target_age: float = setting(
        2.0, "The arm sets off to no fruit last seen longer ago.", unit="s", limits=(0.1, 30)
    )
    camera_timeout: float = setting(
        1.5, "The arm stops when no targets message comes for so long.", unit="s", limits=(0.1, 30)
    )
    max_blind_time: float = setting(
        0.0, "Where the tool hides the fruit from the camera: how old its last sighting may be, "
        "and how long any camera fault is excused between approach and retreat.",
        unit="s", limits=(0, 60),
    )  # fmt: skip
    max_shift: float = setting(
        0.03, "A refreshed fruit that moved further is planned anew.", unit="m", limits=(0.001, 0.1)
    )
    max_joint_swing: float = setting(
        1.0, "A joint that travels further in 10 cm of straight line has jumped.",
        unit="rad", limits=(0.05, 2),
    )  # fmt: skip
    joint_tolerance: float = setting(
        0.02, "How far a measured joint may be from the start or the end of a motion.",
        unit="rad", limits=(0.001, 0.1),
    )  # fmt: skip
    return_to_start: bool = setting(True, "End a pick where it began, to see the tree again.")
    preview_period: float = setting(
        10.0, "While `execute` is off, plan one fruit for RViz this often. 0 never does.",
        unit="s", limits=(0, 3600),
    )  # fmt: skip
    autostart: bool = setting(True, "Configure and activate the node as it starts.", live=False)
    tcp: PoseSettings = PoseSettings()
    drop: DropSettings = DropSettings()
    speed: SpeedSettings = SpeedSettings()
    detach: DetachSettings = DetachSettings()
    grip: GripSettings = GripSettings()
    moveit: MoveItSettings = MoveItSettings()
    pick_log: PickLogSettings = PickLogSettings()

    @classmethod
    def load(cls, path: Path | str) -> "PlannerSettings":
        """Read plain YAML, or a ROS parameter file. A path in it starts at the file's folder."""
        settings = load_settings(cls(), path, "planner")
        # A box that was written in perception's section alone must bind the arm too.
        with suppress(InputError):
            boxes = dict.fromkeys(settings.keep_out + Settings.load(path).keep_out)
            settings = settings.changed({"keep_out": list(boxes)})
        return settings

"""A program, a settings file and an action client written for release 0.1.0 keep working."""

import re
import threading
import time
from pathlib import Path

import numpy as np
from support.arm.world import joints_at, pose_at
from support.targets import target_at

from fruit_perception.harvest.arm import Arm, Hand, Motion
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View

SETTINGS = """
/**:
  ros__parameters: {target_frame: base_link, gripper: cup.yaml}
planner:
  ros__parameters:
    group: arm
    tool_link: tool
    execute: true
    camera_timeout: 10
    max_target_age: 10
    drop: {frame: base_link, x: 0.2, y: 0.5, z: 0.6, roll: -1.6}
    grip: {service: suction, action: cmd, open_position: 0.04, closed_position: 0.0, wait: 0}
"""


class Robot(Arm, Hand):
    """It has the methods of 0.1.0, and no others."""

    def __init__(self, targets):
        self.at, self.targets, self.gripped, self.binned = np.zeros(6), targets, None, []

    def joints(self):
        return self.at

    def pose_of(self, frame):
        return pose_at(self.at) if frame == "tool" else np.eye(4)

    def set_fruit(self, obstacles, held=None):
        pass

    def forget_voxels(self):
        pass

    def solve(self, pose, seed):
        return joints_at(pose)

    def plan(self, start, goal):
        path = np.linspace(start, goal, 5)
        return Motion(tuple("xyzabc"), np.arange(5.0), path, path * 0, path * 0)

    def plan_line(self, start, poses):
        return self.plan(
            start, start + (joints_at(poses[-1]) - start + np.pi) % (2 * np.pi) - np.pi
        ), 1.0

    def execute(self, motion, check):
        check()
        self.at = motion.positions[-1]
        self.targets = [each for each in self.targets if each is not self.gripped]

    def open(self, gap):
        if self.gripped:
            self.binned.append(self.gripped.id)
        self.gripped = None

    def close(self):
        self.gripped = min(self.targets, key=lambda t: np.linalg.norm(t.position - self.at[:3]))


def test_a_program_picks_until_no_fruit_is_left(tmp_path, monkeypatch):
    monkeypatch.setenv("ROS_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    Path("cup.yaml").write_text("extends: suction_cup\nradius: 0.025\nbody_radius: 0.045\n")
    Path("robot.yaml").write_text(SETTINGS)
    robot = Robot([target_at(1, (0.8, 0, 1)), target_at(2, (0.8, 0.2, 1.1))])
    sight, done = Sight(), threading.Event()

    def film():
        while not done.wait(0.005):
            sight.see(View(time.time(), robot.targets))

    sight.see(View(time.time(), robot.targets))
    threading.Thread(target=film, daemon=True).start()
    picker = Picker(sight, PlannerSettings.load("robot.yaml"))
    try:
        results = [picker.pick(robot, robot, None, lambda *_: 0, lambda: "", False) for _ in "abc"]
    finally:
        done.set()
    assert [(each.outcome.value, each.id, each.detached) for each in results] == [
        ("picked", 1, True), ("picked", 2, True), ("no_fruit", -1, False),
    ]  # fmt: skip
    assert robot.binned == [1, 2]


def test_the_action_keeps_its_fields_and_constants():
    text = re.sub("#.*", "", (Path(__file__).parents[2] / "action/PickFruit.action").read_text())
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    assert [line for line in lines if "=" not in line] == [
        "int64 id -1", "---", "string outcome", "string message", "int64 id", "string phase",
        "bool detached", "---", "string phase", "int64 id",
    ]  # fmt: skip
    words = (
        "picked planned not_ready no_fruit not_pickable set_aside unreachable no_path partial_path "
        "joint_jump stale_target target_moved grip_failed not_detached motion_failed camera_silent "
        "cancelled choose look reach travel refresh approach grip detach retreat place return"
    )
    constants = {f"string {word.upper()}={word}" for word in words.split()}
    assert constants | {"int64 NEXT_BEST=-1"} <= set(lines)

"""A robot without ROS: its six joints are the tool's position and rotation vector."""

import threading
import time
from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from support.targets import FORWARD, facing, target_at

from fruit_perception.harvest import watch
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View

LEVEL = Rotation.from_quat(facing(FORWARD))


class Gantry(Sight):
    """Arm, hand and camera in one. Tests replace its attributes to make things go wrong."""

    def __init__(self, targets, settings):
        super().__init__()
        self.targets = list(targets)
        self.at = self.home = np.array([0, 0, 1.0, 0, 0, 0])
        self.obstacles, self.held, self.closed = [], None, False
        self.moves, self.events, self.phases = [], [], []
        self.reaches = lambda pose: True
        self.share = lambda: 1.0
        self.edit_line = lambda motion: motion
        self.has_path = lambda: True
        self.comes_off = True
        self.filming, self.lag, self.warnings = True, 0.0, None
        self.on = {}
        self.stop = ""
        defaults = {"execute": True, "grip.wait": 0, "camera_timeout": 0.1, "tool_link": "tool"}
        self.picker = Picker(self, PlannerSettings().changed({**defaults, **settings}))

    def stop_in(self, moment):
        """Cancel a pick at this phase, or half way through its motion with `mid_` before it."""
        self.on[moment] = lambda: setattr(self, "stop", "Stop.")
        assert self.pick().outcome is Outcome.CANCELLED
        vars(self).update(on={}, stop="", moves=[], events=[])

    def restart(self, **changes):
        self.picker = Picker(self, self.picker.settings.changed(changes))

    def pick(self, fruit_id=None, **options):
        return self.picker.pick(self, self, fruit_id, self._enter, lambda: self.stop, **options)

    def _enter(self, phase, fruit_id):
        self.phases.append(phase.value)
        self.on.get(phase.value, lambda: None)()

    def views(self, timeout, *others):
        if self.filming:
            self.see(View(self.now() - self.lag, list(self.targets), self.warnings))
            if not self.warnings:  # A busy machine must not look like a silent camera.
                timeout = threading.TIMEOUT_MAX
        return super().views(timeout, *others)

    def joints(self):
        return self.at

    def pose(self, joints):
        pose = np.eye(4)
        pose[:3, :3], pose[:3, 3] = (
            (LEVEL * Rotation.from_rotvec(joints[3:])).as_matrix(),
            joints[:3],
        )
        return pose

    def pose_of(self, frame):
        beside = np.eye(4)
        beside[1, 3] = -0.05
        return {"tool": self.pose(self.at), "camera": self.pose(self.at) @ beside}.get(
            frame, np.eye(4)
        )

    def set_fruit(self, obstacles, held=None):
        self.obstacles, self.held = list(obstacles), held

    def forget_voxels(self):
        self.events.append("forget_voxels")

    def _joints(self, pose):
        return np.append(
            pose[:3, 3], (LEVEL.inv() * Rotation.from_matrix(pose[:3, :3])).as_rotvec()
        )

    def solve(self, pose, seed):
        return self._joints(pose) if self.reaches(pose) else None

    def _motion(self, corners):
        path = np.vstack([corners[0], *(np.linspace(a, b, 6)[1:] for a, b in pairwise(corners))])
        times = np.linspace(0, 0.2, len(path))
        speeds = np.gradient(path, times, axis=0)
        return Motion(tuple("xyzabc"), times, path, speeds, np.gradient(speeds, times, axis=0))

    def plan(self, start, goal):
        self.events.append("plan")
        if not self.has_path():
            raise PickError(Outcome.NO_PATH, "No path.")
        return self._motion([start, goal])

    def plan_line(self, start, poses):
        return self.edit_line(self._motion([start, *map(self._joints, poses)])), self.share()

    def execute(self, motion, check):
        phase = self.phases[-1]
        np.testing.assert_allclose(motion.positions[0], self.at, atol=1e-9)
        self.moves.append((phase, motion, [ball.id for ball in self.obstacles], self.held))
        self.at = motion.positions[len(motion.times) // 2]
        self.on.get(f"mid_{phase}", lambda: None)()
        check()
        self.at = motion.positions[-1]
        if phase == "retreat" and self.closed and self.comes_off and self._gripped in self.targets:
            self.targets.remove(self._gripped)

    def open(self, gap):
        self.closed = False
        self.events.append("open")

    def close(self):
        self.closed = True
        near = [t for t in self.targets if np.linalg.norm(t.position - self.at[:3]) < 0.2]
        self._gripped = near[0] if near else None
        self.events.append("close")

    def moved(self):
        return [phase for phase, *_ in self.moves]

    def motion(self, phase):
        return next(motion for name, motion, *_ in reversed(self.moves) if name == phase)

    def fall_silent(self):
        self.filming = False
        time.sleep(0.11)


@pytest.fixture
def gantry(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("ROS_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setattr(watch, "POLL_PERIOD", 0.0005)
    monkeypatch.setattr(watch, "FREEZE_TIME", 0.01)

    def make(*targets, **settings):
        usual = target_at(1, (0.8, 0, 1)), target_at(2, (0.8, 0.2, 1.1))
        return Gantry(targets or usual, settings)

    return make

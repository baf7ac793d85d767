"""A robot, a tree, a disk and a clock without ROS. It goes wrong at random, and judges the picker.

It knows nothing of the picker's state: it sees only commands, and what is physically so.
The joints are the tool's position, its yaw and pitch, and a continuous roll.
"""

import math
import os
import random
import stat
from collections import Counter
from itertools import pairwise

import numpy as np
from support.cubes import ball_of_cubes, obstacles_of, rod
from support.targets import STANDOFF, target_at

from fruit_perception.core.followed import MEASURED, Followed
from fruit_perception.core.target import CAMERA_FAULT, NO_DEPTH
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View
from fruit_perception.io.notes import Notes
from fruit_perception.io.pick_log import read_picks

LEVEL = np.array([[0, 0, 1.0], [-1, 0, 0], [0, -1, 0]])
BIN = np.array([0.2, 0.5, 0.6])
TREE_X, RADIUS = 0.8, 0.035
GRIPPERS = {"suction": "suction_cup", "fingers": "three_finger", "cutter": "stem_cutter"}
GRASP_OFFSET = {"suction": (-RADIUS, 0, 0), "fingers": (0, 0, 0), "cutter": (0, 0, RADIUS + 0.015)}
FAULTS = (
    "cancel", "hold", "kill", "power_cut", "dead_gripper", "dead_move_group", "dead_camera",
    "frozen_camera", "blind_camera", "empty_pictures", "fruit_falls", "wrist_pushed",
    "hand_enters", "dead_mast", "fruit_drifts",
)  # fmt: skip
FRAME_PERIOD, FREEZE_NOTICED, DEATH_NOTICED = 0.1, 0.3, 10.0
MAST_SEES_UP_TO_Y, WRIST_HAS_DEPTH_UP_TO_X = 0.2, TREE_X - 0.16
HAND, HELD = ball_of_cubes((0, 0, 0), 0.1), ball_of_cubes((0, 0, 0), RADIUS)
TUBE = rod((0, 0, 0), (0, 0, -0.2), 0.02)


class Killed(BaseException):
    """The picker's process has ended."""


class Violation(AssertionError):
    """The picker did what it must never do."""


def require(condition, rule):
    if not condition:
        raise Violation(rule)


def wrapped(angle):
    return (angle + math.pi) % (2 * math.pi) - math.pi


def pose_at(joints):
    (cy, cp, cr), (sy, sp, sr) = np.cos(joints[3:]).tolist(), np.sin(joints[3:]).tolist()
    yaw = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    pose = np.eye(4)
    pose[:3, :3] = LEVEL @ yaw @ [[1, 0, 0], [0, cp, -sp], [0, sp, cp]]
    pose[:3, :2] = pose[:3, :2] @ [[cr, -sr], [sr, cr]]
    pose[:3, 3] = joints[:3]
    return pose


def joints_at(pose):
    turn = (LEVEL.T @ pose[:3, :3]).tolist()
    angles = math.atan2(turn[0][2], turn[2][2]), -math.asin(turn[1][2])
    return np.array([*pose[:3, 3], *angles, math.atan2(turn[1][0], turn[1][1])])


class World:
    """Arm and hand. It is also the clock, and stands in for `os.fsync`.

    `senses` is whether the gripper can tell that it holds a fruit. `hazard` is the chance of a
    fault at each command, each step of a motion and each tenth of a second.

    `cameras` are "fixed" alone, "wrist" alone, or "wrist" and "mast". The wrist's has no depth at
    the tree, but follows a fruit. The last two give a map, which wrongly holds the tool.
    """

    def __init__(self, folder, seed, kind, detach, senses, cameras, hazard):
        self.random, self.hazard = random.Random(seed), hazard
        self.kind, self.detach, self.senses = kind, detach, senses
        self.cameras = cameras
        self.settings = PlannerSettings(
            execute=True,
            tool_link="tool",
            gripper=GRIPPERS[kind],
            state_folder=str(folder),
            camera_frame="wrist",
        ).changed({"drop": {"frame": "base", **dict(zip("xyz", BIN, strict=True)), "roll": -1.6}})
        self.record, self.durable, self.synced = folder / "unfinished.json", None, set()
        self.followed = self.map = self.mapped_for = None
        self.mapped_at, self.shows_hand = None, False
        self.attempts, self.posed = [], (None, None)
        self.time, self.filmed_at, self.picture, self.phase = 0.0, 0.0, [], ""
        self.at = self.home = np.array([0.3, 0, 1, 0, 0, 2.5])
        self.hanging, self.next_id, self.binned = {}, 0, []
        self.gripped = self.held = None
        self.faults, self.is_disturbed = {}, False
        self.struck, self.outcomes = Counter(), Counter()
        self.boot()

    # The operator

    def boot(self):
        follow = (lambda id: setattr(self, "followed", id)) if "wrist" in self.cameras else None
        self.sight = Sight(self.monotonic, self, follow)
        self.picker = Picker(self.sight, self.settings)
        self.film()

    def run_goal(self):
        """Send one goal, judge its result, and mend most of what went wrong."""
        if len(self.hanging) < 4 and not self.is_in_tree(self.at):
            self.grow()
        binned, attempts = len(self.binned), len(self.attempts)
        try:
            result = self.picker.pick(
                self, self, on_phase=self.enter,
                why_stop=lambda: "Cancelled." * ("cancel" in self.faults),
                why_hold=lambda: "Held." * ("hold" in self.faults),
            )  # fmt: skip
        except Killed:
            self.outcomes["killed"] += 1
            self.restart()
        else:
            self.outcomes[result.outcome.value] += 1
            if len(self.attempts) > attempts:
                self.attempts[-1] = result.id, result.outcome.value
            self.judge(result, self.binned[binned:])
        self.faults = {k: v for k, v in self.faults.items() if self.random.random() < 0.1}
        self.faults.pop("hand_enters", None)
        self.shows_hand = False
        self.time += 2
        self.film()

    def enter(self, phase, id):
        if phase.value == "reach" and self.phase not in ("travel", "refresh"):
            self.attempts.append(None)
        self.phase = phase.value

    def judge_log(self):
        """Each attempt has one line, in order. That of a killed one may say anything."""
        self.hazard, self.faults = 0, {"cancel": 0}
        self.run_goal()
        lines = read_picks(self.picker.log_file, notes := Notes())
        require(not list(notes), "a damaged line in the log")
        ended, logged = [a for a in self.attempts if a], iter((a.id, a.outcome) for a in lines)
        require(all(each in logged for each in ended), "an outcome is not in the log")
        require(len(self.attempts) <= len(lines), "a killed attempt is not in the log")
        require(len(lines) <= len(ended) + self.outcomes["killed"], "twice in the log")
        require(len({each.time for each in lines}) == len(lines), "twice in the log")

    def judge(self, result, binned):
        is_obstructed = result.outcome is Outcome.OBSTRUCTED
        require(self.shows_hand or not is_obstructed, "obstructed by the robot itself")
        if result.outcome is Outcome.PICKED:
            require(result.id in binned, "picked, but the fruit is not in the bin")
            require(np.allclose(self.at[:3], self.home[:3]), "not returned")
        require(not (result.detached and result.id in self.hanging), "detached, but it hangs")
        if result.outcome is Outcome.NO_FRUIT:
            self.picker.attempts.clear()
        if result.outcome is Outcome.NEEDS_OPERATOR:
            require(
                self.is_disturbed, "the operator was called, though arm and record were left alone"
            )
            self.at, self.gripped, self.held, self.is_disturbed = self.home, None, None, False
            hazard, self.hazard = self.hazard, 0
            self.picker.acknowledge()
            self.hazard = hazard
        self.is_disturbed &= self.record.exists()

    def restart(self):
        if "power_cut" in self.faults:
            self.record.unlink(missing_ok=True)
            if self.durable is not None:
                self.rewrite_record(self.durable)
            self.at = np.append(self.at[:5], wrapped(self.at[5]))
            if self.kind == "suction":
                self.release()
        mishap = self.random.random()
        if mishap < 0.05 and self.record.exists():
            self.rewrite_record(self.record.read_bytes().replace(b"0.", b"1.", 1))
        elif mishap < 0.1 and self.record.exists():  # Somebody leaves the arm among the branches.
            self.at = np.array([TREE_X, 0.6, 1, *self.at[3:]])
        self.is_disturbed |= mishap < 0.1
        self.faults, self.mapped_at = {}, None
        self.boot()

    def rewrite_record(self, content):
        self.record.write_bytes(content)
        self.synced.add((self.record.stat().st_ino, self.record.stat().st_mtime_ns))

    def grow(self):
        places = [(y, z) for y in (-0.3, -0.1, 0.1, 0.3) for z in (0.8, 1.0, 1.2)]
        self.hanging, self.next_id = {}, self.next_id + len(places)
        for number, place in enumerate(self.random.sample(places, 10)):
            self.hang(self.next_id + number, (TREE_X, *place))
        self.picker.attempts.clear()

    def hang(self, id, centre):
        self.hanging[id] = target_at(id, centre, kind=self.kind, detach=self.detach)

    # Time, faults and the camera

    def monotonic(self):
        return self.time

    def sleep(self, seconds):
        seconds = max(seconds, FRAME_PERIOD / 3)  # Finer steps would only make the test slow.
        self.tick(seconds, chance=seconds / FRAME_PERIOD)

    def tick(self, seconds=0.005, chance=1.0):
        self.time += seconds
        chance *= 3 if self.phase in ("approach", "grip", "detach") else 1  # These are short.
        if self.random.random() < self.hazard * chance:
            self.strike(self.random.choice([*FAULTS, "fruit_falls"]))
        if self.time >= self.filmed_at + FRAME_PERIOD:
            self.film()
        if self.is_killed():
            raise Killed

    def is_killed(self):
        return "kill" in self.faults or "power_cut" in self.faults

    def strike(self, fault):
        self.struck[fault, self.phase] += 1
        if fault == "wrist_pushed":
            self.at, self.is_disturbed = np.append(self.at[:5], self.at[5] + 0.1), True
        elif fault == "fruit_drifts":
            if self.phase == "approach" and self.gripped is None:
                id = self.nearest()[1]
                self.hang(id, self.hanging[id].position + np.array([0, 0, 0.012]))
        elif fault != "fruit_falls":
            self.faults.setdefault(fault, self.time)
        # From the grip on, only the gripper could know of a fall.
        elif self.senses or self.phase in ("travel", "refresh", "approach"):
            if self.held is None and len(self.hanging) > 2:
                del self.hanging[self.nearest()[1]]
            self.release()

    def age_of(self, *faults):
        return self.time - min(self.faults.get(fault, self.time) for fault in faults)

    def film(self):
        self.filmed_at, warnings = self.time, []
        if "frozen_camera" not in self.faults:
            is_empty = "blind_camera" in self.faults or "empty_pictures" in self.faults
            self.picture = [] if is_empty else list(self.hanging.values())
        if "blind_camera" in self.faults or self.age_of("frozen_camera") > FREEZE_NOTICED:
            warnings = [CAMERA_FAULT + "It shows nothing new."]
        picture, followed, is_sound = self.picture, None, not warnings
        if "wrist" in self.cameras and is_sound:
            followed = self.measure_followed()
            if self.at[0] > WRIST_HAS_DEPTH_UP_TO_X:
                picture, warnings, is_sound = [], [CAMERA_FAULT + NO_DEPTH], False
        if "dead_camera" not in self.faults:
            obstacles = self.new_map() if is_sound and "wrist" in self.cameras else None
            self.sight.see(View(self.time, picture, warnings, self.cameras[0], obstacles, followed))
        if "mast" in self.cameras and "dead_mast" not in self.faults:
            seen = [each for each in self.hanging.values() if each.position[1] < MAST_SEES_UP_TO_Y]
            self.sight.see(View(self.time, seen, [], "mast", self.new_map()))

    def measure_followed(self):
        for each in self.picture:
            if each.id == self.followed:
                return Followed(
                    each.id, self.time, "wrist", MEASURED, "", each.diameter, each.axis,
                    each.position, each.covariance,
                )  # fmt: skip
        return None

    def new_map(self):
        """It has the tool and its fruit where the frame before saw them, and maybe a hand."""
        at, self.mapped_at = self.at if self.mapped_at is None else self.mapped_at, self.at
        self.shows_hand = "hand_enters" in self.faults
        if (state := (at.tobytes(), self.held, self.shows_hand)) != self.mapped_for:
            cubes = [TUBE @ pose_at(at)[:3, :3].T + at[:3]]
            if self.held is not None and self.kind == "fingers":
                cubes.append(HELD + at[:3])
            if self.shows_hand:
                cubes.append(HAND + self.at[:3])
            self.map, self.mapped_for = obstacles_of(*cubes, is_new=True), state
        return self.map

    def fsync(self, descriptor):
        """A power cut keeps a name once its folder is synced, and content once its file is."""
        self.tick()
        if not stat.S_ISDIR((status := os.fstat(descriptor)).st_mode):
            self.synced.add((status.st_ino, status.st_mtime_ns))
        elif self.record.exists():
            status = self.record.stat()
            self.durable = self.record.read_bytes() * (
                (status.st_ino, status.st_mtime_ns) in self.synced
            )
        else:
            self.durable = None

    # The arm, behind a planner that wraps the roll as MoveIt does

    def ask(self):
        self.tick()
        if "dead_move_group" in self.faults:
            raise PickError(Outcome.NOT_READY, "No answer.")

    def joints(self):
        self.tick()
        return self.at

    def pose_of(self, frame):
        if self.posed[0] is not self.at:
            self.posed = self.at, pose_at(self.at)
        return self.posed[1] if frame == "tool" else np.eye(4)

    def set_fruit(self, obstacles, held=None):
        self.ask()

    def solve(self, pose, seed):
        return joints_at(pose) if self.random.random() < 0.9 else None

    def plan(self, start, goal):
        return self.through([start, goal], is_free=True)

    def plan_line(self, start, poses):
        return self.through([start, *map(joints_at, poses)], is_free=False), 1.0

    def through(self, corners, is_free):
        self.ask()
        corners = np.array(corners)
        corners[:, 5] = np.unwrap(wrapped(corners[:, 5]))
        shares = np.arange(1, 9 if len(corners) == 2 else 2)[:, None]
        steps = [a + (b - a) * shares / len(shares) for a, b in pairwise(corners)]
        path = np.vstack([corners[0], *steps])
        # The picker may retime a motion or shift it, but it keeps the names.
        names = ("free" if is_free else "line", *"yzabc")
        return Motion(names, np.linspace(0, 1.0, len(path)), path, path * 0, path * 0)

    def is_in_tree(self, joints):
        return joints[0] > TREE_X + GRASP_OFFSET[self.kind][0] - STANDOFF + 0.01

    def execute(self, motion, check):
        start, end = motion.positions[[0, -1]]
        self.require_leave()
        require(np.abs(start - self.at).max() < 0.03, "a motion starts away from the arm")
        if motion.joint_names[0] == "free":
            require(not self.is_in_tree(start), "a free motion starts among the fruit")
            require(not self.is_in_tree(end), "a free motion ends among the fruit")
        elif self.is_in_tree(end) and not self.is_in_tree(start):
            require(self.age_of("dead_gripper") < 0.1, "the tool enters with a dead gripper")
        self.ask()
        check()
        for seconds, joints in zip(np.diff(motion.times), motion.positions[1:], strict=True):
            require(not self.shows_hand, "a motion with a hand in the way")
            self.move(joints)
            try:
                self.tick(float(seconds))
            finally:
                # A controller finishes its motion when those above it die.
                if "kill" in self.faults or "dead_move_group" in self.faults:
                    self.move(end)
            if "dead_move_group" in self.faults:
                raise PickError(Outcome.MOTION_FAILED, "No end.")
            check()

    def require_leave(self):
        require(not {"hold", "cancel"} & self.faults.keys(), "a command during a hold or a cancel")

    def move(self, joints):
        self.at = joints
        if self.gripped:
            id, start, strength = self.gripped
            if max(np.abs(joints - start)[:3].max() / 0.08, abs(joints[5] - start[5])) > strength:
                self.gripped = None
                if self.random.random() > 0.05:  # Otherwise the gripper slips off.
                    self.take_off(id)

    def take_off(self, id):
        place, self.held = self.hanging.pop(id).position, id
        if self.random.random() < 0.03:
            self.hang(self.random.choice(list(self.hanging)), place)  # A neighbour swings over.

    # The hand

    def nearest(self):
        centre = self.at[:3] - GRASP_OFFSET[self.kind]
        return min((np.linalg.norm(t.position - centre), t.id) for t in self.hanging.values())

    def command(self):
        self.require_leave()
        self.tick()
        if "dead_gripper" in self.faults:
            raise PickError(Outcome.NOT_READY, "No answer.")

    def why_not_ready(self):
        return "Dead." * (self.age_of("dead_gripper") > DEATH_NOTICED)

    def open(self, gap):
        self.command()
        require(self.held is None or self.is_at_bin(), "a fruit is let go away from the bin")
        self.release()
        self.tick()

    def is_at_bin(self):
        return np.linalg.norm(self.at[:3] - BIN) < 0.01

    def release(self):
        if self.held is not None and self.is_at_bin():
            self.binned.append(self.held)
        self.gripped = self.held = None

    def close(self):
        blindness = self.age_of("dead_camera", "frozen_camera", "blind_camera")
        if "mast" in self.cameras and self.at[1] < MAST_SEES_UP_TO_Y:
            blindness = min(blindness, self.age_of("dead_mast"))
        require(blindness < 0.6, "a grip without a working camera")
        require(not self.shows_hand, "a grip with a hand in the way")
        self.command()
        distance, id = self.nearest()
        if distance < 0.015 and self.kind == "cutter":
            self.take_off(id)
        elif distance < 0.015:
            self.gripped = id, self.at, self.random.uniform(0.05, 0.95)
        self.tick()

    def holds_fruit(self):
        if not self.senses:
            return None
        self.command()
        return self.gripped is not None or self.held is not None

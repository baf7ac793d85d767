"""A wrist camera whose depth ends before the fruit, and a fruit that moves in the approach."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support.targets import target_at

from fruit_perception.core.followed import MEASURED, PREDICTED, Followed
from fruit_perception.core.target import CAMERA_FAULT, NO_DEPTH, NO_SKIN_DEPTH
from fruit_perception.harvest.outcome import Outcome
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.sight import Sight, View

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
DEPTHLESS, FROZEN = CAMERA_FAULT + NO_DEPTH, CAMERA_FAULT + "Frozen."


class Wrist:
    """The gantry in simulated time. Within `depth_end` of a fruit it gives `close_view`."""

    def __init__(self, robot, depth_end=0.2, **close_view):
        self.robot, self.depth_end, self.close_view = robot, depth_end, close_view
        self.time, self.asked, self.changes = 0.0, [], {}
        self.offset = lambda: np.zeros(3)
        self.sight = Sight(self.monotonic, self, self.asked.append)
        robot.picker = Picker(self.sight, robot.picker.settings.changed({"camera_timeout": 1.5}))
        robot.holds_fruit = lambda: robot.closed
        robot.execute, self._finish = self._execute, robot.execute
        self.sleep(0)

    def monotonic(self):
        return self.time

    def sleep(self, seconds):
        self.time += 0.05
        robot, followed = self.robot, None
        for each in robot.targets:
            if [each.id] == self.asked[-1:]:
                followed = Followed(
                    each.id, self.time, "camera", MEASURED, "", each.diameter, each.axis,
                    each.position + self.offset(), each.covariance,
                )  # fmt: skip
        view = View(self.time, list(robot.targets), [], "camera", None, followed)
        if robot.at[0] > 0.8 - self.depth_end:
            view = replace(view, **self.close_view)
            view = replace(view, followed=followed and replace(followed, **self.changes))
        self.sight.see(view)

    def _execute(self, motion, check):
        start = self.robot.at
        for moment in np.arange(0, motion.times[-1], 0.05):
            self.robot.at = np.array(
                [np.interp(moment, motion.times, p) for p in motion.positions.T]
            )
            self.sleep(0.05)
            check()
        self.robot.at = start
        self._finish(motion, check)


def near_rim(target):
    return replace(target, hint=replace(target.hint, strategy="look_again", reason=NO_SKIN_DEPTH))


@pytest.mark.parametrize("depth_end", [0.1, 0.2])
@pytest.mark.parametrize(
    "close_view",
    [
        {"targets": []},
        {"targets": [], "warnings": [DEPTHLESS]},
        {"targets": [near_rim(target_at(1, (0.8, 0, 1)))]},
    ],
)
def test_a_followed_fruit_is_picked_without_depth_or_blind_time(gantry, depth_end, close_view):
    robot = gantry(drop=DROP)
    wrist = Wrist(robot, depth_end, **close_view)
    wrist.offset = lambda: np.array([0, 0.004, 0])
    robot.on["retreat"] = lambda: wrist.close_view.update(targets=[])
    assert (robot.pick(1).outcome, wrist.asked) == (Outcome.PICKED, [1, None])
    aim = 0.004 if depth_end == 0.2 else 0
    assert_allclose(robot.motion("approach").positions[-1, :3], (0.765, aim, 1), atol=1e-9)


@pytest.mark.parametrize(
    ("close_view", "changes", "outcome"),
    [
        ({"targets": []}, {"state": PREDICTED}, Outcome.STALE_TARGET),
        ({"targets": []}, {"covariance": np.eye(3) * 0.01**2}, Outcome.STALE_TARGET),
        ({"targets": []}, {"position": np.full(3, np.nan)}, Outcome.STALE_TARGET),
        ({"targets": []}, {"id": 2}, Outcome.STALE_TARGET),
        ({"targets": [target_at(1, (0.8, 0, 1), "skip")]}, {}, Outcome.NOT_PICKABLE),
        ({"targets": [target_at(1, (0.8, 0, 1), "look_again")]}, {}, Outcome.NOT_PICKABLE),
        ({"warnings": [DEPTHLESS, FROZEN]}, {}, Outcome.CAMERA_SILENT),
    ],
)
def test_following_overrules_only_a_lack_of_depth(gantry, close_view, changes, outcome):
    robot = gantry()
    Wrist(robot, **close_view).changes = changes
    assert robot.pick(1).outcome is outcome and "approach" not in robot.moved()


def test_far_from_the_fruit_a_lack_of_depth_stops_the_arm(gantry):
    robot = gantry(drop=DROP)
    wrist = Wrist(robot, targets=[], warnings=[DEPTHLESS])
    robot.on["place"] = lambda: setattr(wrist, "depth_end", 9)
    result = robot.pick(1)
    assert (result.outcome, result.message, robot.closed) == (
        Outcome.CAMERA_SILENT,
        DEPTHLESS,
        True,
    )


def test_a_restarted_planner_backs_out_without_depth(gantry, tmp_path):
    robot = gantry(state_folder=tmp_path)
    wrist = Wrist(robot, targets=[], warnings=[DEPTHLESS])
    robot.stop_in("grip")
    robot.picker = Picker(wrist.sight, robot.picker.settings)
    assert (robot.pick(2).outcome, robot.moved()[0]) == (Outcome.PICKED, "retreat")


@pytest.mark.parametrize(
    ("comes_off", "outcome"), [(True, Outcome.NOT_CONFIRMED), (False, Outcome.NOT_DETACHED)]
)
def test_following_shows_a_fruit_that_stayed_but_never_one_that_came_off(
    gantry, comes_off, outcome
):
    robot = gantry()
    Wrist(robot, targets=[])
    robot.holds_fruit, robot.comes_off = lambda: None, comes_off
    assert robot.pick(1).outcome is outcome


@pytest.mark.parametrize(
    ("shift", "outcome"), [(0.02, Outcome.PICKED), (0.06, Outcome.TARGET_MOVED)]
)
def test_a_fruit_that_moves_during_the_approach_is_aimed_at_anew_or_left(gantry, shift, outcome):
    robot = gantry()
    wrist = Wrist(robot, targets=[])
    wrist.offset = lambda: np.array([0, 0, shift * ("approach" in robot.phases)])
    result = robot.pick(1)
    assert result.outcome is outcome
    assert_allclose(robot.at, robot.home)
    if outcome is Outcome.PICKED:
        approach = robot.motion("approach")
        assert_allclose(approach.positions[-1, :3], (0.765, 0, 1.02), atol=0.005)
        assert np.ptp(approach.positions[:, 1:3], axis=0).max() < 1e-9, "It ends along its axis."


def test_sway_is_not_chased(gantry):
    robot = gantry()
    wrist = Wrist(robot, 0.1, targets=[])
    wrist.offset = lambda: np.array([0, 0.012 * np.sin(2 * np.pi * wrist.time), 0])
    assert robot.pick(1).outcome is Outcome.PICKED
    assert robot.motion("approach").positions[[0, -1], 0] == pytest.approx([0.665, 0.765])

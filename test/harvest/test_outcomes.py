"""`picked` is said only on evidence, and a fruit that may be held goes to the bin."""

from dataclasses import replace

import pytest
from support.targets import target_at

from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.harvest.outcome import Outcome, Tally
from fruit_perception.harvest.sight import Sight
from fruit_perception.harvest.watch import FREEZE_TIME

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
NEIGHBOUR = target_at(2, (0.8, 0.2, 1.1))
BLIND = [CAMERA_FAULT + "No depth."]


def later(robot, **changes):
    return lambda: vars(robot).update(changes)


@pytest.mark.parametrize(
    ("moment", "changes"),
    [
        ("mid_approach", {"targets": [NEIGHBOUR]}),  # The fruit falls.
        ("detach", {"targets": []}),  # The camera goes blind, and does not say so.
        ("detach", {"targets": [NEIGHBOUR], "warnings": ["Some fruit are too far."]}),
        ("detach", {"targets": [target_at(2, (0.8, 0, 1))]}),  # A neighbour swings into its place.
    ],
)
def test_without_a_switch_a_doubt_is_not_confirmed(gantry, moment, changes):
    robot = gantry(drop=DROP)
    robot.on[moment] = later(robot, **changes)
    result = robot.pick()
    assert (result.outcome, result.detached) == (Outcome.NOT_CONFIRMED, False)
    assert robot.moved()[-2:] == ["place", "return"] and not result.succeeded


@pytest.mark.parametrize(
    ("lost_in", "comes_off", "outcome", "is_placed"),
    [
        ("never", True, Outcome.PICKED, True),
        ("never", False, Outcome.NOT_CONFIRMED, True),
        ("grip", True, Outcome.GRIP_FAILED, False),
        ("retreat", True, Outcome.DROPPED, False),
        ("retreat", False, Outcome.NOT_DETACHED, False),
        ("place", True, Outcome.DROPPED, True),
    ],
)
def test_the_grippers_own_evidence_decides(gantry, lost_in, comes_off, outcome, is_placed):
    robot = gantry(drop=DROP)
    robot.comes_off = comes_off
    robot.holds_fruit = lambda: robot.closed and lost_in not in robot.phases
    assert robot.pick().outcome is outcome
    assert ("place" in robot.moved(), robot.moved()[-1]) == (is_placed, "return")


def test_without_a_bin_a_fall_on_the_way_back_is_reported(gantry):
    robot = gantry()
    robot.holds_fruit = lambda: robot.closed and "return" not in robot.phases
    assert robot.pick().outcome is Outcome.DROPPED


def test_a_switch_that_is_stuck_on_proves_nothing(gantry):
    robot = gantry()
    robot.holds_fruit = lambda: True
    assert robot.pick().outcome is Outcome.NOT_READY
    assert robot.moved() == ["travel"]


@pytest.mark.parametrize(
    ("blind_time", "switch", "outcome"),
    [
        (0, True, Outcome.CAMERA_SILENT),
        (30, False, Outcome.NOT_CONFIRMED),
        (30, True, Outcome.PICKED),
    ],
)
def test_a_camera_that_is_blind_at_the_fruit_is_excused_only_if_asked(
    gantry, blind_time, switch, outcome
):
    robot = gantry(max_blind_time=blind_time, camera_timeout=0.5)
    robot.holds_fruit = lambda: robot.closed if switch else None
    robot.on["mid_approach"] = later(robot, warnings=BLIND)
    robot.on["mid_retreat"] = later(robot, warnings=None)
    result = robot.pick()
    assert result.outcome is outcome
    assert blind_time or (result.message, robot.closed) == (BLIND[0], False)


def test_a_harvest_ends_when_no_fruit_is_left_or_the_arm_halts(gantry):
    robot = gantry(*(target_at(id, (0.8, id / 4, 1)) for id in range(4)), drop=DROP)
    robot.reaches = lambda pose: abs(pose[1, 3] - 0.25) > 0.01

    def on_phase(phase, fruit_id, tally):
        robot.phases.append(phase.value)
        robot.stop = "Stop." * (tally == Tally(picked=1, failed=1))

    result, tally = robot.picker.harvest(robot, robot, on_phase, lambda: robot.stop)
    assert (result.outcome, tally) == (Outcome.CANCELLED, Tally(picked=1, failed=1))
    robot.picker.reset()
    result, tally = robot.picker.harvest(robot, robot, on_phase)
    assert (result.outcome, tally) == (Outcome.NO_FRUIT, Tally(picked=2, failed=2))


def test_a_harvest_ends_when_the_bin_is_out_of_reach(gantry):
    robot = gantry(drop=DROP)
    robot.reaches = lambda pose: pose[2, 3] > 0.7
    result, tally = robot.picker.harvest(
        robot, robot, lambda phase, *_: robot.phases.append(phase.value)
    )
    assert (result.outcome, tally, robot.closed) == (Outcome.UNREACHABLE, Tally(failed=1), True)


@pytest.mark.parametrize("settings", [{}, {"drop": DROP, "execute": False}])
def test_a_harvest_needs_a_bin_and_leave_to_move(gantry, settings):
    robot = gantry(**settings)
    assert robot.picker.harvest(robot, robot)[0].outcome is Outcome.NOT_READY
    assert robot.events == []


def test_a_picture_that_froze_just_before_the_grip_is_not_believed(gantry, monkeypatch):
    monkeypatch.setattr("fruit_perception.harvest.watch.FREEZE_TIME", FREEZE_TIME)
    robot, frozen_at = gantry(camera_timeout=0.5), []
    robot.warnings = []
    robot.on["mid_approach"] = lambda: frozen_at.append(robot.now())

    def see(view):
        is_noticed = frozen_at and view.stamp > frozen_at[0] + 0.3
        robot.warnings = [CAMERA_FAULT + "Frozen."] if is_noticed else []
        Sight.see(robot, replace(view, warnings=robot.warnings))

    robot.see = see
    assert (robot.pick().outcome, robot.closed) == (Outcome.CAMERA_SILENT, False)

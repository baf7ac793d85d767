"""Several cameras: a fixed one proposes, and the one on the wrist confirms."""

import pytest
from numpy.testing import assert_allclose
from support.targets import target_at

from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.harvest.outcome import Outcome
from fruit_perception.harvest.picker import Picker
from fruit_perception.harvest.sight import Sight, View

DROP = {"frame": "base_link", "x": 0.2, "y": 0.5, "z": 0.6}
FAULT = CAMERA_FAULT + "Frozen."


class Cameras:
    """In simulated time. Each of `sees` gives targets, a fault, or None for no frame."""

    def __init__(self, robot):
        self.robot, self.ticks = robot, 0
        self.sees = {"camera": self.when_close, "mast": lambda: robot.targets}
        self.sight = Sight(self.monotonic, self)
        settings = {"camera_timeout": 1.5, "camera_frame": "camera", "drop": DROP}
        robot.picker = Picker(self.sight, robot.picker.settings.changed(settings))
        self.sleep(0)

    def when_close(self):
        return self.robot.targets if self.robot.at[0] > 0.5 else []

    def monotonic(self):
        return self.ticks / 10

    def sleep(self, seconds):
        for name, period, delay in (("camera", 1, 0), ("mast", 5, 0.25)):
            if self.ticks % period == 0 and (seen := self.sees[name]()) is not None:
                targets, warnings = ([], [seen]) if isinstance(seen, str) else (list(seen), [])
                self.sight.see(View(self.monotonic() - delay, targets, warnings, name))
        self.ticks += 1

    def change(self, moment, **sees):
        def apply():
            self.sees.update({name: lambda seen=seen: seen for name, seen in sees.items()})
            for _ in range(20):
                self.sleep(0)

        self.robot.on[moment] = apply


@pytest.fixture
def cameras(gantry):
    return Cameras(gantry())


def test_the_slow_fixed_camera_proposes_and_the_wrist_gives_the_aim(cameras):
    robot = cameras.robot
    cameras.sees["mast"] = lambda: [target_at(t.id, t.position + 0.01) for t in robot.targets]
    assert [robot.pick().outcome.value for _ in range(3)] == ["picked", "picked", "no_fruit"]
    assert_allclose(robot.motion("approach").positions[-1, :3], (0.765, 0.2, 1.1))


@pytest.mark.parametrize(
    ("seen", "outcome"),
    [([], Outcome.STALE_TARGET), ([target_at(1, (0.8, 0, 1), "skip")], Outcome.NOT_PICKABLE)],
)
def test_a_fruit_that_a_working_wrist_camera_does_not_confirm_is_left(cameras, seen, outcome):
    cameras.change("refresh", camera=seen)
    assert cameras.robot.pick().outcome is outcome
    assert cameras.robot.moved() == ["travel", *["refresh"] * (not seen), "return"]


@pytest.mark.parametrize("failure", [FAULT, None])
@pytest.mark.parametrize(
    ("name", "moment"),
    [("camera", "choose"), ("camera", "mid_travel"), ("camera", "grip"), ("mast", "mid_approach")],
)
def test_one_cameras_failure_stops_no_pick_that_the_other_watches(cameras, name, moment, failure):
    cameras.change(moment, **{name: failure})
    assert cameras.robot.pick().outcome is Outcome.PICKED


def test_a_camera_that_has_not_seen_the_fruit_does_not_watch_its_pick(cameras):
    cameras.sees = {"camera": lambda: cameras.robot.targets, "mast": list}
    cameras.change("mid_approach", camera=FAULT)
    result = cameras.robot.pick()
    assert (result.outcome, result.message) == (Outcome.CAMERA_SILENT, FAULT)
    assert not cameras.robot.closed


def test_a_fruit_that_another_camera_never_showed_is_not_gone(cameras):
    cameras.sees = {"camera": lambda: cameras.robot.targets, "mast": list}
    cameras.change("detach", camera=[])
    assert cameras.robot.pick().outcome is Outcome.NOT_CONFIRMED


def test_a_fruit_that_any_camera_still_shows_is_not_picked(cameras):
    cameras.robot.comes_off = False
    cameras.change("detach", camera=cameras.robot.targets[1:])
    assert cameras.robot.pick().outcome is Outcome.NOT_DETACHED

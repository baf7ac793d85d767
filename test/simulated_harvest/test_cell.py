"""Grips, the bin, strikes and reach, against geometry that is worked out here."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fruit_perception.core.errors import InputError
from fruit_perception.harvest.poses import rolled, translation
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.simulated_harvest.cell import BIN_TOP, Cell
from fruit_perception.simulated_harvest.paths import line
from fruit_perception.simulated_harvest.reachable import reachable
from fruit_perception.simulated_harvest.tally import Referee
from fruit_perception.simulated_harvest.wrist_camera import WristCamera
from fruit_perception.simulation import Branches, Scene, grow_fruit, look_at

CENTRE, X = np.array([0.65, 0, 1.0]), np.array([1.0, 0, 0])
SKIN = CENTRE - 0.035 * X
CUP = load_gripper("suction_cup")


def apple(centre=CENTRE, id=0, cultivar="red"):
    random, up = np.random.default_rng(id), np.array([0, 0, 1])
    return grow_fruit(random, "apple", centre, id=id, diameter=0.07, axis=up, cultivar=cultivar)


def wires(*ends):
    start, end = np.array(ends, float).transpose(1, 0, 2)
    count = len(start)
    kinds, owners = np.full(count, "wire"), np.full(count, -1)
    return Branches(start, end, np.full(count, 0.001), kinds, np.ones((count, 3)), owners)


def drive(cell, place, roll=0.0):
    """In a straight line, to face along x."""
    flange = look_at(place, place + X, roll) @ translation(np.array([0, 0, -0.15]))
    path, share = line(cell.robot, lambda joints: True, cell.joints, [flange])
    assert share == 1
    for joints in path[1:]:
        cell.move(joints, cell.time + 0.02)


def pick(cell, grasp=SKIN, twist=1.0):
    drive(cell, grasp - 0.1 * X)
    drive(cell, grasp)
    cell.close()
    drive(cell, grasp, twist)
    drive(cell, grasp - 0.1 * X, twist)


@pytest.mark.parametrize(
    ("error", "twist", "comes_off"),
    [((0, 0.01, 0), 1, True), ((0, 0.02, 0), 1, False), ((-0.02, 0, 0), 1, False), (0, 0, False)],
)
def test_a_fruit_comes_off_if_it_is_met_and_twisted(error, twist, comes_off):
    cell = Cell(Scene([apple()]), CUP)
    pick(cell, SKIN + error, twist)
    assert (bool(cell.picked), bool(cell.grip), not cell.scene.fruit) == (comes_off,) * 3
    assert cell.strikes == []


def test_fingers_close_round_the_centre():
    cell = Cell(Scene([apple()]), load_gripper("three_finger"))
    pick(cell, CENTRE)
    assert (len(cell.picked), cell.strikes, cell.opening) == (1, [], 0.07)


def test_a_cutter_needs_a_crop_with_a_cut_point():
    with pytest.raises(InputError, match="strawberries"):
        Cell(Scene([apple()]), load_gripper("stem_cutter"))


@pytest.mark.parametrize(("height", "links"), [(0.019, ["gripper"]), (0.023, [])])
def test_the_cup_strikes_a_wire_within_its_radius(height, links):
    wire = wires([(0.58, -1, 1 - height), (0.58, 1, 1 - height)])
    cell = Cell(Scene([apple()], wire), CUP)
    pick(cell)
    assert [strike.link for strike in cell.strikes] == links


def test_the_camera_and_the_links_strike_too():
    over_the_tube = wires([(0.45, -1, 1.08), (0.45, 1, 1.08)])
    cell = Cell(Scene([apple()], over_the_tube), CUP)
    drive(cell, np.array([0.35, 0, 1.0]))
    drive(cell, SKIN)
    assert cell.strikes == [("camera", "wire")]
    cell = Cell(Scene([], wires([(0.1, 0.1, 0), (0.1, 0.1, 2)])), CUP)
    cell.move(cell.joints + np.array([0.8, 0, 0, 0, 0, 0]), 1.0)
    assert ("wrist", "wire") in cell.strikes


@pytest.mark.parametrize("end", [CENTRE, SKIN + np.array([0.05, 0.045, 0])])
def test_a_fruit_that_is_rammed_or_grazed_is_struck(end):
    cell = Cell(Scene([apple()]), CUP)
    drive(cell, end - 0.2 * X)
    drive(cell, end)
    assert cell.strikes == [("gripper", "fruit")]


def test_the_wind_carries_a_wire_into_a_tool_at_rest():
    for sway, is_struck in ((0.0, False), (0.05, True)):
        cell = Cell(Scene([], sway=sway), CUP)
        ahead = cell.tool()[:3, 3] + 0.02 * X
        cell.scene.branches = wires([ahead - (0, 0.02, 0), ahead + np.array([0, 0.02, 0])])
        cell.move(cell.joints, 3.0)
        assert bool(cell.strikes) == is_struck


def test_the_tally_tells_ripe_from_unripe_and_the_bin_from_the_ground():
    places = [CENTRE + np.array([0, y, 0]) for y in (-0.15, 0, 0.15)]
    fruit = [apple(places[0], 0), apple(places[1], 1), apple(places[2], 2, "green")]
    cell = Cell(Scene([*fruit, apple(np.array([1.6, 0, 1]), 3)]), CUP)
    referee = Referee(cell, Crops()["apple"])
    for place, aside in zip(places, (0, -0.3, 0), strict=True):
        pick(cell, place - 0.035 * X)
        drive(cell, BIN_TOP + np.array([0.05, aside, 0.3]))
        cell.open(0.1)
        referee.end_attempt()
    tally = referee.tally()
    assert (tally.ripe, tally.reachable, tally.binned, tally.binned_reachable) == (3, 2, 1, 1)
    assert (tally.unripe_picked, tally.dropped, tally.attempts, tally.struck_attempts) == (
        1,
        1,
        3,
        0,
    )


def test_a_fruit_behind_a_mesh_is_out_of_reach():
    mesh = wires(*([(0.6, -0.5, z), (0.6, 0.5, z)] for z in np.arange(0.88, 1.12, 0.03)))
    scene = Scene([apple(), apple(np.array([0.5, 0.2, 1]), 1)], mesh)
    assert reachable(scene, CUP, {0, 1}) == {1}
    assert len(scene.fruit) == 2


def test_the_camera_shows_the_gripper_and_the_fruit_that_it_holds():
    cell = Cell(Scene([apple()]), CUP)
    camera = WristCamera(cell)
    frame = camera.frame()
    # The top of the tube is 60 mm below the camera, and ends 153 mm ahead of it.
    top = np.flatnonzero(frame.robot_mask[:, 320])[0]
    assert top == pytest.approx(239.5 + 337 * 0.06 / 0.153, abs=1.5)
    assert np.median(frame.depth[420, 315:325]) == pytest.approx(337 * 60 / 180.5, abs=3)
    assert not np.array_equal(frame.color, camera.frame().color)
    pick(cell)
    frame = camera.frame()
    red, green, _ = np.median(frame.color[top - 20 : top - 5, 310:330], axis=(0, 1))
    assert red > 1.5 * green and frame.robot_mask[top - 20 : top, 320].all()


def test_a_calibration_error_changes_the_pose_and_not_the_picture():
    frames = [
        WristCamera(Cell(Scene([apple()]), CUP), *it).frame() for it in ((0, 0), (0.01, 0.02))
    ]
    error = (
        np.linalg.inv(frames[0].transform_camera_to_target) @ frames[1].transform_camera_to_target
    )
    assert_allclose(np.linalg.norm(error[:3, 3]), 0.01)
    assert_allclose(np.arccos((np.trace(error[:3, :3]) - 1) / 2), 0.02)
    assert np.array_equal(frames[0].color, frames[1].color)


def test_a_roll_is_about_the_approach():
    cell = Cell(Scene([]), CUP)
    drive(cell, SKIN, 0.5)
    assert_allclose(cell.tool(), rolled(look_at(SKIN, CENTRE), 0.5), atol=1e-4)

"""Keep-out boxes in the settings, and in the hints."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from support.still_life import Ball, StillLife

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings import Settings
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.settings.keep_out import KeepOut

AHEAD = (0, 0, 0.7)  # (0.7, 0, 1) in the target frame
CAMERA_TO_TARGET = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 1], [0, 0, 0, 1.0]])


def advise(*boxes, ball=None, transform=CAMERA_TO_TARGET, **changes):
    scene = StillLife([ball or Ball(AHEAD)])
    frame = scene.frame(transform_camera_to_target=transform)
    return scene.advice(frame, keep_out=boxes, **changes)


def distance_to_box(points, low, high):
    return np.linalg.norm(points - np.clip(points, low, high), axis=-1)


@pytest.mark.parametrize(
    "value",
    [
        "0.4 -0.1 0 0.5 0.1 2",
        [" 0.5, 0.1, 2,  0.4, -1e-1, 0"],
        [[0.4, 0.1, 0, 0.5, -0.1, 2]],
        [0.4, -0.1, 0.0, 0.5, 0.1, 2.0],
    ],
)
def test_a_box_is_read_however_it_is_typed(value):
    corners = KeepOut(Settings(keep_out=value).keep_out).corners
    assert corners.tolist() == [[[0.4, -0.1, 0], [0.5, 0.1, 2]]]


@pytest.mark.parametrize("value", [None, "", [], [""]])
def test_no_box_is_no_box(value):
    assert Settings(keep_out=value).keep_out == ()


@pytest.mark.parametrize(
    "value",
    [
        "0 0 0 1 1", "0,4 0,5 1,2", "0 0 0 1 1 nan", "0 0 0 400 100 900", "0 0 1 1 1 1", True, 3,
        [{"min": [0, 0, 0]}], ["0 0 0 1 1 1", 2], {"post": "0 0 0 1 1 1"},
    ],
)  # fmt: skip
def test_a_wrong_box_is_refused(value):
    with pytest.raises(InputError, match="keep_out"):
        Settings().changed({"keep_out": value})


def test_a_fruit_that_touches_a_box_is_skipped():
    advice = advise("0.73 -1 0 2 1 2")
    assert advice.strategy[0] == "skip" and "keep-out" in advice.reason[0]
    assert advise("0.75 -1 0 2 1 2").strategy[0] == "direct"


def test_a_fruit_behind_a_wall_is_skipped():
    advice = advise("0.58 -1 0 0.6 1 2")
    assert advice.strategy[0] == "skip" and "Every approach" in advice.reason[0]


def test_the_approach_goes_round_a_post():
    advice = advise("0.45 -0.01 0 0.47 0.01 2")
    assert advice.strategy[0] in DRIVABLE and abs(advice.grasp[0, 0, 2]) > 0.2


def test_without_the_cameras_pose_nothing_is_cleared():
    advice = advise("5 5 5 6 6 6", transform=None)
    assert advice.strategy[0] == "skip" and "target_frame" in advice.reason[0]


def test_no_viewpoint_lies_in_a_box():
    unsure = Ball(AHEAD, visible=0.2)
    assert advise(ball=unsure).viewpoint[0, 2, 3] > 0.2
    viewpoint = advise("0.1 -1 0 0.42 1 2", ball=unsure).viewpoint[0]
    assert viewpoint[:3, 2:].T.tolist() == [[0, 0, 1], [0, 0, 0]]


@pytest.mark.parametrize("name", ["suction_cup", "three_finger", "stem_cutter"])
def test_no_offered_approach_enters_a_random_box(name):
    random, gripper, cleared = np.random.default_rng(0), load_gripper(name), 0
    for _ in range(30):
        transform = np.eye(4)
        transform[:3, :3] = Rotation.from_rotvec(random.normal(0, 0.2, 3)).as_matrix()
        transform = CAMERA_TO_TARGET @ transform
        centre = (transform @ [*AHEAD, 1])[:3]
        low = centre + random.uniform((-0.3, -0.12, -0.12), (-0.05, 0.05, 0.05))
        high = low + random.uniform(0.01, 0.1, 3)
        advice = advise([*low, *high], transform=transform, gripper=name)
        if advice.strategy[0] not in DRIVABLE:
            continue
        cleared += 1
        anchor = centre if name != "stem_cutter" else (transform @ advice.grasp[0])[:3, 3]
        back = np.linspace(0, gripper.length + gripper.standoff, 100)[:, None]
        width = np.where(back[:, 0] > gripper.tip_length, gripper.body_radius, gripper.radius)
        for way in [advice.grasp[0, :3, 2], *advice.alternatives[0]]:
            way = transform[:3, :3] @ way
            axis = anchor - way * (back + 0.0375 * (name == "suction_cup"))
            assert not (distance_to_box(axis, low, high) < width).any()
    assert cleared >= 15

"""The robot's pixels against shapes cast ray by ray, and what the pipeline makes of them."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import captures, red_cup
from support.spheroids import Spheroid

from fruit_perception import Camera, Frame, InputError, Perception
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.io.robot.urdf import parse_robot
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.stages.robot.drawing import Drawing
from fruit_perception.stages.robot.masker import HELD, Masker

CAMERA = Camera(160, 90, 110, 110, 79.5, 44.5)
V, U = np.indices((90, 160))


def posed(geometry, position, quaternion=(0, 0, 0, 1)):
    link = f'<link name="a"><visual><geometry>{geometry}</geometry></visual></link>'
    pose = pose_to_transform(position, quaternion)
    return parse_robot(f"<robot>{link}</robot>").at({"a": pose})


def mask_of(pose, depth, masker=None):
    frame = Frame(np.zeros((90, 160, 3), np.uint8), np.full((90, 160), float(depth)), CAMERA)
    masker = masker or Masker(RobotSettings(), None, None)
    return masker.masked(replace(frame, robot=pose))[0].robot_mask


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 1000))
def test_a_bar_that_may_reach_behind_the_camera_is_drawn_at_its_depth(seed):
    rng = np.random.default_rng(seed)
    pose = posed('<box size=".04 .04 .6"/>', rng.uniform(0.05, 0.12, 3), rng.normal(size=4))
    to_bar = np.linalg.inv(pose.transforms_link_to_camera["a"])
    rays = CAMERA.rays(np.dstack([U, V])) @ to_bar[:3, :3].T
    walls = np.array([(s * np.array([0.02, 0.02, 0.3]) - to_bar[:3, 3]) / rays for s in (-1, 1)])
    enters, leaves = walls.min(0).max(2), walls.max(0).min(2)
    depth = np.where(enters > 0.02, enters, leaves)
    expected = np.where((enters < leaves) & (depth > 0.02), 1 / depth, 0)
    drawing = Drawing(CAMERA)
    drawing.update(pose, ())
    drawn = 0 if drawing.inverse_depth is None else drawing.inverse_depth
    assert (abs(drawn - expected) > 0.01).sum() <= 3


def test_a_lens_bends_the_drawing():
    camera, centre = replace(CAMERA, distortion=(-0.2, 0.05, 0, 0)), (0.2, 0.08, 0.3)
    drawing = Drawing(camera)
    drawing.update(posed('<sphere radius=".05"/>', centre), ())
    drawn, true = drawing.inverse_depth > 0, np.isfinite(Spheroid(centre, 0.1).depth(camera, U, V))
    assert (drawn & true).sum() / (drawn | true).sum() > 0.9


@pytest.mark.parametrize(
    ("depth", "on_link", "in_margin"),
    [(0, True, True), (0.2, True, True), (0.17, False, False), (1, True, False)],
)
def test_depth_tells_the_link_from_what_is_before_and_beside_it(depth, on_link, in_margin):
    mask = mask_of(posed('<box size=".1 .1 .01"/>', (0, 0, 0.205)), depth)
    # The plate's edge is 27.5 pixels from the middle, and the margin is 3 pixels wide.
    assert (mask[45, 80], mask[45, 109], mask[45, 112]) == (on_link, in_margin, False)


def test_a_shape_round_the_camera_hides_nothing_but_a_link_before_it_hides_all():
    assert mask_of(posed('<box size=".1 .1 .1"/>', (0, 0, 0)), 0) is None
    assert mask_of(posed('<box size="1 1 .1"/>', (0, 0, 0.1)), 0).all()


def test_the_drawing_is_renewed_only_by_motion_in_view():
    drawing, ball = Drawing(CAMERA), '<sphere radius=".05"/>'
    places = [(0, 0, 0.3), (0, 1e-5, 0.3), (0, 0.01, 0.3), (0, 1, 0.3), (0, 2, 0.3)]
    assert [drawing.update(posed(ball, at), ()) for at in places] == [1, 0, 1, 1, 0]
    assert not drawing.update(posed(ball, places[0]), ["a"])


@cache
def perception():
    return Perception(species="apple", tracking=False, threads=1)


def with_robot(geometry, offset, **changes):
    frame = captures.frames()[0]
    pose = posed(geometry, red_cup.cup().centre + offset)
    return perception().process(replace(frame, robot=pose, **changes))


def finds_apple(result):
    return red_cup.is_among(target.position for target in result.targets)


def test_a_fruit_before_a_link_is_found():
    assert finds_apple(with_robot('<box size=".2 .2 .01"/>', (0, 0, 0.1)))


def test_a_fruit_that_touches_the_robot_is_no_target():
    result = with_robot('<box size=".02 .02 .02"/>', (red_cup.cup().diameter / 2 + 0.012, 0, 0))
    assert not finds_apple(result) and result.targets
    assert [fruit.reason for fruit in result.unlocated].count(HELD) == 1


def test_a_fruit_half_behind_a_red_finger_keeps_its_centre():
    frame, cup = captures.frames()[0], red_cup.cup()
    color, depth = frame.color.copy(), frame.depth.copy()
    mask = np.zeros(depth.shape, bool)
    x0, y0, x1, _ = map(int, cup.whole_box)
    mask[max(y0 - 20, 0) :, (x0 + x1) // 2 + 3 : x1 + 10] = True
    color[mask], depth[mask] = (190, 30, 30), 0
    result = perception().process(replace(frame, color=color, depth=depth, robot_mask=mask))
    errors = [np.linalg.norm(target.position - cup.centre_world) for target in result.targets]
    assert min(errors) < 0.01


def test_a_mask_image_and_links_fixed_to_the_camera_serve_plain_frames(tmp_path):
    frame, cup = captures.frames()[0], red_cup.cup()
    cv2.imwrite(str(tmp_path / "m.png"), cup.outline_mask()[::2, ::2] * np.uint8(255))
    (tmp_path / "r.urdf").write_text(
        f'<robot><link name="{frame.frame_id}"><collision><geometry><sphere radius="0.04"/>'
        f'</geometry><origin xyz="{" ".join(map(str, cup.centre))}"/></collision></link></robot>'
    )
    described = Perception(threads=1, robot={"description": tmp_path / "r.urdf"})
    masked = Perception(threads=1, robot={"masks": [tmp_path / "m.png"]})
    for result in (described.process(frame), masked.process(frame)):
        assert result.targets and not finds_apple(result)
    assert "no pose joins 'mast'" in described.process(replace(frame, frame_id="mast")).warnings[-1]
    with pytest.raises(InputError, match=r"robot\.masks"):
        masked.process(Frame(frame.color[:90, :90], None, CAMERA.resized(90, 90), 101.0))

"""Faults of one frame, through the whole pipeline, judged by the render's truth."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pytest

from benchmarks import faults
from fruit_perception import Camera, Frame, InputError, Perception, Settings
from fruit_perception.core.target import DRIVABLE, camera_fault
from fruit_perception.simulation import (
    Scene,
    build_scene,
    default_camera,
    grow_fruit,
    look_at,
    render,
)
from fruit_perception.stages.check.alignment import alignment_fault
from fruit_perception.stages.check.lens import lens_fault
from fruit_perception.stages.check.thumbnail import Thumbnail


@cache
def view():
    return render(build_scene(61, "apple", 8, 0.7, foliage=0.3, ripe=1), default_camera(848, 480))


@cache
def stills():
    return Perception(species="apple", tracking=False, threads=1)


def cleared(result):
    return [target for target in result.targets if target.hint.strategy in DRIVABLE]


def worst_error(result):
    centres = np.array([fruit.centre_world for fruit in view().fruit])
    errors = [np.linalg.norm(centres - each.position, axis=1).min() for each in cleared(result)]
    return max(errors, default=0)


def holed(frame, size=1.1):
    return faults.without_depth_on(frame, [fruit.whole_box for fruit in view().fruit], size)


def body_pose(frame):
    to_optical = np.array([[0.0, -1, 0], [0, 0, -1], [1, 0, 0]])
    return replace(faults.with_turned_mount([frame], to_optical)[0], frame_id="camera_link")


def test_a_good_frame_passes():
    result = stills().process(view().frame)
    assert not result.warnings and len(cleared(result)) >= 6 and worst_error(result) < 0.01


FAULTS = {
    "smaller lens": (lambda f: faults.scaled_lens(f, 2 / 3), "principal point"),
    "larger lens": (lambda f: faults.scaled_lens(f, 1.5), "principal point"),
    "no principal point": (lambda f: faults.principal_point_at(f, 0, 0), "principal point"),
    "lens of 640x480": (lambda f: faults.principal_point_at(f, 322, 238), "principal point"),
    "millimetres": (lambda f: replace(f, camera=replace(f.camera, fx=2, fy=2)), "field of view"),
    "unequal": (lambda f: replace(f, camera=replace(f.camera, fy=800)), "not stretched"),
    "shifted": (lambda f: faults.moved_depth(f, 20, -15), "pixels from"),
    "zoomed": (lambda f: faults.moved_depth(f, zoom=0.96), "times colour's size"),
    "mirrored": (lambda f: replace(f, depth=f.depth[:, ::-1]), "match none"),
    "no depth": (lambda f: replace(f, depth=0 * f.depth), "no readings"),
    "only NaN": (lambda f: replace(f, depth=np.full(f.depth.shape, np.nan)), "no readings"),
    "black": (lambda f: faults.dimmed(f, 0), "too dark"),
    "white": (lambda f: replace(f, color=np.full_like(f.color, 255)), "blank"),
    "body frame": (body_pose, "optical"),
    "from its source": (lambda f: replace(f, faults=("It is wrong.",)), "It is wrong."),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_gives_no_target_and_names_its_cause(name):
    spoil, cause = FAULTS[name]
    result = stills().process(spoil(view().frame))
    assert cause in camera_fault(result.warnings)
    assert not result.targets
    assert [fruit.reason for fruit in result.unlocated] == result.warnings * len(result.detections)


@pytest.mark.parametrize("size", [0.8, 1.1])
@pytest.mark.parametrize(
    "fill", [lambda f: f, faults.filled_from_left, faults.filled_from_around, faults.inpainted]
)
def test_depth_that_was_not_measured_on_a_fruit_clears_nothing_wrong(fill, size):
    result = stills().process(fill(holed(view().frame, size)))
    assert worst_error(result) < 0.015
    assert all(fruit.reason for fruit in result.unlocated)


def test_a_filter_is_named_and_other_fruit_stay_cleared():
    named = 0
    for fruit in cleared(stills().process(view().frame))[:3]:
        frame = faults.filled_from_left(faults.without_depth_on(view().frame, [fruit.box], 0.85))
        result = stills().process(frame)
        assert len(cleared(result)) >= 5 and fruit.box not in [t.box for t in cleared(result)]
        # A fruit that is filled from far behind gets no position at all.
        named += any(t.box == fruit.box and "hole-filling" in t.hint.reason for t in result.targets)
    assert named >= 2


def test_a_lone_near_edge_passes():
    """A render from the simulated wrist camera, with a sliver of a fruit at 11 cm."""
    saved = np.load(Path(__file__).with_name("lone_near_edge.npz"))
    camera = Camera(640, 480, 337, 337, 319.5, 239.5)
    thumbnail = Thumbnail(saved["color"], saved["depth"], camera, np.array([4.0, 4.0]))
    assert alignment_fault(thumbnail, 0.11)[0] == ""


@pytest.mark.parametrize("distance", [0.3, 0.5, 1.0])
def test_one_fruit_before_a_far_wall_passes(distance):
    eye, centre = np.array([0, 0, 1.0]), np.array([distance, 0, 1.0])
    scene = Scene([grow_fruit(np.random.default_rng(4), "apple", centre, diameter=0.075)])
    frame = render(scene, default_camera(640, 360), look_at(eye, centre)).frame
    assert alignment_fault(Thumbnail.of(frame), distance)[0] == ""


def test_coarse_depth_is_not_taken_for_a_filter():
    frame = replace(view().frame, depth=(view().frame.depth + 7) // 15 * 15)
    result = stills().process(frame)
    assert not result.warnings and len(cleared(result)) >= 6


def test_a_cropped_picture_with_its_own_intrinsics_passes():
    frame = view().frame
    camera = replace(frame.camera, width=688, cx=frame.camera.cx - 160)
    cropped = replace(frame, color=frame.color[:, 160:], depth=frame.depth[:, 160:], camera=camera)
    result = stills().process(cropped)
    assert not result.warnings and cleared(result) and worst_error(result) < 0.01


def test_a_region_of_interest_may_have_any_principal_point():
    camera, boxes = Camera(320, 240, 600, 600, 319.5, 239.5), np.empty((0, 4))
    assert lens_fault(camera, False, boxes) and not lens_fault(camera, True, boxes)


def test_factory_calibrations_of_any_size_pass():
    rng = np.random.default_rng(0)
    for _ in range(300):
        size = rng.integers(100, 4000, 2)
        centre, focal = size * rng.uniform(0.465, 0.535, 2), size.max() * rng.uniform(0.3, 3)
        camera = Camera(*size.tolist(), focal, focal * rng.uniform(0.99, 1.01), *centre)
        assert not lens_fault(camera, False, np.array([[0.0, 0, 30, 40]]))


def test_the_shift_of_depth_is_measured_to_a_pixel_or_two():
    for right, down in np.random.default_rng(0).integers(-70, 70, (10, 2)).tolist():
        thumbnail = Thumbnail.of(faults.moved_depth(view().frame, right, down))
        assert alignment_fault(thumbnail, 0.7)[1] == pytest.approx((right, down), abs=1.5)


@pytest.mark.parametrize("size", [(1, 1), (7, 300), (40, 30), (424, 240)])
def test_frames_of_any_size_are_checked(size):
    frame = view().frame
    color, depth = cv2.resize(frame.color, size), cv2.resize(frame.depth, size, interpolation=0)
    perception = Perception(threads=1)
    for stamp in (1, 1.1):
        small = Frame(color, depth, default_camera(*size), stamp, "optical", np.eye(4))
        assert perception.process(small).stamp == stamp


def test_a_check_can_be_left_out():
    perception = Perception(Settings().changed({"check.skip": "lens"}), tracking=False)
    assert perception.process(faults.principal_point_at(view().frame, 0, 0)).targets
    with pytest.raises(InputError, match="Did you mean 'lens'"):
        Settings().changed({"check.skip": ["lense"]})


def test_a_green_apple_close_before_busy_foliage_passes():
    """Its outline is the only near edge, and hardly shows in colour."""
    scene = build_scene(4, "apple", fruit=3, foliage=0.15, clusters=0, ripe=1, distance=0.7)
    random, centre = np.random.default_rng(0), np.array([0.62, 0.25, 0.85])
    scene.fruit.append(grow_fruit(random, "apple", centre, id=100, cultivar="green"))
    for aim in ([0.56, 0.25, 0.83], [0.61, 0.27, 0.81]):
        pose = look_at(np.array([0.35, 0.17, 0.885]), np.array(aim))
        frame = render(scene, Camera(640, 360, 460, 460, 319.5, 179.5), pose).frame
        assert alignment_fault(Thumbnail.of(frame), 0.28)[0] == ""

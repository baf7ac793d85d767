"""The public API end to end, against the simulator's truth."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from fruit_perception import InputError, Perception
from fruit_perception.core.boxes import box_iou
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import render


@cache
def view():
    return render(build_scene(52, "apple", 10, foliage=0.3))


@cache
def stills():
    return Perception(species="apple", tracking=False, threads=1)


def in_camera_frame():
    return replace(view().frame, transform_camera_to_target=None)


def test_targets_lie_at_the_true_centres():
    result = stills().process(view().frame)
    positions = np.array([target.position for target in result.targets])
    plain = np.array([f.centre_world for f in view().fruit if f.visible_fraction > 0.6])
    errors = np.linalg.norm(plain[:, None] - positions, axis=2).min(1)
    assert result.frame_id == "world" and len(plain) >= 4
    assert np.mean(errors < 0.01) >= 0.85


def test_a_target_frame_moves_every_vector_alike():
    transform = view().frame.transform_camera_to_target
    rotation = transform[:3, :3]
    world = stills().process(view().frame).targets
    camera = {target.box: target for target in stills().process(in_camera_frame()).targets}
    assert len(world) == len(camera) > 0
    for moved in world:
        target = camera[moved.box]
        np.testing.assert_allclose(
            moved.position, (transform @ [*target.position, 1])[:3], atol=1e-5
        )
        expected = rotation @ target.covariance @ rotation.T
        np.testing.assert_allclose(moved.covariance, expected, atol=1e-8)
        np.testing.assert_allclose(moved.axis, rotation @ target.axis, atol=1e-4)


def test_the_gripper_s_z_axis_is_the_approach():
    from scipy.spatial.transform import Rotation

    for target in stills().process(view().frame).targets:
        hint = target.hint
        z_axis = Rotation.from_quat(hint.grasp.orientation).apply([0, 0, 1])
        travel = hint.grasp.position - hint.pre_grasp.position
        np.testing.assert_allclose(z_axis, hint.approach, atol=1e-5)
        np.testing.assert_allclose(travel / np.linalg.norm(travel), hint.approach, atol=1e-4)


@pytest.mark.parametrize("depth", [None, np.zeros((720, 1280), np.uint16)])
def test_a_fruit_without_depth_is_a_detection_and_no_target(depth):
    result = stills().process(replace(in_camera_frame(), depth=depth))
    assert len(result.detections) >= 5 and result.targets == []


def test_a_picture_without_fruit_gives_an_empty_result():
    frame = render(build_scene(1, fruit=0, foliage=0)).frame
    result = Perception().process(replace(frame, transform_camera_to_target=None))
    assert (result.targets, result.detections) == ([], [])
    assert "camera's frame" in result.warnings[0]


def test_refused_settings_leave_the_old_ones_in_force():
    perception = Perception(species="apple")
    for changes in ({"threads": 1}, {"species": "plum"}, {"gripper": "claw", "species": "pear"}):
        with pytest.raises(InputError):
            perception.configure(perception.settings.changed(changes))
        assert perception.process(view().frame).targets
    perception.configure(perception.settings.changed({"species": "pear"}))
    assert not perception.process(view().frame).targets


def test_the_pipeline_loads_no_ros_or_torch_and_opens_no_socket():
    program = """
import sys
events = []
sys.addaudithook(lambda event, _: event.startswith(("socket.", "os.fork")) and events.append(event))
import numpy as np
from fruit_perception import Frame, Perception
Perception().process(Frame(np.zeros((64, 64, 3), np.uint8)))
loaded = [name for name in ("torch", "rclpy", "openvino_telemetry") if sys.modules.get(name)]
print(loaded + events)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr


def test_a_new_crop_profile_takes_effect_between_frames():
    perception = Perception(species="apple", tracking=False)
    assert "ripe" in {each.ripeness for each in perception.process(view().frame).detections}
    perception.configure(perception.settings.changed({"crops": "green_apple"}))
    assert {each.ripeness for each in perception.process(view().frame).detections} == {"unknown"}


def test_blas_has_one_thread_during_process_on_any_thread_and_is_then_restored(monkeypatch):
    def counts():
        return [each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"]

    seen, perception = [], Perception()
    monkeypatch.setattr(perception, "_process", lambda *_: seen.append(max(counts())))
    with threadpool_limits(2, "blas"):
        before = counts()
        perception.process(view().frame)
        assert counts() == before
    with ThreadPoolExecutor(1) as pool:
        pool.submit(perception.process, view().frame).result()
    assert seen == [1, 1]


def test_after_a_jump_back_in_time_hints_are_those_of_a_fresh_start():
    other = render(build_scene(77, "apple", 12, foliage=0.7)).frame
    used, fresh = Perception(species="apple"), Perception(species="apple")
    for stamp in (5.0, 5.1):
        used.process(replace(view().frame, stamp=stamp))

    def hints(perception):
        targets = perception.process(replace(other, stamp=1.0)).targets
        return [(each.id, each.hint.strategy, each.hint.approach.tolist()) for each in targets]

    assert hints(used) == hints(fresh)


def test_results_are_labelled_with_the_target_frame():
    perception = Perception(target_frame="base_link", tracking=False)
    frame = replace(view().frame, transform_camera_to_target=np.eye(4))
    assert perception.process(frame).frame_id == "base_link"
    with pytest.raises(InputError, match="pose is in 'world'"):
        perception.process(replace(frame, target_frame_id="world"))


@pytest.mark.parametrize("half", [np.s_[:, :640], np.s_[360:]])
def test_fruit_outside_depth_s_coverage_are_detections_with_a_reason(half):
    depth = view().frame.depth.copy()
    depth[half] = 0
    result = stills().process(replace(view().frame, depth=depth))
    boxes = np.array([each.box for each in result.detections])
    truth = np.array([each.visible_box for each in view().fruit if each.visible_fraction > 0.6])
    assert ((box_iou(truth, boxes) > 0.5).sum(1) == 1).all()
    assert result.targets and all(each.reason for each in result.unlocated)
    assert len(result.unlocated) == len(result.detections) - len(result.targets) > 0


def test_fruit_past_max_fruit_are_not_dropped_silently():
    result = Perception(max_fruit=3, tracking=False).process(view().frame)
    assert len(result.detections) <= 3 and "max_fruit (3)" in result.warnings[0]


def test_far_fruit_are_found_or_the_result_says_why_not():
    far = render(build_scene(5, "apple", 20, 3.2, foliage=0.1))
    truth = np.array([each.visible_box for each in far.fruit if each.visible_fraction > 0.7])
    result = stills().process(far.frame)
    boxes = np.array([each.box for each in result.detections])
    assert (box_iou(truth, boxes).max(1) > 0.5).mean() > 0.85 and not result.warnings
    small = Perception(image_size=480, tracking=False).process(far.frame)
    assert "raise image_size" in small.warnings[-1]

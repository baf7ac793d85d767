import json

import cv2
import numpy as np
import pytest
from support import captures
from support.bag_files import read

from fruit_perception import Camera, InputError
from fruit_perception.io.frame_folder import write_frame_folder

CAMERA = {"width": 8, "height": 6, "fx": 9, "fy": 9, "cx": 4, "cy": 3}


@pytest.fixture
def folder(tmp_path):
    for part in ("color", "depth"):
        (tmp_path / part).mkdir()
    for number, suffix in ((10, "JPG"), (2, "png"), (1, "webp")):
        cv2.imwrite(f"{tmp_path}/color/v1.{number}.{suffix}", np.zeros((6, 8, 3), np.uint8))
        cv2.imwrite(f"{tmp_path}/depth/v1.{number}.PNG", np.full((6, 8), number, np.uint16))
    (tmp_path / "color/._v1.1.webp").write_text("macOS leaves these")
    (tmp_path / "camera.json").write_text(json.dumps({**CAMERA, "serial": "x", "distortion": None}))
    return tmp_path


def test_frames_come_in_natural_order(folder):
    frames, notes = read(folder)
    assert [frame.depth[0, 0] for frame in frames] == [1, 2, 10]
    assert [frame.stamp for frame in frames] == [0, 1 / 30, 2 / 30]
    assert frames[0].camera == Camera(**CAMERA) and not notes


def test_written_frames_read_back_with_their_stamps_and_poses(tmp_path):
    write_frame_folder(captures.frames(), tmp_path)
    frames, _ = read(tmp_path, target_frame="world")
    for frame, twin in zip(frames, captures.frames(), strict=True):
        for name in ("color", "depth", "camera", "stamp", "transform_camera_to_target"):
            assert np.array_equal(getattr(frame, name), getattr(twin, name))
    assert read(tmp_path)[0][0].transform_camera_to_target is None


def test_a_target_frame_needs_poses(folder):
    with pytest.raises(InputError, match=r"poses\.jsonl"):
        read(folder, target_frame="world")


def write_poses(folder, *poses):
    lines = (
        json.dumps({"id": id, "target_frame_id": "world", "transform_camera_to_target": transform})
        for id, transform in poses
    )
    (folder / "poses.jsonl").write_text("\n".join(lines))


def test_a_frame_with_a_null_pose_is_not_given_in_the_camera_frame(folder):
    write_poses(folder, ("v1.1", None), ("v1.2", np.eye(4).tolist()))
    frames, notes = read(folder, target_frame="world")
    assert [frame.name for frame in frames] == ["v1.2.png"]
    assert "v1.1: transform_camera_to_target must be a 4x4" in notes


def test_two_poses_for_one_frame_are_refused(folder):
    here, turned = np.eye(4).tolist(), np.diag([-1, -1, 1, 1]).tolist()
    write_poses(folder, ("v1.1", here), ("v1.1", here))
    assert len(read(folder, target_frame="world")[0]) == 1
    write_poses(folder, ("v1.1", here), ("v1.1", turned))
    with pytest.raises(InputError, match=r"line 2.*v1\.1"):
        read(folder, target_frame="world")


def test_a_bad_frame_is_reported_and_the_rest_go_on(folder):
    (folder / "depth/v1.1.PNG").unlink()
    cv2.imwrite(f"{folder}/depth/v1.2.PNG", np.ones((6, 8), np.uint8))
    frames, notes = read(folder)
    assert [frame.depth is None for frame in frames] == [True, False]
    assert "v1.1 has no depth" in notes and "v1.2: Depth must be uint16" in notes


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_camera_json_as_windows_saves_it(folder, encoding):
    text = json.dumps({**CAMERA, "width": 8.0}, indent=2).replace("\n", "\r\n")
    (folder / "camera.json").write_bytes(text.encode(encoding))
    assert read(folder)[0][0].camera == Camera(**CAMERA)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "lacks width"),
        ('{"width": 8, "height": 6, "fx": 9, "fy": 9}', "lacks cx, cy"),
        (json.dumps({**CAMERA, "fx": 0}), "not calibrated"),
        (json.dumps({**CAMERA, "distortion": "none"}), "list of numbers"),
        (json.dumps(CAMERA)[:-1] + ', "fx": 20}', "fx twice"),
    ],
)
def test_a_bad_camera_json_names_its_fault(folder, text, cause):
    (folder / "camera.json").write_text(text)
    with pytest.raises(InputError, match=f"camera.json.*{cause}"):
        read(folder)


def test_two_pictures_with_one_id_are_refused(folder):
    (folder / "color/v1.2.jpg").write_bytes(b"")
    with pytest.raises(InputError, match=r"both v1\.2\.jpg and v1\.2\.png"):
        read(folder)

import json

import cv2
import numpy as np
import pytest
from support import captures
from support.bag_files import read

from fruit_perception import Camera, InputError
from fruit_perception.io.frame_folder import write_frame_folder

OST = """image_width: 8
image_height: 6
camera_name: narrow_stereo
camera_matrix:
  rows: 3
  cols: 3
  data: [9.5,   0.     , 4.25,
           0.     , 9.75, 3.     ,
           0.     ,   0.     ,   1.     ]
distortion_model: plumb_bob
distortion_coefficients:
  rows: 1
  cols: 5
  data: [0.100000, -0.200000, 1e-05, 0.000000, 0.000000]
projection_matrix:
  rows: 3
  cols: 4
  data: [7, 0, 4, 0, 0, 7, 3, 0, 0, 0, 1, 0]
"""
ECHO = """header:
  stamp:
    sec: 17
    nanosec: 5
  frame_id: camera_color_optical_frame
height: 12
width: 16
distortion_model: plumb_bob
d:
- 0.1
- -0.2
- 1.0e-05
- 0.0
- 0.0
k: [19.0, 0.0, 8.5, 0.0, 19.5, 6.0, 0.0, 0.0, 1.0]
p: [7, 0, 4, 0, 0, 7, 3, 0, 0, 0, 1, 0]
binning_x: 2
binning_y: 2
roi:
  x_offset: 0
  y_offset: 0
  height: 0
  width: 0
  do_rectify: false
---
"""
LOST = "A message was lost!!!\n\ttotal count change:1\n\ttotal count: 1---\n"
CALIBRATED = Camera(8, 6, 9.5, 9.75, 4.25, 3, (0.1, -0.2, 1e-5, 0, 0))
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


def test_poses_in_another_frame_are_named(folder):
    write_poses(folder, ("v1.1", np.eye(4).tolist()))
    assert "'base_link', but one in 'world'" in read(folder, target_frame="base_link")[1]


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


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ost.yaml", OST),
        ("head_camera.YML", OST.replace("distortion_model: plumb_bob\n", "")),
        ("info.yaml", ECHO),
        ("camera.yaml", LOST + ECHO * 300 + ECHO[:200]),
        ("ros1.yaml", ECHO.replace("\nd:", "\nD:").replace("\nk:", "\nK:")),
    ],
    ids=lambda value: value[:12],
)
def test_a_ros_calibration_stands_in_for_camera_json(folder, name, text):
    (folder / name).write_text(text)
    (folder / "settings.yaml").write_text("species: apple")
    frames, notes = read(folder)
    assert frames[0].camera == Camera(**CAMERA) and f"{name} differs from camera.json" in notes
    (folder / "camera.json").unlink()
    frames, notes = read(folder)
    assert frames[0].camera == CALIBRATED and not notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fx: 9", "no ROS calibration"),
        ("a: [", "not valid YAML"),
        (OST.replace("image_width", "imagewidth"), "lacks image_width"),
        (OST.partition("distortion_model")[0], "lacks distortion_coefficients"),
        (OST.replace("9.5,", "9,5,"), "camera_matrix must be a list of 9 numbers"),
        (OST.replace("height: 6", "height: 6.5"), "image_height must be a whole number"),
        (OST.replace("plumb_bob", "equidistant"), "lens model"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_calibration_names_its_fault(folder, text, cause):
    (folder / "camera.json").unlink()
    (folder / "ost.yaml").write_text(text)
    with pytest.raises(InputError, match=f"ost.yaml.*{cause}"):
        read(folder)


def test_of_two_calibrations_none_is_guessed(folder):
    (folder / "camera.json").unlink()
    (folder / "left.yaml").write_text(OST)
    (folder / "right.yaml").write_text(OST.replace("9.5", "8.5"))
    with pytest.raises(InputError, match=r"several calibrations: left\.yaml, right\.yaml"):
        read(folder)
    (folder / "left.yaml").rename(folder / "camera.yaml")
    assert read(folder)[0][0].camera == CALIBRATED


def stamped(folder, names, stamps):
    """The stamps of a folder with pictures of these names, and its notes."""
    for part in ("color", "depth"):
        for path, name in zip(sorted((folder / part).glob("v1*")), names, strict=True):
            path.rename(path.with_stem(name))
    lines = (json.dumps({"id": id, "stamp": stamp}) for id, stamp in stamps.items())
    (folder / "poses.jsonl").write_text("\n".join(lines))
    frames, notes = read(folder)
    found = {frame.name.rpartition(".")[0]: frame.stamp for frame in frames}
    return [found[name] for name in names], notes


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["000000", "000007", "000010"], [0, 7.0, "10"]),
        (["1305031102.175300", "1305031102.200000", "z"], [1305031102.1753, 1305031102.2, "z"]),
        (["a", "b", "c"], ["a.png", "color/b.JPG", "c"]),
        (["01", "1", "2"], ["01", 1, 2]),
    ],
)  # fmt: skip
def test_an_id_may_be_a_number_or_a_file_name(folder, names, ids):
    assert stamped(folder, names, dict(zip(ids, (5, 6, 8), strict=True))) == ([5, 6, 8], "")


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["01", "001", "2"], "id 1 may be 001 or 01"), (["a1", "a2", "a3"], "No id in .* a picture")],
)
def test_ids_that_fit_no_picture_or_two_are_refused(folder, names, cause):
    with pytest.raises(InputError, match=cause):
        stamped(folder, names, {1: 5})


def test_a_frame_without_a_stamp_is_listed_and_keeps_its_place_in_time(folder):
    stamps, notes = stamped(folder, "abc", {"a": 100, "c": 100.02})
    assert stamps == pytest.approx([100, 100.01, 100.02], abs=1e-9)
    assert "no stamp for 1 of 3 frames, such as b" in notes

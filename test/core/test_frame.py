import numpy as np
import pytest

from fruit_perception import Camera, Frame, InputError
from fruit_perception.core.depth import to_metres

CAMERA = Camera(64, 48, 60, 60, 31.5, 23.5)
COLOR = np.zeros((48, 64, 3), np.uint8)
DEPTH = np.full((48, 64), 500, np.uint16)


def test_units_come_from_the_type_and_no_reading_is_nan():
    nan = np.nan
    millimetres = np.array([0, 1, 1500, 65535], np.uint16)
    np.testing.assert_allclose(to_metres(millimetres), [nan, 0.001, 1.5, nan])
    metres = np.array([0, nan, np.inf, -np.inf, -1, 1.5])
    np.testing.assert_allclose(to_metres(metres), [nan] * 5 + [1.5])


@pytest.mark.parametrize("kind", ["<u2", ">u2", "f2", "f4", ">f4", "f8"])
@pytest.mark.parametrize("step", [1, 2, 4])
def test_depth_of_any_type_and_resolution_reads_the_same(kind, step):
    depth = np.zeros((48, 64))
    depth[8:16, 20:32] = 500 if "u" in kind else 0.5
    frame = Frame(COLOR, depth[::step, ::step].astype(kind), CAMERA)
    u, v = np.array([[20.0, 31, 19, 32, -5]]), np.array([[8.0, 15, 8, 15, 9]])
    np.testing.assert_allclose(frame.depth_at(u, v), [[0.5, 0.5, np.nan, np.nan, np.nan]])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"color": COLOR / 255}, "uint8 RGB"),
        ({"color": COLOR[..., 0]}, "uint8 RGB"),
        ({"color": COLOR[:24]}, "calibrated for 64x48"),
        ({"color": np.broadcast_to(np.uint8(0), (20000, 20000, 3))}, "past the limit"),
        ({"depth": DEPTH.astype(np.uint8)}, "uint16 millimetres or float metres"),
        ({"depth": DEPTH[:, :48]}, "Align the depth"),
        ({"camera": None}, "intrinsics"),
        ({"stamp": float("nan")}, "stamp"),
        ({"transform_camera_to_target": 2 * np.eye(4)}, "rotation"),
        ({"transform_camera_to_target": np.eye(4) + np.eye(4, k=-3)}, "last row"),
    ],
)
def test_a_bad_frame_names_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        Frame(**{"color": COLOR, "depth": DEPTH, "camera": CAMERA, **changes})


def test_up_follows_the_transform_or_the_mounting():
    looking_down = np.diag([1.0, -1, -1, 1])
    assert Frame(COLOR, transform_camera_to_target=looking_down).up.tolist() == [0, 0, -1]
    assert Frame(COLOR).up.tolist() == [0, -1, 0]
    assert Frame(COLOR, upside_down=True).up.tolist() == [0, 1, 0]

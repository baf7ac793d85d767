from dataclasses import replace

import numpy as np
import pytest
from support import captures, wire
from support.captures import CAMERA, DEPTH_CAMERA, DEPTH_TO_COLOR, OPTICAL

from fruit_perception import Camera, InputError, Settings
from fruit_perception.core.depth import to_metres
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.io.assembly.frames import Capture
from fruit_perception.io.assembly.registration import register
from fruit_perception.io.bags.writer import header_message, info_message
from fruit_perception.io.messages.camera_info import camera_from_info, is_rectified

BENT = replace(CAMERA, distortion=(0.1, -0.2, 0.001, 0.002, 0.05))


def info(camera=CAMERA, **changes):
    message = info_message(camera, header_message(1, OPTICAL))
    for name, value in changes.items():
        setattr(message, name, value)
    return message


def assemble(depth, depth_frame, depth_info, color_frame=OPTICAL, **options):
    color = wire.raw_image(captures.frames()[0].color, "rgb8", header_message(1, color_frame))
    depth = wire.raw_image(depth, "16UC1", header_message(1, depth_frame))
    return Capture(color, depth, info(), depth_info, **options).decode(Settings())


def depth_errors(frame):
    u, v = np.meshgrid(np.arange(CAMERA.width), np.arange(CAMERA.height))
    view = captures.views()[0]
    return np.abs(frame.depth_at(u, v) - view.depth)[view.instances >= 0]


def test_rectified_images_use_p_and_no_distortion():
    message = info(BENT, p=[400, 0, 300, 0, 0, 410, 170, 0, 0, 0, 1, 0])
    assert camera_from_info(message) == BENT
    assert camera_from_info(message, rectified=True) == Camera(640, 360, 400, 410, 300, 170)
    assert is_rectified("/zed/rgb/color/rect/image") and is_rectified("/rgb/image_rect_color")
    assert is_rectified("/camera/depth/image_rect_raw")
    assert not is_rectified("/d405/color/image_rect_raw")
    assert not is_rectified("/direct_camera/image_raw")


@pytest.mark.parametrize("junk", [np.nan, -1])
def test_a_matrix_that_is_not_needed_may_be_junk(junk):
    assert camera_from_info(info(p=np.full(12, junk))) == CAMERA


def test_eight_terms_are_kept_whatever_the_model_is_called():
    terms = (0.5, -0.6, 0.001, 0.0, 0.3, 0.4, -0.45, 0.25)
    assert camera_from_info(info(d=terms, distortion_model="plumb_bob")).distortion == terms
    assert camera_from_info(info(d=terms + (0,) * 6)).distortion == terms


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"k": np.zeros(9), "p": np.zeros(12)}, "calibrate"),
        ({"k": np.full(9, np.nan)}, "must be a number"),
        ({"d": [0.1, 0, 0, 0], "distortion_model": "equidistant"}, "rectified"),
    ],
)
def test_unusable_intrinsics_are_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        camera_from_info(info(**changes))


def test_registered_depth_matches_what_the_colour_camera_would_see():
    depth, other = captures.unaligned_depths()[0], info(DEPTH_CAMERA)
    errors = depth_errors(assemble(depth, "d", other, transform_depth_to_color=DEPTH_TO_COLOR))
    assert np.mean(errors < 0.004) > 0.85
    backwards = np.linalg.inv(DEPTH_TO_COLOR)
    errors = depth_errors(assemble(depth, "d", other, transform_depth_to_color=backwards))
    assert np.mean(errors < 0.004) < 0.3


@pytest.mark.parametrize("seed", range(5))
def test_a_registered_plane_stays_that_plane_and_has_no_cracks(seed):
    rng = np.random.default_rng(seed)
    transform = pose_to_transform(rng.normal(0, 0.01, 3), [*rng.normal(0, 0.01, 3), 1])
    normal, wide = np.array([*rng.uniform(-0.3, 0.3, 2), 1]), Camera(160, 120, 80, 80, 80, 60)

    def rays(camera):
        return camera.rays(
            np.stack(np.meshgrid(*map(np.arange, (camera.width, camera.height))), -1)
        )

    depth = (1 - transform[:3, 3] @ normal) / (rays(wide) @ transform[:3, :3].T @ normal)
    narrow = Camera(80, 60, 80, 80, 40, 30, BENT.distortion)
    registered = register(depth.astype(np.float32), wide, narrow, transform)
    np.testing.assert_allclose(registered, 1 / (rays(narrow) @ normal), rtol=0.012)


@pytest.mark.parametrize("shift", [0.1, -0.1])
def test_the_nearer_surface_wins_and_its_shadow_stays_empty(shift):
    camera, depth = Camera(100, 8, 100, 100, 50, 4), np.full((8, 100), 2000, np.uint16)
    depth[:, 45:55] = 500
    row = to_metres(
        register(depth, camera, camera, pose_to_transform([shift, 0, 0], [0, 0, 0, 1]))
    )[4]
    moved = round(200 * shift)
    assert (row[45 + moved : 55 + moved] == 0.5).all()
    assert np.isnan(row[45 + moved // 4 : 55 + moved // 4]).all()


@pytest.mark.parametrize(
    ("frame_ids", "depth_info", "transform"),
    [
        (("depth", OPTICAL), info(), None),
        (("depth", OPTICAL), None, DEPTH_TO_COLOR),
        (("", ""), info(replace(CAMERA, fx=300, fy=300)), None),
    ],
)
def test_unaligned_depth_of_the_same_size_is_refused(frame_ids, depth_info, transform):
    depth, (depth_frame, color_frame) = captures.frames()[0].depth, frame_ids
    with pytest.raises(InputError, match=r"not aligned.*align_depth\.enable.*depth_registration"):
        assemble(depth, depth_frame, depth_info, color_frame, transform_depth_to_color=transform)


def test_depth_in_the_colour_frame_with_a_wider_view_is_cropped_to_it():
    depth = np.pad(captures.frames()[0].depth, 40)
    wider = replace(CAMERA, width=720, height=440, cx=CAMERA.cx + 40, cy=CAMERA.cy + 40)
    assert np.mean(depth_errors(assemble(depth, f"/{OPTICAL}", info(wider))) < 0.002) > 0.98

"""URDFs, their meshes, and mask images, as users save them."""

import cv2
import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from fruit_perception import InputError, Settings, load_robot
from fruit_perception.io.robot.masks import MaskImages
from fruit_perception.io.robot.urdf import parse_robot

BOX = '<box size="0.1 0.2 0.4"/>'
HALF = np.array([0.05, 0.1, 0.2])


def solid(geometry=BOX, kind="visual", origin=""):
    return f"<{kind}>{origin}<geometry>{geometry}</geometry></{kind}>"


def robot(body):
    return f'<robot name="r"><link name="a">{body}</link></robot>'


def joint(parent, child, kind="fixed", more=""):
    ends = f'<parent link="{parent}"/><child link="{child}"/>'
    return f'<joint name="{child}" type="{kind}">{ends}<origin xyz="0 0 1"/>{more}</joint>'


def linked(*joints):
    links = "".join(f'<link name="{name}"/>' for name in "abcd")
    return f'<robot name="r">{links}{"".join(joints)}</robot>'


@pytest.mark.parametrize(
    ("geometry", "half"),
    [
        (BOX, HALF),
        ('<sphere radius="0.1"/>', (0.1, 0.1, 0.1)),
        ('<cylinder radius="0.1" length="0.5"/>', (0.1, 0.1, 0.25)),
        ('<capsule radius="0.1" length="0.5"/>', (0.1, 0.1, 0.35)),
    ],
)
def test_primitives_are_centred_along_z(geometry, half):
    (shape,) = parse_robot(robot(solid(geometry))).shapes
    np.testing.assert_allclose([-shape.lowest, shape.highest], [half, half], atol=0.003)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.tuples(*[st.floats(-3, 3)] * 3))
def test_an_origin_turns_about_fixed_axes(rpy):
    origin = f'<origin xyz="1 2 3" rpy="{" ".join(map(str, rpy))}"/>'
    (shape,) = parse_robot(robot(solid(origin=origin))).shapes
    back = Rotation.from_euler("xyz", rpy).inv().apply(shape.triangles.reshape(-1, 3) - (1, 2, 3))
    np.testing.assert_allclose(abs(back), np.broadcast_to(HALF, back.shape), atol=1e-5)


@pytest.mark.parametrize("name", ["hand.STL", "my hand.obj", "hand.dae"])
@pytest.mark.parametrize("place", ["installed", "source", "file", "relative"])
def test_meshes_are_found_and_scaled(tmp_path, monkeypatch, name, place):
    package = tmp_path / "install/share/hand"
    (package / "meshes").mkdir(parents=True)
    trimesh.creation.box(2000 * HALF).export(package / "meshes" / name)
    monkeypatch.setenv("AMENT_PREFIX_PATH", f"{tmp_path}/install" if place == "installed" else "")
    address = {"file": (package / "meshes" / name).as_uri(), "relative": f"meshes/{name}"}
    address = address.get(place, f"package://hand/meshes/{name}")
    urdf = (tmp_path if place == "installed" else package) / "robot.urdf"
    urdf.write_text(robot(solid(f'<mesh filename="{address}" scale=".001 -.001 .001"/>')))
    np.testing.assert_allclose(load_robot(urdf).shapes[0].highest, HALF, atol=1e-6)


def test_a_collada_unit_counts_and_its_up_axis_does_not(tmp_path):
    text = trimesh.creation.box(2000 * HALF).export(file_type="dae").decode()
    assert "Y_UP" in text
    text = text.replace("<up_axis>", '<unit meter="0.001" name="mm"/><up_axis>')
    (tmp_path / "hand.dae").write_text(text)
    (shape,) = parse_robot(robot(solid('<mesh filename="hand.dae"/>')), tmp_path).shapes
    np.testing.assert_allclose(shape.highest, HALF, atol=1e-6)


def test_a_fine_mesh_is_thinned_and_keeps_its_surface(tmp_path):
    trimesh.creation.icosphere(5, 0.02).export(tmp_path / "ball.stl")
    (shape,) = parse_robot(robot(solid('<mesh filename="ball.stl"/>')), tmp_path).shapes
    assert len(shape.triangles) < 4000
    np.testing.assert_allclose(np.linalg.norm(shape.triangles, axis=2), 0.02, atol=0.0005)


@pytest.mark.parametrize("address", ["package://absent/a.stl", "broken.stl", "broken.dae"])
def test_the_collision_shape_stands_in_for_an_unreadable_mesh(tmp_path, address):
    for name in ("broken.stl", "broken.dae"):
        (tmp_path / name).write_bytes(b"not a mesh")
    visual = solid(f'<mesh filename="{address}"/>')
    whole = parse_robot(robot(visual + solid(kind="collision")), tmp_path)
    assert len(whole.shapes) == 1 and not whole.warnings
    (warning,) = parse_robot(robot(visual), tmp_path).warnings
    assert address in warning and "'a' is not masked" in warning


def test_one_malformed_shape_leaves_the_others_masked():
    described = parse_robot(robot(solid('<sphere radius="nan"/>') + solid("") + solid()))
    assert len(described.shapes) == 1 and "radius must be 1 number" in described.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(tmp_path, encoding):
    text = f'<?xml version="1.0"?>\r\n<!-- Grün -->\r\n{robot(solid())}'
    (tmp_path / "r.urdf").write_bytes(text.encode(encoding))
    np.testing.assert_allclose(load_robot(tmp_path / "r.urdf").shapes[0].highest, HALF)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid XML"),
        ("<sdf/>", "<robot>"),
        ('<robot xmlns:xacro="http://www.ros.org/wiki/xacro"><xacro:arg/></robot>', "xacro"),
        (linked(joint("a", "b").replace("0 0 1", "0,0 0,0 nan")), "xyz must be 3 numbers"),
        (linked(joint("a", "x")), "joint 'x'"),
        (linked(joint("a", "b"), joint("b", "a")), "loop"),
    ],
)
def test_a_malformed_description_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_robot(text)


def test_links_follow_fixed_joints_both_ways_and_rest_further_out():
    limits = '<axis xyz="0 0 1"/><limit lower="0.25" upper="1"/>'
    joints = joint("c", "d", "prismatic", limits), joint("b", "c"), joint("a", "b", "continuous")
    pose = parse_robot(linked(*joints)).at({"c": np.eye(4)})
    heights = {name: each[2, 3] for name, each in pose.transforms_link_to_camera.items()}
    assert heights == {"b": -1, "c": 0, "d": 1.25} and pose.guessed == {"d"}
    with pytest.raises(InputError, match="Unknown link"):
        pose.robot.at({"e": np.eye(4)})


@pytest.mark.parametrize("kind", ["ones", "sixteen_bits", "red", "transparent"])
def test_masks_as_editors_save_them(tmp_path, kind):
    mask = np.indices((9, 16))[1] > 10
    level, none = mask * np.uint8(255), np.zeros(mask.shape, np.uint8)
    pixels = {
        "ones": mask.view(np.uint8),
        "sixteen_bits": mask * np.uint16(65535),
        "red": np.dstack([none, none, level]),
        "transparent": np.dstack([none + 255] * 3 + [level]),
    }
    cv2.imwrite(str(tmp_path / "m.png"), pixels[kind])
    (tmp_path / "s.yaml").write_text("robot: {masks: [wrist=m.png]}")
    images = MaskImages(Settings.load(tmp_path / "s.yaml").robot.masks)
    assert (images.for_camera("wrist") == mask).all() and images.for_camera("mast") is None


def test_a_mask_without_a_frame_serves_one_camera(tmp_path):
    cv2.imwrite(path := str(tmp_path / "m.png"), np.eye(4, dtype=np.uint8))
    images = MaskImages([path])
    assert images.for_camera("wrist").any()
    with pytest.raises(InputError, match="OPTICAL_FRAME=FILE"):
        images.for_camera("mast")
    cv2.imwrite(path, np.zeros((4, 4), np.uint8))
    with pytest.raises(InputError, match="white on the robot"):
        MaskImages([path])

import shlex
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from benchmarks.calibration_rigs import mount_error
from fruit_perception.calibration.mount import Joint, corrected_joint
from fruit_perception.io.assembly.transform_tree import TransformTree
from fruit_perception.io.bags.writer import header_message, tf_message

OPTICAL = "wrist_camera_color_optical_frame"
CHAIN = ["base_link", "wrist_3_link", "tool0", "wrist_camera_link", "wrist_camera_color", OPTICAL]


def tree_of(changed=None, extra=()):
    """Only the first joint moves. `changed` gives some children another transform."""
    tree = TransformTree()
    for seed, (parent, child) in enumerate([*pairwise(CHAIN), *extra]):
        transform = (changed or {}).get(child, mount_error(seed, 70, 0.1))
        tree.add(tf_message(transform, header_message(1, parent), child), static=seed > 0)
    return tree


def from_urdf(text):
    origin, transform = ElementTree.fromstring(text).attrib, np.eye(4)
    transform[:3, :3] = Rotation.from_euler(
        "xyz", np.fromstring(origin["rpy"], sep=" ")
    ).as_matrix()
    transform[:3, 3] = np.fromstring(origin["xyz"], sep=" ")
    return transform


@pytest.mark.parametrize(
    ("mounts", "other", "child"),
    [
        ((), (), "wrist_camera_link"),
        (("tool0",), (), "tool0"),
        ((), ("wrist_camera_other_optical_frame",), "wrist_camera_color"),
    ],
)
def test_the_pasted_origin_gives_the_corrected_pose(mounts, other, child):
    extra, correction = [("wrist_camera_link", each) for each in other], mount_error(20)
    tree = tree_of(extra=extra)
    joint = corrected_joint(tree, OPTICAL, correction, [OPTICAL, *other], mounts)
    assert (joint.parent, joint.child) == (CHAIN[CHAIN.index(child) - 1], child)
    pasted = tree_of({child: from_urdf(joint.urdf)}).lookup("base_link", OPTICAL)
    assert pasted == pytest.approx(tree.lookup("base_link", OPTICAL) @ correction, abs=1e-5)


def test_without_a_fixed_joint_a_new_one_holds_the_correction():
    joint = corrected_joint(TransformTree(), OPTICAL, mount_error(1), [OPTICAL])
    assert joint.is_new and joint.parent == OPTICAL
    assert from_urdf(joint.urdf) == pytest.approx(mount_error(1), abs=1e-5)


@pytest.mark.parametrize("pitch", [0.3, np.pi / 2, -np.pi / 2, np.pi / 2 - 1e-7, 2.5])
def test_both_lines_state_the_transform_and_a_name_stays_one_word(pitch):
    transform = mount_error(2)
    transform[:3, :3] = Rotation.from_euler("xyz", [0.4, pitch, -2.0]).as_matrix()
    joint = Joint("tool 0; echo", "camera_link", transform, is_new=False)
    assert from_urdf(joint.urdf) == pytest.approx(transform, abs=1e-5)
    words = shlex.split(joint.static_transform)[4:]
    options = dict(zip(words[::2], words[1::2], strict=True))
    turn = Rotation.from_quat([float(options[f"--q{axis}"]) for axis in "xyzw"])
    assert turn.as_matrix() == pytest.approx(transform[:3, :3], abs=1e-5)
    assert [float(options[f"--{a}"]) for a in "xyz"] == pytest.approx(transform[:3, 3], abs=1e-6)
    assert options["--frame-id"] == "tool 0; echo"

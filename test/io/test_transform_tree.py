import numpy as np
import pytest
from scipy.spatial.transform import Rotation, Slerp

from fruit_perception.io.assembly.transform_tree import MissingTransformError, TransformTree
from fruit_perception.io.bags.writer import header_message, tf_message


def matrix(rotation, shift):
    return np.block([[rotation.as_matrix(), np.reshape(shift, (3, 1))], [0, 0, 0, 1]])


def send(tree, transform, stamp, parent, child, static=False):
    tree.add(tf_message(transform, header_message(stamp, parent), child), static)


@pytest.mark.parametrize("seed", range(20))
def test_a_chain_through_a_common_parent_is_interpolated_like_scipy(seed):
    rng = np.random.default_rng(seed)
    turns, shifts = Rotation.from_quat(rng.normal(size=(4, 4))), rng.normal(size=(4, 3))
    first, second, mount, base = map(matrix, turns, shifts)
    tree, share = TransformTree(), rng.integers(0, 101) / 100
    send(tree, second, 5.25, "odom", "wrist")
    send(tree, first, 5.0, "/odom", "/wrist")
    send(tree, mount, 0, "wrist", "camera", static=True)
    send(tree, base, 99, "odom", "base", static=True)
    wrist = matrix(Slerp([0, 1], turns[:2])(share), shifts[0] + share * (shifts[1] - shifts[0]))
    found = tree.lookup("base", "camera", round((5 + share / 4) * 1e9))
    np.testing.assert_allclose(found, np.linalg.inv(base) @ wrist @ mount, atol=1e-9)


def test_nothing_is_extrapolated_and_old_history_is_dropped():
    tree = TransformTree()
    for second in range(1, 31):
        send(tree, np.eye(4), second, "world", "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera", 25_500_000_000), np.eye(4))
    for stamp in (30 * 10**9 + 1, 15 * 10**9):
        with pytest.raises(MissingTransformError, match="no pose of 'camera'"):
            tree.lookup("world", "camera", stamp)


def test_time_that_jumps_back_starts_afresh():
    tree, moved = TransformTree(), matrix(Rotation.identity(), [1, 0, 0])
    for stamp, transform in ((1, np.eye(4)), (3, np.eye(4)), (1, moved)):
        send(tree, transform, stamp, "world", "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera", 10**9), moved)


def test_a_loop_of_frames_is_refused():
    tree = TransformTree()
    send(tree, np.eye(4), 0, "a", "b", static=True)
    send(tree, np.eye(4), 0, "b", "a", static=True)
    with pytest.raises(MissingTransformError, match="does not join"):
        tree.lookup("world", "a", 0)


def test_without_a_stamp_it_is_the_latest_time_of_the_whole_chain():
    tree = TransformTree()
    for stamp in (1, 2, 3):
        send(tree, matrix(Rotation.identity(), [stamp, 0, 0]), stamp, "world", "wrist")
        send(tree, np.eye(4), stamp - 0.5, "wrist", "camera")
    assert tree.lookup("world", "camera")[0, 3] == pytest.approx(2.5)


def test_a_transform_that_cannot_be_right_is_ignored():
    tree = TransformTree()
    send(tree, np.eye(4), 0, "world", "camera", static=True)
    send(tree, matrix(Rotation.identity(), [np.nan, 0, 0]), 1, "world", "camera")
    for parent in ("camera", ""):
        send(tree, np.eye(4), 1, parent, "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera", 10**9), np.eye(4))


def test_a_static_transform_may_be_repeated_on_tf_and_then_start_to_move():
    tree, moved = TransformTree(), matrix(Rotation.identity(), [1, 0, 0])
    send(tree, np.eye(4), 0, "world", "camera", static=True)
    send(tree, np.eye(4), 1, "world", "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera", 2 * 10**9), np.eye(4))
    send(tree, moved, 3, "world", "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera", 3 * 10**9), moved)


def test_two_parents_on_different_clocks_are_named_until_one_falls_silent():
    tree = TransformTree()
    for stamp in (100, 100.1, 100.2):
        send(tree, np.eye(4), stamp, "world", "camera")
        send(tree, np.eye(4), stamp - 90, "odom", "camera")
    with pytest.raises(MissingTransformError, match="two parents, 'odom' and 'world'"):
        tree.lookup("world", "camera", 100 * 10**9)
    for stamp in (101, 102, 103, 104):
        send(tree, np.eye(4), stamp, "world", "camera")
    np.testing.assert_allclose(tree.lookup("world", "camera"), np.eye(4))

import cv2
import numpy as np

from fruit_perception.core.transforms import (
    matrix_to_quaternion,
    pose_to_transform,
    quaternion_to_matrix,
    rotation_from_z,
    transform_points,
)


def rotations():
    """Quaternions and OpenCV's matrices for the same turns, with null and half turns among them."""
    random = np.random.default_rng(0)
    axes = np.concatenate([np.eye(3), random.normal(size=(297, 3))])
    axes /= np.linalg.norm(axes, axis=1, keepdims=True)
    angles = np.concatenate([np.full(30, np.pi), [0, 1e-9], random.uniform(0, np.pi, 268)])[:, None]
    quaternions = np.concatenate([axes * np.sin(angles / 2), np.cos(angles / 2)], 1)
    return quaternions, np.array([cv2.Rodrigues(vector)[0] for vector in axes * angles])


def test_quaternions_of_any_length_and_sign_give_opencvs_matrices():
    quaternions, matrices = rotations()
    for scale in (1, -3):
        np.testing.assert_allclose(quaternion_to_matrix(scale * quaternions), matrices, atol=1e-9)


def test_matrices_give_their_quaternions_back():
    quaternions, matrices = rotations()
    found = matrix_to_quaternion(matrices.reshape(30, 10, 3, 3)).reshape(-1, 4)
    np.testing.assert_allclose(np.abs((found * quaternions).sum(1)), 1, atol=1e-9)
    assert (found[:, 3] >= 0).all()


def test_a_pose_turns_and_then_moves_a_point():
    transform = pose_to_transform([1, 2, 3], [0, 0, np.sqrt(0.5), np.sqrt(0.5)])
    np.testing.assert_allclose(transform_points(transform, np.eye(3)[0]), [1, 3, 3], atol=1e-12)


def test_z_is_turned_to_a_direction_about_the_axis_across_both():
    directions = np.random.default_rng(0).normal(size=(50, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    for direction, rotation in zip(directions, rotation_from_z(directions), strict=True):
        axis = np.cross([0, 0, 1], direction)
        vector = axis / np.linalg.norm(axis) * np.arccos(direction[2])
        np.testing.assert_allclose(rotation, cv2.Rodrigues(vector)[0], atol=1e-9)

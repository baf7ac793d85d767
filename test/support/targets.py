"""Targets as perception would give them, in a frame whose x points at the tree."""

import numpy as np
from scipy.spatial.transform import Rotation

from fruit_perception import Hint, Pose, Target

STANDOFF = 0.1
FORWARD = np.array([1.0, 0, 0])


def facing(approach):
    """z along the approach, x level."""
    right = np.cross(approach, [0, 0, 1])
    right /= np.linalg.norm(right)
    return Rotation.from_matrix(
        np.transpose([right, np.cross(approach, right), approach])
    ).as_quat()


def target_at(
    id, position, strategy="direct", *, diameter=0.07, kind="suction", approach=FORWARD,
    alternatives=(), detach="twist_and_pull", eye=None,
):  # fmt: skip
    position, approach = np.array(position, float), np.array(approach, float)
    cut_point = position + np.array([0, 0, diameter / 2 + 0.015])
    skin = position - approach * diameter / 2
    grasp = {"suction": skin, "fingers": position, "cutter": cut_point}[kind]
    back = Pose(grasp - approach * STANDOFF, facing(approach))
    viewpoint = None
    if eye is not None:
        sight = (position - eye) / np.linalg.norm(position - eye)
        viewpoint = Pose(np.array(eye, float), facing(sight))
    hint = Hint(
        strategy, "As the test says.", approach, back, Pose(grasp, facing(approach)), back,
        diameter + 0.02, 0.02, detach, (), viewpoint, np.reshape(alternatives, (-1, 3)) * 1.0,
    )  # fmt: skip
    return Target(
        "apple", 0.9, (0.0, 0.0, 9.0, 9.0), "ripe", 1.0, "clear", 1.0, id, position,
        np.eye(3) * 1e-6, diameter, diameter, np.array([0, 0, 1.0]), cut_point, hint,
    )  # fmt: skip

"""The camera on the flange: the tree, the gripper and the fruit that it holds."""

from copy import copy
from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.camera import Camera
from fruit_perception.core.frame import Frame
from fruit_perception.harvest.poses import rotation, translation
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.drawing import Painter
from fruit_perception.simulated_harvest.kinematics import BASE, CAMERA
from fruit_perception.simulation import Scene, render
from fruit_perception.simulation.stereo import stereo_depth

# About a RealSense D405: 87 degrees across, a baseline of 18 mm, and no depth within 7 cm.
LENS = Camera(640, 480, 337.0, 337.0, 319.5, 239.5)
_BASELINE_M, _LEAST_RANGE_M = 0.018, 0.07


def scene_with_gripped_fruit(cell: Cell) -> Scene:
    """A shallow copy of the cell's scene, for rendering, in which that fruit is at the tool."""
    scene, gripped = cell.scene, cell.gripped_fruit()
    if gripped is None:
        return scene
    _ = scene.shadows  # Made once, before the copy shares them.
    scene = copy(scene)
    at_rest = gripped.centre - scene.displacement(gripped.centre, cell.time)
    others = [each for each in scene.fruit if each.id != gripped.id]
    scene.fruit = [*others, replace(gripped, centre=at_rest)]
    vars(scene).pop("_touching", None)
    return scene


class WristCamera:
    """Its calibration is off by `offset_m` and `turn_rad`, in directions that the seed chooses."""

    def __init__(self, cell: Cell, offset_m: float = 0.0, turn_rad: float = 0.0) -> None:
        self._cell, self._random = cell, np.random.default_rng(cell.scene.seed)
        shift, axis = unit(self._random.normal(size=(2, 3)))
        self._error = translation(shift * offset_m) @ rotation(axis * turn_rad)
        self._shot: tuple[object, tuple[Array, Array, Array]] | None = None
        self._gripper: tuple[float, Painter] | None = None

    def calibrated_pose(self) -> Array:
        """Where the robot believes the optical frame to be."""
        return self._cell.robot.pose(self._cell.joints, CAMERA) @ self._error

    def frame(self) -> Frame:
        """What it sees now. While nothing moves, only the noise is new."""
        cell = self._cell
        holds = bool(cell.grip and cell.grip.is_off)
        state = cell.joints.tobytes(), cell.opening, holds, len(cell.scene.fruit)
        if self._shot is None or self._shot[0] != state or cell.scene.sway:
            self._shot = state, self._render()
        color, depth, mask = self._shot[1]
        color = cv2.add(color, self._random.integers(0, 3, color.shape, np.uint8))
        measured = stereo_depth(self._random, depth, LENS.fx, _BASELINE_M, 1.0)
        measured[depth < _LEAST_RANGE_M] = 0
        return Frame(
            color, measured, LENS, cell.time, CAMERA, self.calibrated_pose(), BASE, robot_mask=mask
        )

    def _render(self) -> tuple[Array, Array, Array]:
        cell = self._cell
        pose = cell.robot.pose(cell.joints, CAMERA)
        view = render(scene_with_gripped_fruit(cell), LENS, pose, cell.time, depth_noise=0)
        gripper = self._gripper_alone(pose)
        mask = gripper.depth < np.nan_to_num(view.depth, nan=np.inf)
        color = cv2.copyTo(gripper.color, mask.view(np.uint8), view.frame.color)
        depth = np.where(mask, gripper.depth, view.depth)
        if cell.grip and cell.grip.is_off:
            mask |= view.instances == cell.grip.fruit.id
        return color, depth, mask

    def _gripper_alone(self, pose: Array) -> Painter:
        """It moves with the camera, so it is drawn once for each gap of the fingers."""
        cell, shape = self._cell, (LENS.height, LENS.width)
        if self._gripper is None or self._gripper[0] != cell.opening:
            blank = np.zeros((*shape, 3), np.uint8), np.full(shape, np.inf, np.float32)
            self._gripper = cell.opening, Painter(*blank, LENS, pose)
            arm = cell.robot.cylinders(cell.joints)
            self._gripper[1].links(arm[arm.link == "gripper"])
        return self._gripper[1]

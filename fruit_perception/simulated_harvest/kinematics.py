"""Forward and inverse kinematics and collision checks of arm.urdf, by MuJoCo.

Poses are 4x4 transforms from a link to `base_link`, which is the scene's world frame. Joint
positions are (6,) radians, and lengths are in metres.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

import cv2
import mujoco
import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.settings.gripper import Gripper
from fruit_perception.simulation.contact import Cylinder, gripper_parts
from fruit_perception.simulation.scene import look_at

URDF = Path(__file__).with_name("arm.urdf")
SRDF = URDF.with_suffix(".srdf")
JOINTS = tuple(f"joint{number}" for number in range(1, 7))
LINKS = frozenset(each.attrib["name"] for each in ElementTree.parse(URDF).iter("link"))
BASE, FLANGE, CAMERA = "base_link", "tool0", "camera_optical_frame"
TOP_SPEED, TOP_ACCELERATION = 3.14, 5.0
"""Of every joint, in rad/s and rad/s²."""
SHOULDER, ARM_LENGTH = np.array([-0.12, 0, 0.82]), 0.917
"""The flange is never further than that from the shoulder."""
HOME_VIEW = look_at(np.array([0.17, 0, 1.07]), np.array([0.7, 0, 1.0]))
"""The camera's pose from which it sees the whole tree."""

_ADJACENT = {
    frozenset((each.get("link1"), each.get("link2")))
    for each in ElementTree.parse(SRDF).iter("disable_collisions")
}
_ELBOW_UP = np.array([0, -0.3, 2.4, -0.4, 0, -1.57])
_BOX, _BALL = mujoco.mjtGeom.mjGEOM_BOX, mujoco.mjtGeom.mjGEOM_SPHERE
_SOLVED = 1e-5  # metres and radians
_MOST_STEPS, _LONGEST_STEP, _DAMPING = 40, 0.5, 1e-6


def description(gripper: Gripper, opening: float) -> str:
    """The arm's URDF with this gripper, whose tool centre point is `gripper.length` along tool0."""
    robot = ElementTree.parse(URDF).getroot()
    (link,) = robot.findall("link[@name='gripper']")
    for part in gripper_parts(gripper, opening):
        collision = ElementTree.SubElement(link, "collision")
        middle = gripper.length + (part.rear + part.front) / 2
        ElementTree.SubElement(collision, "origin", xyz=f"{part.x} {part.y} {middle}")
        # MuJoCo refuses a length of 0, which the body of a gripper that is all tip has.
        size = {"radius": str(part.radius), "length": str(max(part.front - part.rear, 1e-6))}
        ElementTree.SubElement(ElementTree.SubElement(collision, "geometry"), "cylinder", size)
    return ElementTree.tostring(robot, encoding="unicode")


def wrapped(joints: Array) -> Array:
    """With the continuous joint within half a turn of zero."""
    return np.append(joints[:5], (joints[5] + np.pi) % (2 * np.pi) - np.pi)


@dataclass(frozen=True, eq=False)
class Solid:
    """Balls or boxes along the axes: in the world or, with `link`, attached to that link.

    `centres` is (N, 3). Each of `sizes` is a ball's radius, or a list of a box's half edges.
    `touch_links` may touch it.
    """

    centres: Array
    sizes: Sequence[float | list[float]]
    link: str = ""
    touch_links: tuple[str, ...] = ()


@dataclass(eq=False)
class Cylinders(Rows):
    """The arm's shapes. Each lies about the origin of its `pose` (N, 4, 4), along z."""

    link: Array
    pose: Array
    radius: Array
    half_length: Array

    @property
    def ends(self) -> Array:
        """The middles of their faces, (2, N, 3)."""
        half = self.pose[:, :3, 2] * self.half_length[:, None]
        return self.pose[:, :3, 3] + np.array([-half, half])

    def distances(self, points: Array) -> Array:
        """From each to points (K, 3), as (N, K); 0 inside."""
        local = (points - self.pose[:, None, :3, 3]) @ self.pose[:, :3, :3]
        radius, half = self.radius[:, None], self.half_length[:, None]
        return Cylinder(0, 0, radius, -half, half).distance(local)


class Kinematics:
    """The arm of a `description` among named solids. One thread at a time."""

    def __init__(self, urdf: str, solids: Mapping[str, Solid] | None = None) -> None:
        self.solids = dict(solids or {})
        self._allowed = set(_ADJACENT)
        spec = mujoco.MjSpec.from_string(urdf)
        links = {body.name: body for body in spec.bodies}
        for name, solid in self.solids.items():
            body = links.get(solid.link, spec.worldbody).add_body(name=name)
            for centre, size in zip(solid.centres.tolist(), solid.sizes, strict=True):
                geom, is_box = body.add_geom(), isinstance(size, list)
                geom.type, geom.pos = _BOX if is_box else _BALL, centre
                geom.size = size if is_box else [size] * 3
            if solid.link:  # MuJoCo never tests a body against those that it is fixed to.
                body.add_joint(type=mujoco.mjtJoint.mjJNT_SLIDE)
            self._allowed |= {frozenset((name, link)) for link in solid.touch_links}
        spec.option.disableflags |= int(mujoco.mjtDisableBit.mjDSBL_FILTERPARENT)
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self.limits: Array = self._model.jnt_range[:6].T.copy()
        """The lowest and the highest positions, (2, 6)."""
        self.limits[:, 5] = -100, 100
        self._names = np.array([self._model.body(each).name for each in range(self._model.nbody)])
        self._shapes = np.flatnonzero(self._model.geom_type == mujoco.mjtGeom.mjGEOM_CYLINDER)

    @cached_property
    def home(self) -> Array:
        """The joints for `HOME_VIEW`."""
        joints = self.solve(HOME_VIEW, _ELBOW_UP, CAMERA)
        assert joints is not None
        return joints

    def pose(self, joints: Array, link: str = FLANGE) -> Array:
        """Where the link is with these joints."""
        self._place(joints)
        body, pose = self._data.body(link), np.eye(4)
        pose[:3, :3], pose[:3, 3] = body.xmat.reshape(3, 3), body.xpos
        return pose

    def cylinders(self, joints: Array) -> Cylinders:
        """Where the arm's shapes are with these joints."""
        self._place(joints)
        shapes, poses = self._shapes, np.tile(np.eye(4), (len(self._shapes), 1, 1))
        poses[:, :3, :3] = self._data.geom_xmat[shapes].reshape(-1, 3, 3)
        poses[:, :3, 3] = self._data.geom_xpos[shapes]
        radius, half_length, _ = self._model.geom_size[shapes].T
        return Cylinders(self._names[self._model.geom_bodyid[shapes]], poses, radius, half_length)

    def solve(self, goal: Array, seed: Array, link: str = FLANGE) -> Array | None:
        """The solution that damped least squares finds from `seed`, or None. It may collide."""
        body, jacobian = self._data.body(link).id, np.zeros((6, self._model.nv))
        joints = np.clip(seed, *self.limits)
        for _ in range(_MOST_STEPS):
            pose = self.pose(joints, link)
            turn = cv2.Rodrigues(goal[:3, :3] @ pose[:3, :3].T)[0]
            error = np.append(goal[:3, 3] - pose[:3, 3], turn)
            if np.abs(error).max() < _SOLVED:
                return joints
            mujoco.mj_comPos(self._model, self._data)
            mujoco.mj_jacBody(self._model, self._data, jacobian[:3], jacobian[3:], body)
            rates = jacobian[:, :6]
            damping = _DAMPING + 0.02 * error @ error
            step = np.linalg.solve(rates.T @ rates + damping * np.eye(6), rates.T @ error)
            joints = (joints + step / max(np.abs(step).max() / _LONGEST_STEP, 1)).clip(*self.limits)
        return None

    def contacts(self, joints: Array) -> set[frozenset[str]]:
        """The pairs of links and solids that collide and may not."""
        self._place(joints)
        mujoco.mj_collision(self._model, self._data)
        pairs = self._names[self._model.geom_bodyid[self._data.contact.geom]].tolist()
        return set(map(frozenset, pairs)) - self._allowed

    def leave_out_touched(self, name: str, joints: Array) -> None:
        """From now on, ignore the parts of that solid which collide with these joints."""
        self.contacts(joints)
        touched = self._data.contact.geom.ravel()
        touched = touched[self._names[self._model.geom_bodyid[touched]] == name]
        self._model.geom_contype[touched] = self._model.geom_conaffinity[touched] = 0

    def _place(self, joints: Array) -> None:
        self._data.qpos[:6] = joints
        mujoco.mj_kinematics(self._model, self._data)

"""Forward and inverse kinematics and collision checks of arm.urdf, by MuJoCo."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import mujoco
import numpy as np
from mujoco import minimize

URDF = Path(__file__).with_name("arm.urdf")
SRDF = URDF.with_suffix(".srdf")
JOINTS = [f"joint{number}" for number in range(1, 7)]
ADJACENT = {
    frozenset((each.get("link1"), each.get("link2")))
    for each in ElementTree.parse(SRDF).iter("disable_collisions")
}


def wrapped(joints):
    """With the continuous joint within half a turn of zero."""
    return np.append(joints[:5], (joints[5] + np.pi) % (2 * np.pi) - np.pi)


@dataclass(frozen=True, eq=False)
class Sphere:
    """In the world or, with `link`, attached to that. With three radii it is a box."""

    centre: np.ndarray
    radius: float | tuple
    link: str = ""
    touch_links: tuple = ()


class Kinematics:
    """The arm among named spheres. One thread at a time."""

    def __init__(self, spheres=None):
        self.spheres = dict(spheres or {})
        spec = mujoco.MjSpec.from_file(str(URDF))
        self.links = {each.get("name") for each in ElementTree.parse(URDF).iter("link")}
        for name, sphere in self.spheres.items():
            body = spec.worldbody.add_body(name=name, pos=sphere.centre)
            if isinstance(sphere.radius, tuple):
                body.add_geom(size=sphere.radius, type=mujoco.mjtGeom.mjGEOM_BOX)
            else:
                body.add_geom(size=[sphere.radius, 0, 0])
            if sphere.link:
                body.add_freejoint(name=name)  # As a child it would not collide with its parent.
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self.limits = self._model.jnt_range[:6].T.copy()
        self.limits[:, 5] = -100, 100

    def pose(self, joints, link="tool0"):
        self._data.qpos[:6] = joints
        mujoco.mj_kinematics(self._model, self._data)
        body, pose = self._data.body(link), np.eye(4)
        pose[:3, :3], pose[:3, 3] = body.xmat.reshape(3, 3), body.xpos
        return pose

    def solve(self, goal, seed, link="tool0"):
        """The solution that descent from `seed` finds, or None."""
        body = self._data.body(link).id
        linear, angular = np.zeros((2, 3, self._model.nv))

        def residual(joints):
            return (self.pose(joints[:, 0], link) - goal)[:3].T.reshape(-1, 1)

        def jacobian(joints, _):
            axes = self.pose(joints[:, 0], link)[:3, :3].T
            mujoco.mj_comPos(self._model, self._data)
            mujoco.mj_jacBody(self._model, self._data, linear, angular, body)
            turns = np.cross(angular[:, :6].T, axes[:, None]).transpose(0, 2, 1)
            return np.vstack([*turns, linear[:, :6]])

        joints, _ = minimize.least_squares(
            np.clip(seed, *self.limits), residual, bounds=list(self.limits), jacobian=jacobian,
            max_iter=25, xtol=1e-6, gtol=1e-7, verbose=0,
        )  # fmt: skip
        return joints if np.abs(residual(joints[:, None])).max() < 1e-4 else None

    def contacts(self, joints):
        """The pairs of links and spheres that collide and may not."""
        allowed = set(ADJACENT)
        for name, sphere in self.spheres.items():
            if sphere.link:
                centre = self.pose(joints, sphere.link) @ [*sphere.centre, 1]
                self._data.joint(name).qpos[:3] = centre[:3]
                allowed |= {frozenset((name, link)) for link in sphere.touch_links}
        self.pose(joints)
        mujoco.mj_collision(self._model, self._data)
        bodies = self._model.geom_bodyid[self._data.contact.geom]
        return {
            frozenset(self._model.body(each).name for each in pair) for pair in bodies
        } - allowed

    def is_free_between(self, start, end):
        steps = int(np.abs(end - start).max() / 0.02) + 2
        return not any(self.contacts(joints) for joints in np.linspace(start, end, steps))

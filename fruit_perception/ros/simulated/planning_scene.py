"""The simulated move_group's scene: balls and boxes, changed as MoveIt changes its own."""

from collections.abc import Callable
from typing import Any

import numpy as np
from moveit_msgs import msg

from fruit_perception.core.arrays import Array
from fruit_perception.core.transforms import pose_to_transform, transform_points
from fruit_perception.simulated_harvest.kinematics import LINKS, Solid


def transform_of(pose: Any) -> Array:
    """A geometry_msgs/Pose as a 4x4 transform."""
    place, turn = pose.position, pose.orientation
    position, quaternion = [place.x, place.y, place.z], [turn.x, turn.y, turn.z, turn.w]
    return pose_to_transform(np.array(position), np.array(quaternion))


class PlanningScene:
    """`solids` has its objects by id. `pose_of` gives a frame's pose, or None if it is unknown.

    A box is taken to lie along the axes of the world or of its link.
    """

    def __init__(self, pose_of: Callable[[str], Array | None]) -> None:
        self.solids: dict[str, Solid] = {}
        self.matrix_names = sorted(LINKS)
        self._pose_of = pose_of

    def fill(self, scene: Any, asked: Any) -> None:
        """Put the names that the PlanningSceneComponents ask for into a PlanningScene message."""
        for name, solid in self.solids.items():
            body = msg.CollisionObject(id=name)
            if solid.link and asked.components & asked.ROBOT_STATE_ATTACHED_OBJECTS:
                attached = msg.AttachedCollisionObject(link_name=solid.link, object=body)
                scene.robot_state.attached_collision_objects.append(attached)
            elif not solid.link and asked.components & asked.WORLD_OBJECT_NAMES:
                scene.world.collision_objects.append(body)
        if asked.components & asked.ALLOWED_COLLISION_MATRIX:
            scene.allowed_collision_matrix.entry_names = self.matrix_names

    def apply(self, scene: Any) -> bool:
        """Take a PlanningScene message. Gives whether every object in it could be used."""
        solids, state = dict(self.solids), scene.robot_state
        if not scene.is_diff:
            solids = _attached(solids)
        if scene.allowed_collision_matrix.entry_names or not scene.is_diff:
            self.matrix_names = list(scene.allowed_collision_matrix.entry_names)
        solids = as_seen_by(state, solids)
        used = [self._attach(each, solids, state) for each in state.attached_collision_objects]
        for body in scene.world.collision_objects:
            if body.operation == body.ADD and (solid := self._solid(body)):
                solids[body.id] = solid
            elif body.operation == body.REMOVE and not body.id:
                solids = _attached(solids)
            else:
                used.append(body.operation == body.REMOVE and bool(solids.pop(body.id, None)))
        self.solids = solids
        return all(used)

    def _attach(self, attached: Any, solids: dict[str, Solid], state: Any) -> bool:
        """An object that is detached stays in the world."""
        body = attached.object
        if body.operation == body.ADD:
            if solid := self._solid(body, attached.link_name, tuple(attached.touch_links)):
                solids[body.id] = solid
            return solid is not None
        old = solids.get(body.id)
        if state.is_diff and old and old.link and (link := self._pose_of(old.link)) is not None:
            solids[body.id] = Solid(transform_points(link, old.centres), old.sizes)
        return True

    def _solid(self, body: Any, link: str = "", touch_links: tuple[str, ...] = ()) -> Solid | None:
        frame, parent = self._pose_of(body.header.frame_id), self._pose_of(link)
        is_known = all(each.type in (each.BOX, each.SPHERE) for each in body.primitives)
        if frame is None or parent is None or not (body.primitives and is_known):
            return None
        places = [each.position for each in body.primitive_poses]
        centres = np.array([[each.x, each.y, each.z] for each in places])
        sizes = [
            [it / 2 for it in each.dimensions] if each.type == each.BOX else each.dimensions[0]
            for each in body.primitives
        ]
        to_parent = np.linalg.inv(parent) @ frame @ transform_of(body.pose)
        return Solid(transform_points(to_parent, centres), sizes, link, touch_links)


def as_seen_by(state: Any, solids: dict[str, Solid]) -> dict[str, Solid]:
    """A RobotState that has joints and is no diff holds nothing."""
    if state.is_diff or not state.joint_state.name:
        return solids
    return {name: solid for name, solid in solids.items() if not solid.link}


def _attached(solids: dict[str, Solid]) -> dict[str, Solid]:
    return {name: solid for name, solid in solids.items() if solid.link}

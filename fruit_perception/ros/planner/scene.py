"""Fruit and keep-out boxes in move_group's scene. What others put there is never touched."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from moveit_msgs import msg, srv
from rclpy.node import Node
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.poses import translation
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.ros.planner.calls import Service
from fruit_perception.ros.planner.messages import pose_message

TOUCH_MARGIN = 0.015


class FruitScene:
    """`space` is what stands before the names of move_group's services."""

    def __init__(self, node: Node, settings: Callable[[], PlannerSettings], space: str) -> None:
        self._settings = settings
        self._placed: dict[str, tuple[float, ...]] = {}
        # MoveIt reads a slash in an id as the start of a subframe.
        self._prefix = f"fruit{node.get_fully_qualified_name()}/".replace("/", ":")
        self._box_prefix = f"keep_out{node.get_fully_qualified_name()}/".replace("/", ":")
        self._validity = Service(node, srv.GetStateValidity, space + "check_state_validity")
        self._get_scene = Service(node, srv.GetPlanningScene, space + "get_planning_scene")
        self._set_scene = Service(node, srv.ApplyPlanningScene, space + "apply_planning_scene")
        self.services = self._validity, self._get_scene, self._set_scene

    def set_keep_out(self, corners: Array) -> None:
        """As `FencedArm.set_keep_out`."""
        frame = self._settings().target_frame
        boxes = {
            f"{self._box_prefix}{number}": (
                SolidPrimitive(type=SolidPrimitive.BOX, dimensions=(high - low).tolist()),
                (low + high) / 2,
            )
            for number, (low, high) in enumerate(corners)
        }
        present = [each.id for each in self._read().world.collision_objects]
        objects = [
            _removal(n) for n in present if n.startswith(self._box_prefix) and n not in boxes
        ]
        self._apply(objects + [_object(name, *box, frame) for name, box in boxes.items()], [])

    def set_fruit(self, obstacles: Sequence[Ball], held: Ball | None) -> None:
        """As `Arm.set_fruit`."""
        scene = self._read()
        attached = [each.object.id for each in scene.robot_state.attached_collision_objects]
        attached = [name for name in attached if name.startswith(self._prefix)]
        present = [each.id for each in scene.world.collision_objects]
        present = [name for name in present if name.startswith(self._prefix)]
        wanted = {f"{self._prefix}{ball.id}": ball for ball in obstacles}
        shapes = {name: (*ball.centre, ball.radius) for name, ball in wanted.items()}
        # A detached object lands in the world, so it is removed from there as well.
        objects = [_removal(name) for name in (*attached, *present) if name not in wanted]
        objects += [
            _sphere(name, ball, self._settings().target_frame)
            for name, ball in wanted.items()
            if name not in present or shapes[name] != self._placed.get(name)
        ]
        self._placed = {}
        self._apply(objects, [msg.AttachedCollisionObject(object=_removal(n)) for n in attached])
        self._placed = shapes
        if held:
            self._attach(held)

    def _read(self) -> Any:
        """The scene itself says what is ours, so what a killed planner left behind goes too."""
        parts = msg.PlanningSceneComponents
        components = parts.WORLD_OBJECT_NAMES | parts.ROBOT_STATE_ATTACHED_OBJECTS
        return self._ask(self._get_scene, components=parts(components=components)).scene

    def _attach(self, ball: Ball) -> None:
        """The links that may touch the fruit are those that all but touch it in the gripper."""
        name, link = self._prefix + "held", self._settings().tool_link
        body = _sphere(name, ball, link)
        probe = _sphere(name, replace(ball, radius=ball.radius + TOUCH_MARGIN), link)
        self._apply([], [msg.AttachedCollisionObject(link_name=link, object=probe)])
        contacts = self._ask(self._validity, robot_state=msg.RobotState(is_diff=True)).contacts
        touching = {
            other
            for each in contacts
            for one, other, kind in (
                (each.contact_body_1, each.contact_body_2, each.body_type_2),
                (each.contact_body_2, each.contact_body_1, each.body_type_1),
            )
            if one == name and kind == msg.ContactInformation.ROBOT_LINK
        }
        links = sorted({link, *touching})
        self._apply(
            [], [msg.AttachedCollisionObject(link_name=link, object=body, touch_links=links)]
        )

    def _apply(self, objects: list[Any], attached: list[Any]) -> None:
        scene = scene_diff()
        scene.world.collision_objects = objects
        scene.robot_state.attached_collision_objects = attached
        if (objects or attached) and not self._ask(self._set_scene, scene=scene).success:
            frame = self._settings().target_frame
            raise PickError(Outcome.NOT_READY, f"MoveIt refused an object. Does it know {frame!r}?")

    def _ask(self, service: Service, **fields: Any) -> Any:
        return service.call(self._settings().moveit.timeout, **fields)


def scene_diff() -> Any:
    """A moveit_msgs/PlanningScene that changes nothing."""
    return msg.PlanningScene(is_diff=True, robot_state=msg.RobotState(is_diff=True))


def _sphere(name: str, ball: Ball, frame: str) -> Any:
    shape = SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[ball.radius])
    return _object(name, shape, ball.centre, frame)


def _object(name: str, shape: SolidPrimitive, centre: Array, frame: str) -> Any:
    return msg.CollisionObject(
        id=name,
        header=Header(frame_id=frame),
        operation=msg.CollisionObject.ADD,
        pose=pose_message(translation(centre)),
        primitives=[shape],
        primitive_poses=[pose_message(np.eye(4))],
    )


def _removal(name: str) -> Any:
    return msg.CollisionObject(id=name, operation=msg.CollisionObject.REMOVE)

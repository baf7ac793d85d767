"""The planner's objects in move_group's scene. What others put there is never touched."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from geometry_msgs.msg import Pose
from moveit_msgs import msg, srv
from rclpy.node import Node
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from fruit_perception.core.arrays import Array
from fruit_perception.harvest.arm import Ball
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.io.messages.targets import fill_xyz
from fruit_perception.ros.planner.calls import Service


class Scene:
    """`space` is what stands before the names of move_group's services.

    The methods that ask move_group wait for it, and raise PickError.
    """

    def __init__(self, node: Node, settings: Callable[[], PlannerSettings], space: str) -> None:
        self.frame = settings().target_frame
        self._settings, self._owner = settings, node.get_fully_qualified_name()
        self._validity = Service(node, srv.GetStateValidity, space + "check_state_validity")
        self._get_scene = Service(node, srv.GetPlanningScene, space + "get_planning_scene")
        self._set_scene = Service(node, srv.ApplyPlanningScene, space + "apply_planning_scene")
        self.services = self._validity, self._get_scene, self._set_scene

    def prefix(self, kind: str) -> str:
        """What the ids of this node's objects of one kind start with."""
        return f"{kind}{self._owner}/".replace("/", ":")  # To MoveIt, a slash starts a subframe.

    def read(self, prefix: str) -> tuple[set[str], set[str]]:
        """The ids that start so: those in the world, and those attached to the robot.

        The scene itself says what is ours, so what a killed planner left behind is found too.
        """
        parts = msg.PlanningSceneComponents
        components = parts.WORLD_OBJECT_NAMES | parts.ROBOT_STATE_ATTACHED_OBJECTS
        scene = self._ask(self._get_scene, components=parts(components=components)).scene
        attached = [each.object for each in scene.robot_state.attached_collision_objects]
        return (
            {each.id for each in scene.world.collision_objects if each.id.startswith(prefix)},
            {each.id for each in attached if each.id.startswith(prefix)},
        )

    def contacts(self, state: Any) -> list[Any]:
        """The moveit_msgs/ContactInformation of the robot in a moveit_msgs/RobotState."""
        return list(self._ask(self._validity, robot_state=state).contacts)

    def touched(self, names: Collection[str], state: Any = None) -> set[str]:
        """Which of these objects the robot touches: now, or in a moveit_msgs/RobotState."""
        contacts = self.contacts(state or msg.RobotState(is_diff=True)) if names else []
        pairs = ((each.contact_body_1, each.contact_body_2) for each in contacts)
        return {name for pair in pairs for name in pair if name in names}

    def apply(self, objects: Sequence[Any], attached: Sequence[Any] = ()) -> None:
        """Send these CollisionObjects and AttachedCollisionObjects as a diff."""
        scene = scene_diff()
        scene.world.collision_objects = list(objects)
        scene.robot_state.attached_collision_objects = list(attached)
        if (objects or attached) and not self._ask(self._set_scene, scene=scene).success:
            message = f"MoveIt refused an object. Does it know {self.frame!r}?"
            raise PickError(Outcome.NOT_READY, message)

    def set_keep_out(self, corners: Array) -> None:
        """As `FencedArm.set_keep_out`."""
        prefix = self.prefix("keep_out")
        boxes = {f"{prefix}{number}": box[None] for number, box in enumerate(corners)}
        objects = [removal(name) for name in self.read(prefix)[0] - boxes.keys()]
        self.apply(objects + [box_object(name, box, self.frame) for name, box in boxes.items()])

    def _ask(self, service: Service, **fields: Any) -> Any:
        return service.call(self._settings().moveit.timeout, **fields)


def scene_diff() -> Any:
    """A moveit_msgs/PlanningScene that changes nothing."""
    return msg.PlanningScene(is_diff=True, robot_state=msg.RobotState(is_diff=True))


def sphere_object(name: str, ball: Ball, frame: str) -> Any:
    """A CollisionObject that adds the ball, or replaces the object of that name."""
    shape = SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[ball.radius])
    return _object(name, [shape], ball.centre[None], frame)


def box_object(name: str, corners: Array, frame: str) -> Any:
    """The same for boxes (N, 2, 3), each a low and a high corner."""
    sizes = (corners[:, 1] - corners[:, 0]).tolist()
    shapes = [SolidPrimitive(type=SolidPrimitive.BOX, dimensions=size) for size in sizes]
    return _object(name, shapes, corners.mean(1), frame)


def removal(name: str) -> Any:
    """A CollisionObject that removes one."""
    return msg.CollisionObject(id=name, operation=msg.CollisionObject.REMOVE)


def _object(name: str, shapes: list[SolidPrimitive], centres: Array, frame: str) -> Any:
    return msg.CollisionObject(
        id=name,
        header=Header(frame_id=frame),
        operation=msg.CollisionObject.ADD,
        pose=_pose_at(centres[0]),
        primitives=shapes,
        primitive_poses=[_pose_at(centre) for centre in centres - centres[0]],
    )


def _pose_at(position: Array) -> Pose:
    pose = Pose()
    fill_xyz(pose.position, position)
    return pose

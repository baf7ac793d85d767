"""The fruit in move_group's scene: those on the tree, and the one in the gripper."""

from collections.abc import Sequence
from dataclasses import replace

from moveit_msgs import msg

from fruit_perception.harvest.arm import Ball
from fruit_perception.ros.planner.scene import Scene, removal, sphere_object

TOUCH_MARGIN = 0.015
SHRINK, MOST_SHRINKS = 0.8, 5
"""A fruit that the robot touches deeper than this allows for is a true collision."""


class FruitScene:
    """Its method waits for move_group, and raises PickError."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._prefix = scene.prefix("fruit")
        self._placed: dict[str, tuple[float, ...]] = {}

    def set(self, obstacles: Sequence[Ball], held: Ball | None, link: str) -> None:
        """As `Arm.set_fruit`. `link` is `tool_link`."""
        wanted = {f"{self._prefix}{ball.id}": ball for ball in obstacles}
        self._place(wanted)
        if held:
            self._attach(held, link)
        for _ in range(MOST_SHRINKS):
            if not (touched := self._scene.touched(wanted)):
                break
            balls = {n: replace(wanted[n], radius=wanted[n].radius * SHRINK) for n in touched}
            wanted |= balls
            self._placed = {name: each for name, each in self._placed.items() if name not in balls}
            self._scene.apply([sphere_object(*each, self._scene.frame) for each in balls.items()])

    def _place(self, wanted: dict[str, Ball]) -> None:
        """It takes the held fruit away."""
        present, attached = self._scene.read(self._prefix)
        shapes = {name: (*ball.centre, ball.radius) for name, ball in wanted.items()}
        # A detached object lands in the world, so it is removed from there as well.
        objects = [removal(name) for name in (*attached, *present) if name not in wanted]
        objects += [
            sphere_object(name, ball, self._scene.frame)
            for name, ball in wanted.items()
            if name not in present or shapes[name] != self._placed.get(name)
        ]
        self._placed = {}
        self._scene.apply(
            objects, [msg.AttachedCollisionObject(object=removal(n)) for n in attached]
        )
        self._placed = shapes

    def _attach(self, ball: Ball, link: str) -> None:
        """The links that may touch the fruit are those that all but touch it in the gripper."""
        name = self._prefix + "held"
        body = sphere_object(name, ball, link)
        probe = sphere_object(name, replace(ball, radius=ball.radius + TOUCH_MARGIN), link)
        self._scene.apply([], [msg.AttachedCollisionObject(link_name=link, object=probe)])
        touching = {
            other
            for each in self._scene.contacts(msg.RobotState(is_diff=True))
            for one, other, kind in (
                (each.contact_body_1, each.contact_body_2, each.body_type_2),
                (each.contact_body_2, each.contact_body_1, each.body_type_1),
            )
            if one == name and kind == msg.ContactInformation.ROBOT_LINK
        }
        links = sorted({link, *touching})
        self._scene.apply(
            [], [msg.AttachedCollisionObject(link_name=link, object=body, touch_links=links)]
        )

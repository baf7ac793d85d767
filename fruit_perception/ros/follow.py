"""The perception node's service `follow`, and its topic `followed`."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.messages.followed import followed_message
from fruit_perception.ros.endpoints import advertise
from fruit_perception.ros.outputs import message_class


class FollowServer:
    """One for all cameras. `follow` takes an id or None, and may raise InputError."""

    def __init__(self, node: Node, follow: Callable[[int | None], None]) -> None:
        self._follow = follow
        kind = message_class("fruit_perception/FollowedFruit")
        self._publisher = advertise(node, kind, "followed", 10)
        node.create_service(import_module("fruit_perception.srv").Follow, "follow", self._serve)

    def publish(self, result: PerceptionResult, stamp: Any) -> None:
        """Unless it only repeats another camera's estimate. `stamp` is the colour image's own."""
        if result.followed and result.followed.camera == result.camera:
            header = Header(stamp=stamp, frame_id=result.frame_id)
            self._publisher.publish(followed_message(result.followed, header, message_class))

    def _serve(self, request: Any, response: Any) -> Any:
        try:
            self._follow(None if request.id == request.STOP else request.id)
        except InputError as error:
            response.message = str(error)
        else:
            response.success = True
        return response

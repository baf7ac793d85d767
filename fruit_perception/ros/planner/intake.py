"""`targets` messages into the picker's sight: recent, whole, and in the fixed frame."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np
from rclpy.node import Node
from std_msgs.msg import Header

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Target, camera_fault
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.poses import transformed
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight, View
from fruit_perception.harvest.watch import age_problem, is_recent
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.assembly.transform_tree import MissingTransformError
from fruit_perception.ros.planner.messages import seconds, target_from
from fruit_perception.ros.transforms import TfListener

WAITING_FOR_TF = 30


class Intake:
    """`header` and `targets` are the newest, in their own frame while tf cannot convert them."""

    def __init__(self, node: Node, settings: Callable[[], PlannerSettings]) -> None:
        self.sight = Sight(lambda: node.get_clock().now().nanoseconds * 1e-9)
        self.header = Header(frame_id=settings().target_frame)
        self.targets: list[Target] = []
        self._node, self._settings = node, settings
        self._topic = node.resolve_topic_name("targets")
        self._heard = Sight()
        self._tf_error: PickError | None = None
        self._waiting: deque[Any] = deque(maxlen=WAITING_FOR_TF)
        self._tf = TfListener(node).tree

    def pose_of(self, frame: str, stamp_ns: int | None = None) -> Array:
        """From `frame` to the fixed frame, at a stamp or the latest. Raises PickError."""
        fixed = self._settings().target_frame
        if frame == fixed:
            return np.eye(4)
        try:
            return self._tf.lookup(fixed, frame, stamp_ns)
        except MissingTransformError as error:
            raise PickError(Outcome.NOT_READY, f"tf has no transform. {error}") from error

    def take(self, message: Any) -> None:
        """Take a FruitTargetArray. One that cannot be trusted counts as not heard."""
        if self.why_mixed():
            self.targets = []
            return
        heard = View(seconds(message.header.stamp), [], message.warnings)
        self._heard.see(heard)
        if camera_fault(message.warnings):
            self.sight.see(heard)
            return
        self._waiting.append(message)
        # tf may trail the camera, so an earlier message can be the newest that it converts.
        for index in reversed(range(len(self._waiting))):
            try:
                self._convert(self._waiting[index])
            except PickError as error:
                self._tf_error = error
            else:
                for _ in range(index + 1):
                    self._waiting.popleft()
                return
        if self.fault():
            self.header, self.targets = message.header, _sound_targets(message)

    def why_mixed(self) -> str:
        """A sentence if the topic has several publishers, or ""."""
        if (count := self._node.count_publishers(self._topic)) > 1:
            return f"{self._topic} has {count} publishers, whose ids would mix. Stop all but one."
        return ""

    def fault(self) -> PickError | None:
        """Why nothing can be picked. It also forgets the targets once the camera is silent."""
        settings = self._settings()
        if reason := self.why_mixed():
            return PickError(Outcome.NOT_READY, reason)
        try:
            self._heard.newest(settings.camera_timeout)
        except PickError as silence:
            self.targets = []
            return silence
        try:
            age = self.sight.now() - self.sight.newest(settings.camera_timeout).stamp
        except PickError as silence:
            return self._tf_error or silence
        if is_recent(age, settings):
            return None
        return PickError(Outcome.CAMERA_SILENT, age_problem(age))

    def _convert(self, message: Any) -> None:
        header, fixed = message.header, self._settings().target_frame
        transform = self.pose_of(header.frame_id, stamp_of(message) or None)
        self.targets = _sound_targets(message)
        if header.frame_id != fixed:
            self.targets = [transformed(target, transform) for target in self.targets]
        self.header = Header(stamp=header.stamp, frame_id=fixed)
        self.sight.see(View(seconds(header.stamp), self.targets, message.warnings))


def _sound_targets(message: Any) -> list[Target]:
    """Another publisher may leave a field unset or NaN, and such a pose must reach no arm."""
    return [target for target in map(target_from, message.targets) if _is_sound(target)]


def _is_sound(target: Target) -> bool:
    hint = target.hint
    poses = [hint.pre_grasp, hint.grasp, hint.retreat]
    if hint.strategy == "look_again":
        if hint.viewpoint is None:
            return False
        poses.append(hint.viewpoint)
    points = [target.position, target.axis, *(pose.position for pose in poses)]
    units = [hint.approach, *hint.alternatives, *(pose.orientation for pose in poses)]
    strokes = [pose.position - hint.grasp.position for pose in (hint.pre_grasp, hint.retreat)]
    return bool(
        np.isfinite(points).all()
        and np.isfinite([target.diameter, target.length, hint.opening]).all()
        and target.diameter > 0
        and all(abs(each @ each - 1) < 1e-3 for each in units)
        and all(each.any() for each in strokes)
    )

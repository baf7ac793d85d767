"""One camera's `targets` messages into the picker's sight: recent, whole, in the fixed frame."""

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
from fruit_perception.ros.planner.fixed_frame import AwaitingTf, FixedFrame
from fruit_perception.ros.planner.messages import seconds, target_from


class CameraIntake:
    """`name` is one of `other_cameras`, or "" for the main camera.

    `header` and `targets` are the newest, in their own frame while tf cannot convert them.
    """

    def __init__(
        self, node: Node, name: str, settings: Callable[[], PlannerSettings], fixed: FixedFrame,
        sight: Sight,
    ) -> None:  # fmt: skip
        self.header = Header(frame_id=fixed.name)
        self.targets: list[Target] = []
        self.topic: str = node.resolve_topic_name(f"{name}/targets" if name else "targets")
        self._node, self._name, self._settings = node, name, settings
        self._fixed, self._sight = fixed, sight
        self._heard = Sight()
        self._awaiting = AwaitingTf(fixed, self._convert)
        self._map_fault: PickError | None = None

    def take(self, message: Any, map_fault: Callable[[], PickError | None]) -> None:
        """Take a FruitTargetArray. One that cannot be trusted counts as not heard.

        So does one without its map: the arm would not notice what enters its way.
        """
        if self._why_mixed():
            self.targets = []
            return
        heard = View(seconds(message.header.stamp), [], message.warnings, self._name)
        self._heard.see(heard)
        if camera_fault(message.warnings):
            self._sight.see(heard)
            return
        self._map_fault = map_fault()
        if not self._map_fault:
            self._awaiting.add(message)
        if (self._map_fault or self._awaiting.is_waiting) and self.fault():
            self.header, self.targets = message.header, _sound_targets(message)

    def fault(self) -> PickError | None:
        """Why this camera cannot guide a pick. It also forgets its targets once it is silent."""
        settings = self._settings()
        if reason := self._why_mixed():
            return PickError(Outcome.NOT_READY, reason)
        try:
            self._heard.views(settings.camera_timeout)
        except PickError as silence:
            self.targets = []
            return silence
        try:
            view = self._sight.views(settings.camera_timeout, [self._name])[self._name]
        except PickError as silence:
            return self._map_fault or self._awaiting.error or silence
        if is_recent(age := self._sight.now() - view.stamp, settings):
            return None
        return PickError(Outcome.CAMERA_SILENT, age_problem(age))

    def _why_mixed(self) -> str:
        if (count := self._node.count_publishers(self.topic)) > 1:
            return f"{self.topic} has {count} publishers, whose ids would mix. Stop all but one."
        return ""

    def _convert(self, message: Any, transform: Array) -> None:
        header = message.header
        self.targets = _sound_targets(message)
        if header.frame_id != self._fixed.name:
            self.targets = [transformed(target, transform) for target in self.targets]
        self.header = Header(stamp=header.stamp, frame_id=self._fixed.name)
        self._sight.see(View(seconds(header.stamp), self.targets, message.warnings, self._name))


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

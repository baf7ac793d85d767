"""Say on /diagnostics and in the log how the node fares, and why it is silent if it is."""

import time
from collections import deque
from statistics import median
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from fruit_perception.core.target import PerceptionResult, camera_fault
from fruit_perception.io.notes import kind_of
from fruit_perception.pipeline import CAMERA_FRAME_WARNING
from fruit_perception.ros.endpoints import advertise

RECENT = 2.0
"""Seconds for which an image, a result or a fault counts as news."""
_REPORT_PERIOD = 1.0
_LOG_PERIOD = 10.0
_MOST_CAUSES = 3
_COUNTS = ("color images", "depth images", "pairs", "published", "faulty", "dropped", "refused")


class _Success(NamedTuple):
    at: float
    latency: float
    targets: int
    warnings: list[str]


class Health:
    """Of the camera whose topics start with `prefix`.

    `succeed` and `refuse` may be called from the pipeline's thread.
    """

    def __init__(self, node: Node, prefix: str) -> None:
        self.counts = dict.fromkeys(_COUNTS, 0)
        self._node, self._prefix = node, prefix
        self._publisher = advertise(node, DiagnosticArray, "/diagnostics", 10)
        self._successes: deque[_Success] = deque(maxlen=1000)
        self._refusal = (float("-inf"), "")
        self._last_fault = ""
        self._reported = (float("-inf"), "")
        self._logged = (float("-inf"), "")
        self._told_of_camera_frame = False

    def succeed(self, result: PerceptionResult, arrived_at: float) -> None:
        """A result was published. Its images came at `arrived_at`, by `time.monotonic`."""
        now = time.monotonic()
        self.counts["published"] += 1
        warnings = [text for text in result.warnings if text != CAMERA_FRAME_WARNING]
        self._successes.append(_Success(now, now - arrived_at, len(result.targets), warnings))
        if fault := camera_fault(warnings):
            self.counts["faulty"] += 1
            self._last_fault = fault
        # That one is normal for a fixed camera, so it is said once.
        if warnings != result.warnings and not self._told_of_camera_frame:
            self._told_of_camera_frame = True
            self._node.get_logger().warning(CAMERA_FRAME_WARNING)

    def refuse(self, reason: str) -> None:
        """A frame gave no result. `reason` is a sentence for the operator."""
        self.counts["refused"] += 1
        self._refusal = (time.monotonic(), reason)

    def drop(self) -> None:
        """A frame was left out, because the pipeline was behind."""
        self.counts["dropped"] += 1

    def report(self, why_no_pairs: str = "", why_inactive: str = "") -> None:
        """Call this often. It publishes once a second, and at once when the cause changes."""
        now = time.monotonic()
        recent = [each for each in self._successes.copy() if now - each.at < RECENT]
        refusal = self._refusal[1] if now - self._refusal[0] < RECENT else ""
        # All that was recent is told, so that a fault of one frame is not lost between reports.
        by_cause = {kind_of(text): text for each in recent for text in each.warnings}
        faults = [text for text in by_cause.values() if camera_fault([text])]
        if why_inactive:
            level, text = DiagnosticStatus.WARN, why_inactive
        elif not recent:
            level = DiagnosticStatus.ERROR if refusal or why_no_pairs else DiagnosticStatus.WARN
            text = refusal or why_no_pairs or "Waiting for a complete frame."
        elif faults:
            level, text = DiagnosticStatus.ERROR, " ".join(faults[-_MOST_CAUSES:])
        elif trouble := " ".join([refusal, *[*by_cause.values()][-_MOST_CAUSES:]]).strip():
            level, text = DiagnosticStatus.WARN, trouble
        else:
            level, text = DiagnosticStatus.OK, "Publishing targets."
        cause = kind_of(text)
        if cause != self._reported[1] or now - self._reported[0] >= _REPORT_PERIOD:
            self._reported = (now, cause)
            self._publish(level, text, recent)
            self._log(level == DiagnosticStatus.OK, text, cause, now)

    def _publish(self, level: bytes, text: str, recent: list[_Success]) -> None:
        values: dict[str, object] = {"rate (Hz)": "0.0"}
        if len(recent) > 1:
            values["rate (Hz)"] = f"{(len(recent) - 1) / (recent[-1].at - recent[0].at):.1f}"
        if recent:
            latencies = [1000 * each.latency for each in recent]
            values["latency (ms)"] = f"{median(latencies):.1f}"
            values["worst latency (ms)"] = f"{max(latencies):.1f}"
            values["targets"] = recent[-1].targets
        values.update(self.counts)
        values["last refusal"] = self._refusal[1]
        values["last fault"] = self._last_fault
        status = DiagnosticStatus(
            level=level,
            name=f"{self._node.get_fully_qualified_name()}/{self._prefix}".strip("/"),
            message=text,
            hardware_id=self._node.resolve_topic_name(f"{self._prefix}color/image"),
            values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
        )
        message = DiagnosticArray(status=[status])
        message.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(message)

    def _log(self, is_fine: bool, text: str, cause: str, now: float) -> None:
        since = now - self._logged[0]
        is_new = cause != self._logged[1] and since >= _REPORT_PERIOD
        if is_new or (since >= _LOG_PERIOD and not is_fine):
            self._logged = (now, cause)
            text = f"{self._prefix[:-1]}: {text}" if self._prefix else text
            # rclpy allows a line of code only one severity.
            if is_fine:
                self._node.get_logger().info(text)
            else:
                self._node.get_logger().warning(text)

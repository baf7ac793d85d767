"""The `perception` lifecycle node: a camera's topics in, picking targets out."""

import ctypes
import threading
import traceback
from typing import Any, cast

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

from fruit_perception.core.errors import InputError
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.assembly.frames import Capture
from fruit_perception.pipeline import Perception
from fruit_perception.ros import bridge
from fruit_perception.ros.camera_feed import CameraFeed
from fruit_perception.ros.health import Health
from fruit_perception.ros.outputs import Outputs
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.running import run
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.ros.worker import Worker

_TICK = 0.1
_NOT_ACTIVE = "The node is not active."


class PerceptionNode(LifecycleNode):
    """Configuring loads the networks and hears camera_info and tf. Activating hears the images.

    Spin it with a single-threaded executor. The pipeline has a thread of its own.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__("perception", allow_undeclared_parameters=True, **options)
        about = ParameterDescriptor(description="A YAML file of settings.", read_only=True)
        config = self.declare_parameter("config", "", about).value
        defaults = cast(NodeSettings, NodeSettings.load(config)) if config else NodeSettings()
        self._asked = Parameters(self, defaults, self._on_change)
        self._asked.running = False
        self._outputs, self._health = Outputs(self), Health(self)
        self._why_inactive = _NOT_ACTIVE
        self._feed: CameraFeed | None = None
        self._worker: Worker[Capture] | None = None
        self._pipeline_lock = threading.Lock()
        self._lap: int | None = None
        # Steady time, or a node that waits for /clock could not say why it is silent.
        self.create_timer(_TICK, self._on_tick, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def on_configure(self, state: Any) -> TransitionCallbackReturn:
        """Waits for the networks and the compiler. A failure's cause goes to the diagnostics."""
        try:
            self._perception = Perception(self._asked.values)
            self._perception.warm_up()
        except Exception as error:  # rclpy would swallow it.
            self._why_inactive = f"Configuring failed. {self._describe(error)}"
            self.get_logger().error(self._why_inactive)
            return TransitionCallbackReturn.FAILURE
        self._feed = CameraFeed(self, self._asked.values, self._health, self._on_capture)
        self._asked.running, self._why_inactive = True, _NOT_ACTIVE
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        """Subscribe to the images, and start with no tracks."""
        assert self._feed
        self._lap = None
        self._worker = Worker(self._process, self._health.drop, self._asked.values.max_backlog)
        self._feed.open()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        """Stop hearing images. Waits for the frame that is in the pipeline."""
        if self._feed and self._worker:
            self._feed.pause()
            self._worker.stop()
            self._worker = None
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: Any) -> TransitionCallbackReturn:
        """Deactivate, and free the networks and the subscriptions."""
        self.on_deactivate(state)
        if self._feed:
            self._feed.close()
            self._feed = None
            del self._perception
        self._asked.running = False
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_error = on_cleanup

    def destroy_node(self) -> None:
        """End the pipeline's thread first."""
        self.on_cleanup(None)
        super().destroy_node()

    def _on_change(self, settings: NodeSettings) -> None:
        if self._feed:
            with self._pipeline_lock:
                self._perception.configure(settings)
            self._feed.assembler.settings = settings
        if self._worker:
            self._worker.max_backlog = settings.max_backlog

    def _on_tick(self) -> None:
        if self._feed:
            self._feed.tick()
        if self._feed and self._worker:
            self._health.report(why_no_pairs=self._feed.why_no_pairs())
        else:
            self._health.report(why_inactive=self._why_inactive)

    def _on_capture(self, capture: Capture) -> None:
        assert self._worker
        self._worker.add(capture)

    def _process(self, capture: Capture) -> None:
        try:
            with self._pipeline_lock:
                settings = self._perception.settings
                if capture.target_frame != settings.target_frame:
                    raise InputError("target_frame changed while a frame was waiting.")
                if capture.lap != self._lap:
                    self._perception.reset()
                    self._lap = capture.lap
                frame = capture.decode(settings, bridge.to_rgb)
                result = self._perception.process(frame)
            self._outputs.publish(frame, result, capture.color.header.stamp)
        except Exception as error:  # One frame must not end the thread.
            self._health.refuse(self._describe(error))
        else:
            self._health.succeed(result, capture.arrived_at)

    def _describe(self, error: Exception) -> str:
        if isinstance(error, InputError):
            return str(error)
        self.get_logger().error(traceback.format_exc(), throttle_duration_sec=10)
        return f"{type(error).__name__}: {error}"


def main() -> int:
    """Run the node until SIGINT or SIGTERM, and give the exit code."""
    _keep_freed_memory()
    with without_library_threads():
        return run(PerceptionNode)


def _keep_freed_memory() -> None:
    """glibc returns each image's memory to the kernel, and the next image pays page faults."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        trim_threshold, mmap_threshold = -1, -3
        mallopt(mmap_threshold, 32 << 20)
        mallopt(trim_threshold, 64 << 20)

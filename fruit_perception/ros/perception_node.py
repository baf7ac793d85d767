"""The `perception` lifecycle node: cameras' topics in, picking targets out."""

import ctypes
import threading
import traceback
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

from fruit_perception.core.errors import InputError
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.assembly.frames import Capture
from fruit_perception.pipeline import Perception
from fruit_perception.ros import bridge, dds
from fruit_perception.ros.camera_feed import CameraFeed
from fruit_perception.ros.failed_picks import FailedPicks
from fruit_perception.ros.follow import FollowServer
from fruit_perception.ros.health import Health
from fruit_perception.ros.obstacles import ObstaclesTopic
from fruit_perception.ros.outputs import Outputs
from fruit_perception.ros.parameters import Parameters
from fruit_perception.ros.running import run
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.ros.worker import Worker

_TICK = 0.1
_NOT_ACTIVE = "The node is not active."


@dataclass(eq=False)
class _Camera:
    """One camera's topics and diagnostics. It has a feed while the node is configured."""

    outputs: Outputs
    health: Health
    feed: CameraFeed | None = None
    frame_id: str = ""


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
        self._cameras = {"": _Camera(Outputs(self, ""), Health(self, ""))}
        self._follow_server = FollowServer(self, self._follow)
        self._obstacles = ObstaclesTopic(self)
        self._failed_picks = FailedPicks(self, lambda: self._asked.values)
        self._why_inactive = _NOT_ACTIVE
        self._worker: Worker[_Camera, Capture] | None = None
        self._pipeline_lock = threading.Lock()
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
        for prefix in ("", *(f"{name}/" for name in self._asked.values.other_cameras)):
            if prefix not in self._cameras:
                self._cameras[prefix] = _Camera(Outputs(self, prefix), Health(self, prefix))
            camera = self._cameras[prefix]
            deliver = partial(self._on_capture, camera)
            camera.feed = CameraFeed(self, prefix, self._asked.values, camera.health, deliver)
        self._asked.running, self._why_inactive = True, _NOT_ACTIVE
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        """Subscribe to the images, and start with no tracks."""
        self._perception.reset()
        backlog = self._asked.values.max_backlog
        self._worker = Worker(self._process, lambda camera: camera.health.drop(), backlog)
        for feed in self._feeds():
            feed.open()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        """Stop hearing images. Waits for the frame that is in the pipeline."""
        if self._worker:
            for feed in self._feeds():
                feed.pause()
            self._worker.stop()
            self._worker = None
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: Any) -> TransitionCallbackReturn:
        """Deactivate, and free the networks and the subscriptions."""
        self.on_deactivate(state)
        if feeds := self._feeds():
            for feed in feeds:
                feed.close()
            for camera in self._cameras.values():
                camera.feed, camera.frame_id = None, ""
            del self._perception
        self._asked.running = False
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_error = on_cleanup

    def destroy_node(self) -> None:
        """End the pipeline's thread first."""
        self.on_cleanup(None)
        super().destroy_node()

    def _feeds(self) -> list[CameraFeed]:
        return [camera.feed for camera in self._cameras.values() if camera.feed]

    def _on_change(self, settings: NodeSettings) -> None:
        if feeds := self._feeds():
            with self._pipeline_lock:
                self._perception.configure(settings)
            for feed in feeds:
                feed.assembler.settings = settings
        if self._worker:
            self._worker.max_backlog = settings.max_backlog

    def _follow(self, target_id: int | None) -> None:
        if not self._feeds():
            raise InputError(self._why_inactive)
        self._perception.follow(target_id)

    def _on_tick(self) -> None:
        for prefix, camera in self._cameras.items():
            if camera.feed:
                camera.feed.tick()
            if camera.feed and self._worker:
                camera.health.report(why_no_pairs=camera.feed.why_no_pairs())
            elif not prefix:
                camera.health.report(why_inactive=self._why_inactive)

    def _on_capture(self, camera: _Camera, capture: Capture) -> None:
        assert self._worker
        self._worker.add(camera, capture)

    def _process(self, camera: _Camera, capture: Capture) -> None:
        try:
            with self._pipeline_lock:
                settings = self._perception.settings
                if capture.target_frame != settings.target_frame:
                    raise InputError("target_frame changed while a frame was waiting.")
                frame = capture.decode(settings, bridge.to_rgb)
                self._claim(frame.frame_id, camera)
                result = self._perception.process(frame)
            self._follow_server.publish(result, capture.color.header.stamp)
            camera.outputs.publish(frame, result, capture.color.header.stamp)
            self._obstacles.publish(result, capture.color.header.stamp)
            self._failed_picks.add(frame)
        except Exception as error:  # One frame must not end the thread.
            camera.health.refuse(self._describe(error))
        else:
            camera.health.succeed(result, capture.arrived_at)

    def _claim(self, frame_id: str, camera: _Camera) -> None:
        """Two drivers of one make use the same frames until they are given names."""
        camera.frame_id = frame_id
        if sum(each.frame_id == frame_id for each in self._cameras.values()) > 1:
            raise InputError(
                f"Two cameras send the frame {frame_id!r}, so tf cannot tell where each is. Give "
                "each driver a name of its own."
            )

    def _describe(self, error: Exception) -> str:
        if isinstance(error, InputError):
            return str(error)
        self.get_logger().error(traceback.format_exc(), throttle_duration_sec=10)
        return f"{type(error).__name__}: {error}"


def main() -> int:
    """Run the node until SIGINT or SIGTERM, and give the exit code."""
    _keep_freed_memory()
    warning = dds.receive_over_udp()

    def make_node() -> PerceptionNode:
        node = PerceptionNode()
        dds.enlarge_udp_buffers()
        if warning:
            dds.hurry_shared_memory()
            node.get_logger().warning(warning)
        return node

    with without_library_threads():
        return run(make_node)


def _keep_freed_memory() -> None:
    """glibc returns each image's memory to the kernel, and the next image pays page faults."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        trim_threshold, mmap_threshold = -1, -3
        mallopt(mmap_threshold, 32 << 20)
        mallopt(trim_threshold, 64 << 20)

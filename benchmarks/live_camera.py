"""A rendered camera in a DDS domain of its own, which times a node in another process."""

import os
import signal
import struct
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import domain_coordinator
import rclpy
from rclpy.executors import ExternalShutdownException, SingleThreadedExecutor

from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.frames import stamp_of
from fruit_perception.io.bags import writer as bag_writer
from fruit_perception.ros.dds import use_large_segment
from fruit_perception.ros.outputs import message_class
from fruit_perception.ros.player import frame_messages, serialised

PERCEPTION = (str(Path(__file__).parents[1] / "scripts/perception"), "--ros-args")
STEP = 33_333_333
"""Nanoseconds between stamps, however fast the frames are sent."""


class LiveCamera:
    """Plays the frames to and fro with ever later stamps, and notes when each is answered."""

    def __init__(
        self, node: Any, process: subprocess.Popen[bytes], frames: Sequence[Frame]
    ) -> None:
        self.node, self.process = node, process
        self.sent_at: list[float] = []
        self.latencies: dict[int, float] = {}
        self.last_answer: Any = None
        self._answered = threading.Condition()
        self._publishers: dict[str, Any] = {}
        self._frames = []
        for frame in frames:
            header = bag_writer.header_message(0, frame.frame_id)
            info = ("depth/camera_info", bag_writer.info_message(frame.camera, header))
            messages = dict(
                [info, *(each for each in frame_messages(frame) if each[0] != "/clock")]
            )
            self._frames.append({topic: serialised(each) for topic, each in messages.items()})
        self._frames += self._frames[-2:0:-1]
        for topic, message in messages.items():
            kind = message_class(message.__msgtype__.replace("/msg", ""))
            self._publishers[topic] = node.create_publisher(kind, topic, 10)

    def listen(self, kind: Any, topic: str) -> None:
        """Returns once the node answers on this topic."""
        self.node.create_subscription(kind, topic, self._on_answer, 100)
        while not self.wait(self.send(), 1.0):
            continue

    def send(self) -> int:
        """Gives the frame's number."""
        number = len(self.sent_at)
        stamp = struct.pack("<iI", *divmod((number + 1) * STEP, 10**9))
        stamped = {}
        for topic, data in self._frames[number % len(self._frames)].items():
            start = 8 if topic == "/tf" else 4  # After CDR's header, and a list's length.
            stamped[topic] = b"".join([data[:start], stamp, memoryview(data)[start + 8 :]])
        self.sent_at.append(time.perf_counter())
        for topic, data in stamped.items():
            self._publishers[topic].publish(data)
        return number

    def wait(self, number: int, timeout: float) -> bool:
        if self.process.poll() is not None:
            raise SystemExit(f"The node ended with code {self.process.returncode}.")
        with self._answered:
            return self._answered.wait_for(lambda: number in self.latencies, timeout)

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def _on_answer(self, message: Any) -> None:
        number = stamp_of(message) // STEP - 1
        with self._answered:
            self.latencies[number] = time.perf_counter() - self.sent_at[number]
            self.last_answer = message
            self._answered.notify()


@contextmanager
def live_camera(
    command: Sequence[str], frames: Sequence[Frame], shared_memory: bool = True
) -> Iterator[LiveCamera]:
    """Starts the node's command. `shared_memory` gives both sides config/fastdds.xml."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if shared_memory:
        use_large_segment()
    # Each node runs as it would by default.
    unset = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
    variables = {name: value for name, value in os.environ.items() if name not in unset}
    with domain_coordinator.domain_id() as domain:
        process = subprocess.Popen(command, env=variables | {"ROS_DOMAIN_ID": str(domain)})
        rclpy.init(args=[], domain_id=domain)
        executor, node = SingleThreadedExecutor(), rclpy.create_node("camera")
        executor.add_node(node)

        def spin() -> None:
            with suppress(ExternalShutdownException):
                executor.spin()

        thread = threading.Thread(target=spin, daemon=True)
        thread.start()
        try:
            yield LiveCamera(node, process, frames)
        finally:
            process.send_signal(signal.SIGINT)
            process.wait()
            rclpy.try_shutdown()
            thread.join()
            node.destroy_node()

"""A DDS domain of one's own, with nodes in threads or processes and a probe to talk to them."""

import gc
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import domain_coordinator
import rclpy
from ament_index_python import get_package_prefix
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from support.processes import started

PATIENCE = 30.0


def wait_for(condition, what="the condition", timeout=PATIENCE):
    """The first true value of `condition()`. `what` is text, or gives it when it is needed."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what() if callable(what) else what}.")
        time.sleep(0.005)
    return value


def _domains():
    """A destroyed node stays on DDS until it is collected, and the next test must not hear it.

    So each worker has domains of its own, and uses them all before it uses one again.
    """
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    own = list(range(20 + worker, 101, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))))
    random.SystemRandom().shuffle(own)
    while True:
        yield from own
        gc.collect()


_DOMAINS = _domains()


class Graph(ExitStack):
    """A context manager: all that it started ends with it. `probe` is a spinning plain node."""

    def __init__(self):
        super().__init__()
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
        os.environ["ROS_LOCALHOST_ONLY"] = "1" if os.environ.get("ROS_DISTRO") == "humble" else ""
        self.domain = self.enter_context(domain_coordinator.domain_id(lambda: next(_DOMAINS)))
        self.context = rclpy.Context()
        rclpy.init(args=[], context=self.context, domain_id=self.domain)
        self.callback(self.context.try_shutdown)
        self.probe = self.spin(Node("probe", context=self.context))

    def options(self, **parameters):
        """Keyword arguments that put a node in this domain, with these parameters."""
        overrides = [Parameter(name, value=value) for name, value in parameters.items()]
        return {"context": self.context, "parameter_overrides": overrides}

    def spin(self, node, executor_class=SingleThreadedExecutor):
        """Spin the node in a thread. An exception in a callback fails the test at its end."""
        executor = executor_class(context=self.context)
        executor.add_node(node)
        stopping, failures = threading.Event(), []

        def run():
            try:
                while not stopping.is_set():
                    executor.spin_once()
            except Exception as error:
                failures.append(error)

        def stop():
            stopping.set()
            executor.create_task(lambda: None)  # spin_once returns only after some work.
            thread.join()
            executor.shutdown()
            node.destroy_node()
            if failures:
                raise failures[0]

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self.callback(stop)
        return node

    def start(self, command, environment=None, **options):
        """Start a process in this domain. It is stopped as by Ctrl-C."""
        variables = {**os.environ, **(environment or {}), "ROS_DOMAIN_ID": str(self.domain)}
        return self.enter_context(started(command, env=variables, **options))

    def run(self, executable, *ros_arguments, **options):
        """As `ros2 run fruit_perception EXECUTABLE --ros-args ...`."""
        path = Path(get_package_prefix("fruit_perception"), "lib/fruit_perception", executable)
        return self.start([path, "--ros-args", *ros_arguments], **options)

    def launch(self, file, *arguments, **options):
        """As `ros2 launch fruit_perception FILE ...`, without a screen."""
        launcher = ["ros2", "launch"] if shutil.which("ros2") else [sys.executable, "-m", "launch"]
        command = [*launcher, "fruit_perception", file, *arguments]
        screen = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
        return self.start(command, screen, stdin=subprocess.DEVNULL, **options)

    def listen(self, message_class, topic, qos=100):
        """A list that grows with the topic's messages."""
        messages = []
        self.probe.create_subscription(message_class, topic, messages.append, qos)
        return messages

    def call(self, service_class, name, **request):
        client = self.probe.create_client(service_class, name)
        wait_for(client.service_is_ready, name)
        future = client.call_async(service_class.Request(**request))
        wait_for(future.done, f"an answer from {name}")
        return future.result()

"""Run one node as a process."""

import signal
import threading
from collections.abc import Callable

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.logging import get_logger
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from fruit_perception.core.errors import InputError


def run(make_node: Callable[[], Node]) -> int:
    """Spin until SIGINT or SIGTERM, and give the exit code.

    A lifecycle node is configured and activated if its `autostart` parameter is true. A node with
    a `wind_down(executor)` method has it called at the end, while it can still talk to others.
    """
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        return _spin(make_node(), stopping)
    except InputError as error:
        get_logger("fruit_perception").fatal(str(error))
        return 2
    finally:
        rclpy.try_shutdown()


def _spin(node: Node, stopping: threading.Event) -> int:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    try:
        if isinstance(node, LifecycleNode) and node.get_parameter("autostart").value:
            for transition in (node.trigger_configure, node.trigger_activate):
                if transition() != TransitionCallbackReturn.SUCCESS:
                    return 2
        while not stopping.is_set():
            executor.spin_once(timeout_sec=0.25)
        return 0
    finally:
        if hasattr(node, "wind_down"):
            node.wind_down(executor)
        executor.shutdown()
        node.destroy_node()

"""Service and action calls that block a worker thread, while the executor keeps spinning."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.task import Future

from fruit_perception.harvest.outcome import Outcome, PickError

RESEND_PERIOD = 2.0


class Answer:
    """The result of `send()`, which runs in the executor: sent from here, a quick answer could
    arrive before rclpy has noted the request, and be dropped."""

    def __init__(self, node: Node, name: str, send: Callable[[], Future]) -> None:
        self._node, self._name, self._send = node, name, send
        self._done = threading.Event()
        self._value: Any = None
        self._ask()

    def _ask(self) -> None:
        assert self._node.executor
        self._node.executor.create_task(lambda: self._send().add_done_callback(self._arrive))

    def _arrive(self, future: Future) -> None:
        if not self._done.is_set():
            self._value = future.result()
            self._done.set()

    def has_come(self, timeout: float) -> bool:
        """Wait up to `timeout` seconds for it."""
        return self._done.wait(timeout)

    def get(self, timeout: float, resend: bool = False) -> Any:
        """The value. Raises PickError after `timeout` seconds. `resend` asks again meanwhile."""
        tries = math.ceil(timeout / RESEND_PERIOD) if resend else 1
        for number in range(tries):
            if number:
                self._ask()
            if self.has_come(timeout / tries):
                return self._value
        raise PickError(Outcome.NOT_READY, f"{self._name} gave no answer in {timeout:g} s.")


class Service:
    """A client of the service `name`."""

    def __init__(self, node: Node, service_class: Any, name: str) -> None:
        self.name = name
        self._node = node
        self._class = service_class
        self._client = node.create_client(service_class, name)
        self._has_answered = False

    def is_ready(self) -> bool:
        """Whether DDS knows of a server. It forgets a killed one only after many seconds."""
        return bool(self._client.service_is_ready())

    def call(self, timeout: float, **fields: Any) -> Any:
        """The response to a request of these fields. Raises PickError after `timeout` seconds."""
        request = self._class.Request(**fields)
        answer = Answer(self._node, self.name, lambda: self._client.call_async(request))
        # A server that has not yet discovered this client drops its answer.
        response = answer.get(timeout, resend=not self._has_answered)
        self._has_answered = True
        return response


class Action:
    """A client of the action `name`, whose class is `kind`."""

    def __init__(self, node: Node, kind: Any, name: str) -> None:
        self.name, self.kind = name, kind
        self._node = node
        self._client = ActionClient(node, kind, name)

    def is_ready(self) -> bool:
        """Whether DDS knows of a server. It forgets a killed one only after many seconds."""
        return bool(self._client.server_is_ready())

    def destroy(self) -> None:
        """Give up the name. Call it from the executor."""
        self._client.destroy()

    def send(self, **fields: Any) -> Answer:
        """Send a goal, and return at once. The answer is its result, or None if it is rejected."""
        goal, ended = self.kind.Goal(**fields), Future()

        def on_handle(sent: Future) -> None:
            if (handle := sent.result()).accepted:
                done = handle.get_result_async()
                done.add_done_callback(lambda _: ended.set_result(done.result().result))
            else:
                ended.set_result(None)

        def start() -> Future:
            self._client.send_goal_async(goal).add_done_callback(on_handle)
            return ended

        return Answer(self._node, self.name, start)


def in_thread(node: Node, pool: Executor, work: Callable[[], Any]) -> Future:
    """For a callback to await, while the node's executor serves the calls that `work` makes."""
    executor = node.executor
    assert executor
    future = Future(executor=executor)

    def finish(done: Any) -> None:
        if error := done.exception():
            future.set_exception(error)
        else:
            future.set_result(done.result())
        executor.wake()

    pool.submit(work).add_done_callback(finish)
    return future

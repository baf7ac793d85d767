"""Large images from a camera that nobody has set up."""

import os
import signal
import socket
import threading

import pytest
from support import captures
from support.live import BEST_EFFORT, FakeCamera, Watcher, at

from fruit_perception.ros import dds


@pytest.fixture(autouse=True)
def unconfigured(monkeypatch):
    kept = {name: value for name, value in os.environ.items() if name not in dds.PROFILE_VARIABLES}
    monkeypatch.setattr(os, "environ", kept)


def test_images_that_are_sent_once_while_the_node_gets_no_cpu_arrive(graph):
    if warning := dds.receive_over_udp():
        pytest.skip(warning)
    for name in dds.PROFILE_VARIABLES:
        del os.environ[name]
    node = graph.run("perception", "-p", "threads:=1", "-p", "max_backlog:=600.0")
    watcher = Watcher(graph)
    camera = FakeCamera(graph, dict.fromkeys((captures.COLOR, captures.DEPTH), BEST_EFFORT))
    watcher.first_result(camera)
    sent = at(200)
    assert sum(len(each.message.data) for each in captures.on(sent, captures.COLOR)) > 2**19
    node.send_signal(signal.SIGSTOP)
    try:
        os.waitpid(node.pid, os.WUNTRACED)
        camera.send(sent)
    finally:
        node.send_signal(signal.SIGCONT)
    watcher.wait_for_stamp(200)


@pytest.mark.parametrize("name", [*dds.PROFILE_VARIABLES, "FASTDDS_BUILTIN_TRANSPORTS"])
def test_a_setup_of_the_user_s_stays(name):
    os.environ[name] = "mine"
    before = dict(os.environ)
    assert not dds.receive_over_udp() and os.environ == before


def test_only_the_readers_of_shared_memory_are_hurried(graph, monkeypatch):
    hurried = []
    monkeypatch.setattr(os, "sched_setscheduler", lambda thread, *_: hurried.append(thread))
    dds.hurry_shared_memory()
    if os.environ.get("ROS_DISTRO") != "humble":  # Its threads have no names.
        assert hurried
    assert not {thread.native_id for thread in threading.enumerate()} & set(hurried)


def test_with_small_buffers_it_stays_on_shared_memory_and_names_the_remedy(monkeypatch):
    monkeypatch.setattr(socket.socket, "getsockopt", lambda *_: 2 * 212_992)
    assert "net.core.rmem_max" in dds.receive_over_udp()
    assert not set(dds.PROFILE_VARIABLES) & set(os.environ)

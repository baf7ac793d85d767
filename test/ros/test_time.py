"""Looping bags, late tf and cameras that are too fast."""

import re
import threading
import time
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
from rosgraph_msgs.msg import Clock
from support import captures
from support.dds import wait_for
from support.live import FakeCamera, at, numbers, start_node

from fruit_perception.io.bags.writer import header_message, tf_message
from fruit_perception.ros.worker import Worker


def lap(step, shift=0.0):
    """Three frames `step` seconds apart, seen from `shift` metres further along x."""
    moved = np.eye(4)
    moved[0, 3] = shift
    return [
        captures.capture([
            replace(
                frame,
                stamp=100 + index * step,
                transform_camera_to_target=moved @ frame.transform_camera_to_target,
            )
        ])
        for index, frame in enumerate(captures.frames())
    ]  # fmt: skip


def play(camera, watcher, frames, tf_first):
    done = len(watcher.results)
    for count, sent in enumerate(frames, done + 1):
        parts = [captures.on(sent, "/tf"), captures.without(sent, "/tf")]
        for part in parts if tf_first else reversed(parts):
            camera.send(part)
            time.sleep(0.05)
        watcher.wait(count)
    return watcher.results[done:]


def words_and_numbers(messages):
    parts = re.split(r" *(-?\d+\.?\d*(?:e-?\d+)?) *", str(messages))
    return [part.strip() for part in parts[::2]], [float(part) for part in parts[1::2]]


@pytest.mark.parametrize(
    ("step", "tf_first", "sim_time"),
    [(0.1, True, False), (0.1, False, False), (8, True, True), (8, False, False)],
)
def test_the_second_lap_equals_the_first(graph, step, tf_first, sim_time):
    _, watcher = start_node(graph, target_frame="world", use_sim_time=sim_time)
    camera, clock = FakeCamera(graph), graph.probe.create_publisher(Clock, "/clock", 10)
    laps = []
    for shift in (0, 0, 1):
        for seconds in (120, 100):
            tick = Clock()
            tick.clock.sec = seconds
            clock.publish(tick)
        laps.append(play(camera, watcher, lap(step, shift), tf_first))
    assert laps[0][0].targets
    (words, values), (same_words, same_values) = map(words_and_numbers, laps[:2])
    assert same_words == words
    assert same_values == pytest.approx(values, abs=1e-6)
    # The same stamps with other poses: nothing of the earlier laps' tf is left.
    for moved, first in zip(laps[2], laps[0], strict=True):
        assert moved.targets[0].position.x == pytest.approx(first.targets[0].position.x + 1)


def pose_at(stamp, shift):
    pose = captures.frames()[0].transform_camera_to_target.copy()
    pose[0, 3] += shift
    message = tf_message(pose, header_message(stamp, "world"), captures.OPTICAL)
    return [captures.Sent("/tf", stamp, message)]


@pytest.mark.parametrize("stamp", [100, 0])
def test_a_frame_ahead_of_tf_waits_for_its_own_transform(graph, stamp):
    # One picture under two poses would be taken for a frozen camera.
    _, watcher = start_node(graph, target_frame="world", tracking=False, **{"check.skip": "frozen"})
    camera = FakeCamera(graph)
    camera.send(at(stamp))
    watcher.wait(1)
    camera.send(pose_at(stamp + 1, 0) + captures.without(at(stamp + 2), "/tf"))
    wait_for(lambda: watcher.values.get("pairs") == "2")
    assert watcher.stamps == [stamp]
    camera.send(pose_at(stamp + 3, 0.2))
    still, halfway = (numbers(result.targets[0].position) for result in watcher.wait(2))
    assert np.subtract(halfway, still) == pytest.approx([0.1, 0, 0], abs=1e-6)


@pytest.mark.parametrize(("stamp", "tf_stamp"), [(100.5, 100), (0, 100)])
def test_the_latest_transform_is_never_used_instead(graph, stamp, tf_stamp):
    _, watcher = start_node(graph, target_frame="world", **{"input.transform_wait": 0.05})
    FakeCamera(graph).send(pose_at(tf_stamp, 0) + captures.without(at(stamp), "/tf"))
    watcher.says(f"No transform from '{captures.OPTICAL}' to 'world'")
    assert not watcher.results


def test_the_newest_frame_wins_when_the_pipeline_is_too_slow(graph, monkeypatch):
    node, watcher = start_node(graph, max_backlog=0.0)
    process, turns = node._perception.process, threading.Semaphore(0)
    started = []

    def slow(frame):
        started.append(frame.stamp)
        turns.acquire(timeout=30)
        return process(frame)

    monkeypatch.setattr(node._perception, "process", slow)
    camera = FakeCamera(graph)
    camera.send(at(0))
    for newest in (3, 6, 9):
        wait_for(lambda newest=newest: newest - 3 in started)
        for stamp in range(newest - 2, newest + 1):
            camera.send(at(stamp))
        wait_for(lambda newest=newest: watcher.values.get("dropped") == str(newest // 3 * 2))
        turns.release()
    turns.release()
    watcher.wait(4)
    assert watcher.stamps == [0, 3, 6, 9]


@pytest.mark.parametrize(("max_backlog", "expected"), [(10, [0, 1, 2, 3, 4]), (0.01, [0, 4])])
def test_a_short_backlog_is_worked_off_and_a_long_one_skipped(max_backlog, expected):
    done, dropped, all_added = [], [], threading.Event()

    def work(_, job):
        done.append(job)
        all_added.wait(0.02 if job < 0 else 30)  # The first job shows how long one takes.

    worker = Worker(work, dropped.append, max_backlog)
    for job in (-1, 0):
        worker.add("wrist", job)
        wait_for(lambda job=job: job in done)
    for job in range(1, 5):
        worker.add("wrist", job)
    all_added.set()
    wait_for(lambda: 4 in done)
    worker.stop()
    assert (done[1:], len(dropped)) == (expected, 5 - len(expected))


@pytest.mark.parametrize(
    ("durations", "expected"), [([0.4, 0, 0, 0] * 4, [0, 6]), ([0] * 15 + [9], [*range(7)])]
)
def test_slow_keyframes_make_a_backlog_and_one_hiccup_does_not(durations, expected, monkeypatch):
    spent, done, all_added = [], [], threading.Event()
    monkeypatch.setattr("fruit_perception.ros.worker.time", Mock(monotonic=lambda: sum(spent)))

    def work(source, job):
        (spent if source == "before" else done).append(job)
        all_added.wait(0 if source == "before" else 30)

    worker = Worker(work, lambda _: None, 0.1)
    for count, seconds in enumerate(durations):
        worker.add("before", seconds)
        wait_for(lambda count=count: len(spent) > count)
    for job in range(7):
        worker.add("wrist", job)
        wait_for(lambda: done)
    all_added.set()
    wait_for(lambda: 6 in done)
    worker.stop()
    assert done == expected


def test_a_fast_camera_does_not_crowd_out_a_slow_one():
    done, all_added = [], threading.Event()
    worker = Worker(lambda *job: (done.append(job), all_added.wait(30)), lambda _: None, 0)
    worker.add("wrist", 0)
    wait_for(lambda: done)
    for job in (("mast", 0), ("wrist", 1), ("wrist", 2)):
        worker.add(*job)
    all_added.set()
    wait_for(lambda: ("wrist", 2) in done)
    worker.stop()
    assert done == [("wrist", 0), ("mast", 0), ("wrist", 2)]

"""The pipeline's time, from the stamps of one or several cameras."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fruit_perception.core.clock import Clock


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.floats(0, 2e9)), max_size=30))
def test_time_never_goes_back(frames):
    clock, before = Clock(), 0.0
    for camera, stamp in frames:
        now, previous = clock.tick(camera, stamp)
        assert previous <= now >= before
        before = now


def test_two_cameras_on_different_clocks_do_not_make_time_run_faster():
    clock = Clock()
    for step in range(301):
        tick = clock.tick("wrist", 1.8e9 + step / 30)
        if step % 6 == 0:
            slow = clock.tick("mast", 5 + step / 30)
    assert tick.now_sec == pytest.approx(10, abs=1e-4)
    assert slow.now_sec - slow.previous_sec == pytest.approx(0.2, abs=1e-4)


def test_time_runs_on_after_a_camera_has_jumped_ahead_and_failed():
    clock = Clock()
    for camera, stamp in (("wrist", 1.0), ("mast", 0.0), ("mast", 1e9)):
        clock.tick(camera, stamp)
    ticks = [clock.tick("wrist", 1 + step / 10) for step in range(1, 32)]
    assert ticks[-1].now_sec - ticks[0].now_sec == pytest.approx(2, abs=0.01)


def test_it_starts_again_only_when_every_camera_that_sends_has_gone_back():
    clock = Clock()
    clock.tick("silent", 1.0)
    for stamp in (1.0, 5.0):
        clock.tick("wrist", stamp)
        clock.tick("mast", stamp)
    assert not clock.starts_again("mast", 1.0)
    clock.tick("mast", 1.0)
    assert clock.starts_again("wrist", 1.0)

import threading
from itertools import count, islice
from types import SimpleNamespace

import pytest

from fruit_perception import Settings
from fruit_perception.cli.overlap import run_ahead
from fruit_perception.cli.session import run_frames


def test_a_stream_keeps_its_order_stays_a_few_items_ahead_and_stops_its_thread():
    source, threads = count(), threading.active_count()
    stream = run_ahead(source)
    assert list(islice(stream, 100)) == list(range(100))
    stream.close()
    assert next(source) < 110 and threading.active_count() == threads


def test_an_error_arrives_after_the_items_before_it():
    stream = run_ahead(1 / number for number in (1, 2, 0))
    assert list(islice(stream, 2)) == [1, 0.5]
    with pytest.raises(ZeroDivisionError):
        next(stream)


@pytest.mark.parametrize(
    ("rate_hz", "tracking", "ahead"), [(30, True, 1), (30, False, 6), (2, True, 6)]
)
def test_the_detector_runs_ahead_only_where_every_frame_needs_it(rate_hz, tracking, ahead):
    frames = [SimpleNamespace(stamp=number / rate_hz, frame_id="camera") for number in range(6)]
    given = []
    perception = SimpleNamespace(
        settings=Settings(tracking=tracking),
        reset=lambda: None,
        detect=lambda frame: frame.stamp,
        process=lambda frame, found: given.append(found),
    )
    run_frames(frames, perception, SimpleNamespace(add=lambda frame, result: None))
    assert given == [frame.stamp for frame in frames[:ahead]] + [None] * (6 - ahead)

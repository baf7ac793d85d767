import threading
from itertools import count, islice

import pytest

from fruit_perception.cli.overlap import run_ahead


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

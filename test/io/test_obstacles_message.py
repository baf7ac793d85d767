"""The map as a point cloud, through real serialisation."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import Obstacles
from fruit_perception.io.bags.writer import header_message
from fruit_perception.io.messages.classes import message_class, typestore
from fruit_perception.io.messages.obstacles import obstacles_from_message, obstacles_message


def sent(count):
    random = np.random.default_rng(count)
    obstacles = Obstacles(random.uniform(-100, 100, (count, 3)), 0.01, random.random(count) < 0.3)
    message = obstacles_message(obstacles, header_message(1, "base_link"), message_class)
    data = typestore().serialize_cdr(message, message.__msgtype__)
    return obstacles, typestore().deserialize_cdr(data, message.__msgtype__)


@pytest.mark.parametrize("count", [0, 1, 1000])
def test_the_cubes_come_back(count):
    obstacles, message = sent(count)
    back = obstacles_from_message(message)
    assert_allclose(back.centres, obstacles.centres, atol=1e-5)
    assert back.is_new.tolist() == obstacles.is_new.tolist()
    assert back.size == pytest.approx(0.01) or not count


@pytest.mark.parametrize(
    "spoil",
    [
        lambda message: {"data": message.data[:-1]},
        lambda message: {"data": message.data * 0},
        lambda message: {"data": message.data * 0 + 255},
        lambda message: {"fields": message.fields[:3]},
        lambda message: {"is_bigendian": True},
        lambda message: {"point_step": 16},
    ],
)
def test_another_kind_of_cloud_is_refused(spoil):
    message = sent(5)[1]
    vars(message).update(spoil(message))
    with pytest.raises(InputError, match="cloud"):
        obstacles_from_message(message)

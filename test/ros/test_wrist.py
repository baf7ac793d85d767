"""The node masks a robot that publishes its description, and follows a fruit on request."""

from dataclasses import replace

import numpy as np
from fruit_perception.msg import FollowedFruit
from fruit_perception.srv import Follow
from support import captures, red_cup
from support.dds import wait_for
from support.live import LATCHED, FakeCamera, numbers, start_node

from fruit_perception.io.messages.followed import followed_from_message


def test_a_published_description_needs_no_setting(graph):
    camera = FakeCamera(graph, {"/robot_description": LATCHED})
    camera.send([red_cup.description()], connect=False)
    _, watcher = start_node(graph, target_frame="world")
    camera.send([red_cup.joint(99.0), *captures.capture()])
    for result in watcher.wait(3):
        assert result.targets
        assert not red_cup.is_among(numbers(target.position) for target in result.targets)


def test_a_named_fruit_is_published_without_depth_until_it_is_lost(graph):
    # At 0.6 m, an outline gives the range only roughly.
    _, watcher = start_node(graph, target_frame="world", **{"follow.max_uncertainty": 0.05})
    camera, heard = FakeCamera(graph), graph.listen(FollowedFruit, "/followed")

    def follow(target_id):
        return graph.call(Follow, "/follow", id=target_id)

    first, second, third = captures.frames()
    camera.send(captures.capture([first]))
    targets = watcher.wait(1)[0].targets
    (target,) = (each for each in targets if red_cup.is_among([numbers(each.position)]))
    assert "No tracked fruit" in follow(99).message and follow(target.id).success
    blind, black = replace(second, depth=0 * second.depth), replace(third, color=0 * third.color)
    camera.send(captures.capture([blind, black]))
    wait_for(lambda: len(heard) == 2, lambda: f"two messages: {watcher.status}")
    measured, lost = map(followed_from_message, heard)
    assert (measured.id, measured.state, heard[0].header.frame_id) == (
        target.id,
        "measured",
        "world",
    )
    assert red_cup.is_among([measured.position]) and measured.stamp == second.stamp
    assert lost.position is None and np.isnan(numbers(heard[1].position)).all()
    assert follow(Follow.Request.STOP).success

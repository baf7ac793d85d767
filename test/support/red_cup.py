"""A rendered apple that stands for a red cup: the robot's description says that it is a link."""

from functools import cache

import numpy as np
from support import captures

from fruit_perception.io.bags.writer import header_message, tf_message
from fruit_perception.io.messages.classes import message_class


@cache
def cup():
    return max(captures.views()[0].fruit, key=lambda fruit: fruit.visible_fraction)


def urdf():
    ball = f'<geometry><sphere radius="{cup().diameter / 2}"/></geometry>'
    return (
        f'<robot name="arm"><link name="world"/><link name="cup"><visual>{ball}</visual></link>'
        '<joint name="j" type="continuous"><parent link="world"/><child link="cup"/></joint>'
        "</robot>"
    )


def description(time=0.0):
    return captures.Sent("/robot_description", time, message_class("std_msgs/String")(data=urdf()))


def joint(stamp, shift=0.0):
    transform = np.eye(4)
    transform[:3, 3] = cup().centre_world + np.array([0, shift, 0])
    return captures.Sent("/tf", stamp, tf_message(transform, header_message(stamp, "world"), "cup"))


def is_among(positions):
    return any(np.linalg.norm(each - cup().centre_world) < 0.02 for each in positions)

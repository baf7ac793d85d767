"""A second camera, with another lens and rate, 60 degrees round the scene of `captures`."""

from dataclasses import replace
from functools import cache

import numpy as np
from support import captures

from fruit_perception import Camera
from fruit_perception.simulation import orbit, render

MAST = "mast_optical_frame"
MAST_CAMERA = Camera(480, 360, 400, 400, 239.5, 179.5)
MAST_STAMPS = (100.03, 100.17)


@cache
def mast_view():
    pose = orbit(captures.scene(), 3, angle=2 * np.pi / 3)[0]
    return render(captures.scene(), MAST_CAMERA, pose, 0.0, 0.0)


def mast_frames():
    return [replace(mast_view().frame, stamp=stamp, frame_id=MAST) for stamp in MAST_STAMPS]


def both_frames():
    return sorted([*captures.frames(), *mast_frames()], key=lambda frame: frame.stamp)


def mast_capture(frame_id=MAST):
    """Its messages, on the first camera's topics with /mast for /camera."""
    sent = captures.capture(mast_frames())
    for each in sent:
        each.topic = each.topic.replace("/camera", "/mast", 1)
        if each.topic == "/tf":
            each.message.transforms[0].child_frame_id = frame_id
        else:
            each.message.header.frame_id = frame_id
    return sent

"""The map's hard things as a sensor_msgs/PointCloud2, with a point for each cube, and back."""

from array import array
from typing import Any

import numpy as np

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import Obstacles
from fruit_perception.io.messages.targets import Classes

_FIELDS = ("x", "y", "z", "size", "is_new")
_FLOAT32 = 7  # PointField.FLOAT32
_POINT_STEP = 4 * len(_FIELDS)


def obstacles_message(obstacles: Obstacles, header: Any, classes: Classes) -> Any:
    """Every field is a float32. `size` is the cube's edge in metres, and `is_new` is 0 or 1."""
    points = np.empty((len(obstacles.centres), len(_FIELDS)), "<f4")
    points[:, :3], points[:, 3], points[:, 4] = obstacles.centres, obstacles.size, obstacles.is_new
    field = classes("sensor_msgs/PointField")
    return classes("sensor_msgs/PointCloud2")(
        header=header,
        height=1,
        width=len(points),
        fields=[
            field(name=name, offset=4 * column, datatype=_FLOAT32, count=1)
            for column, name in enumerate(_FIELDS)
        ],
        point_step=_POINT_STEP,
        row_step=points.nbytes,
        data=array("B", points.tobytes()),
        is_dense=True,
    )


def obstacles_from_message(message: Any) -> Obstacles:
    """In the frame of the message's header. Raises InputError for any other kind of cloud."""
    fields = [(each.name, each.offset, each.datatype) for each in message.fields]
    if (
        fields != [(name, 4 * column, _FLOAT32) for column, name in enumerate(_FIELDS)]
        or message.is_bigendian
        or message.point_step != _POINT_STEP
        or len(message.data) != message.width * message.height * _POINT_STEP
    ):
        raise InputError(f"The cloud must have just the float32 fields {', '.join(_FIELDS)}.")
    points = np.frombuffer(message.data, "<f4").reshape(-1, len(_FIELDS))
    if not (np.isfinite(points).all() and (points[:, 3] > 0).all()):
        raise InputError("The cloud has a cube without a place or a size.")
    return Obstacles(
        points[:, :3].astype(float), float(points[:, 3].max(initial=0)), points[:, 4] > 0
    )

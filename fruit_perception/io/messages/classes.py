"""Message classes for writing bags, which take keywords and have defaults as rclpy's do."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

_DEFINITIONS = Path(__file__).parent / "msg"
_NUMPY_NAMES = {"byte": "uint8", "char": "uint8"}


@cache
def typestore() -> Typestore:
    """The standard ROS 2 messages, and this package's."""
    store = get_typestore(Stores.ROS2_JAZZY)
    types = {}
    for path in sorted(_DEFINITIONS.glob("*.msg")):
        name = f"fruit_perception/msg/{path.stem}"
        types.update(get_types_from_msg(path.read_text(encoding="utf-8"), name))
    store.register(types)
    return store


@cache
def message_class(name: str) -> Any:
    """The class of "geometry_msgs/Point" or "geometry_msgs/msg/Point"."""
    package, *_, kind = name.split("/")
    full_name = f"{package}/msg/{kind}"
    members = dict(typestore().fielddefs[full_name][1])
    defaults = {member: _default_maker(*details) for member, details in members.items()}
    if full_name == "geometry_msgs/msg/Quaternion":
        defaults["w"] = lambda: 1.0
    dtypes = {member: dtype for member, details in members.items() if (dtype := _dtype(*details))}

    def fill(self: Any, **values: Any) -> None:
        for member, make in defaults.items():
            setattr(self, member, values.pop(member) if member in values else make())
        if values:
            raise TypeError(f"{full_name} has no field {', '.join(values)}.")

    def assign(self: Any, member: str, value: Any) -> None:
        vars(self)[member] = np.asarray(value, dtypes[member]) if member in dtypes else value

    return type(kind, (typestore().types[full_name],), {"__init__": fill, "__setattr__": assign})


def _dtype(node: Nodetype, details: Any) -> str | None:
    """rosbags wants a NumPy array for a list of numbers."""
    if node in (Nodetype.ARRAY, Nodetype.SEQUENCE):
        (item_node, item), _ = details
        if item_node == Nodetype.BASE and item[0] != "string":
            return str(_NUMPY_NAMES.get(item[0], item[0]))
    return None


def _default_maker(node: Nodetype, details: Any) -> Callable[[], Any]:
    if node == Nodetype.BASE:
        return str if details[0] == "string" else int
    if node == Nodetype.NAME:
        return lambda: message_class(details)()
    if node == Nodetype.SEQUENCE:
        return list
    make_item = _default_maker(*details[0])
    return lambda: [make_item() for _ in range(details[1])]

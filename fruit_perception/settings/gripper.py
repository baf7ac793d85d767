"""The gripper as the adviser sees it: a tip and a body, two cylinders on the approach axis."""

from dataclasses import dataclass
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.settings.declaration import Group, setting
from fruit_perception.settings.profiles import load_profile

_SIZE: dict[str, Any] = {"unit": "m", "limits": (0.001, 0.5)}


@dataclass(frozen=True)
class Gripper(Group):
    """Lengths are measured back from the tool centre point."""

    kind: str = setting(
        "suction", "Where the tool centre point goes: the skin, the centre or the stem.",
        choices=("suction", "fingers", "cutter"),
    )  # fmt: skip
    opening: float = setting(
        0.13, "The widest gap of fingers or blades; the widest load of a cup.", **_SIZE
    )
    radius: float = setting(
        0.02, "The radius of the cup or the open blades; the thickness of a finger.", **_SIZE
    )
    fingers: int = setting(
        0, "How many stand evenly round the axis, one on +y. With 0, the tip is tested as round.",
        limits=(0, 6),
    )  # fmt: skip
    finger_width: float = setting(0.016, "A finger's size round the axis.", **_SIZE)
    overhang: float = setting(
        0.003, "How far the tip goes past the tool centre point.", unit="m", limits=(0, 0.1)
    )
    tip_length: float = setting(0.1, "Where the tip ends and the body starts.", **_SIZE)
    body_radius: float = setting(0.03, "The radius of the body.", **_SIZE)
    length: float = setting(0.15, "Where the body ends. The rest is the planner's.", **_SIZE)
    standoff: float = setting(0.1, "From the pre-grasp pose to the grasp.", **_SIZE)
    approach_cone: float = setting(
        0.9, "The largest angle between an approach and the line of sight.",
        unit="rad", limits=(0, 1.4),
    )  # fmt: skip
    tolerance: float = setting(0.015, "The position error that the gripper forgives.", **_SIZE)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tip_length > self.length:
            raise InputError("tip_length must not be above length.")

    @property
    def has_fingers(self) -> bool:
        """Whether single fingers pass beside the fruit, so that a hint's roll matters."""
        return self.kind == "fingers" and self.fingers > 0


def load_gripper(name: str) -> Gripper:
    """The profile of a shipped name or a YAML path. Raises InputError if it is wrong."""
    return load_profile(Gripper(), "gripper", name)

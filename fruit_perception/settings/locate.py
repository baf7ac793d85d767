"""The settings of the locate stage."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class LocateSettings(Group):
    """The group `locate`. A value outside its limits raises InputError."""

    depth_error: float = setting(
        0.002,
        "The standard deviation of the camera's depth over a whole fruit at 1 m. "
        "It grows with the square of the range.",
        unit="m",
        limits=(0, 0.1),
    )
    max_uncertainty: float = setting(
        0.05,
        "A fruit whose centre has a larger standard deviation than this is no target.",
        unit="m",
        limits=(0.001, 1),
    )

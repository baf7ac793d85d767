"""The settings for following one fruit."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class FollowSettings(Group):
    """The group `follow`. A value outside its limits raises InputError."""

    max_uncertainty: float = setting(
        0.015,
        "Without depth, a followed fruit is lost when its standard deviation is larger than this.",
        unit="m",
        limits=(0.001, 0.1),
    )

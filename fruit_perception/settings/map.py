"""The settings of the map stage."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class MapSettings(Group):
    """The group `map`. A value outside its limits raises InputError."""

    range: float = setting(
        2.0, "Hard things further from the camera are not reported as obstacles.",
        unit="m", limits=(0.1, 10),
    )  # fmt: skip
    memory: float = setting(
        30.0, "Space that no camera has seen for so long is unseen again.",
        unit="s", limits=(0, 3600),
    )  # fmt: skip

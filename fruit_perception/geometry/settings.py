"""The settings of this stage."""

from dataclasses import dataclass

from fruit_perception.declaration import Group


@dataclass(frozen=True)
class LocateSettings(Group):
    pass

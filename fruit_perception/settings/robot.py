"""How the robot is left out of its own pictures."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class RobotSettings(Group):
    """The group `robot`. A value outside its limits raises InputError."""

    description: str = setting(
        "", "A URDF file. Empty takes the topic robot_description, if there is one.", live=False
    )
    masks: tuple[str, ...] = setting(
        (), "Images that are white on the robot: FILE, or OPTICAL_FRAME=FILE for each camera.",
        live=False,
    )  # fmt: skip
    ignored_links: tuple[str, ...] = setting(
        (), "Links whose shapes are not real, such as a safety zone.", live=False
    )
    margin: float = setting(
        0.004, "How far the robot may be from its description. 1% of the range is added.",
        unit="m", limits=(0, 0.05), live=False,
    )  # fmt: skip


def split_mask(entry: str) -> tuple[str, str]:
    """An entry of `robot.masks` as the camera's frame, or "", and the file."""
    frame, is_named, file = entry.partition("=")
    return (frame.lstrip("/"), file) if is_named else ("", entry)

"""The settings for the records of picks, which perception and the planner share."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class PickLogSettings(Group):
    """Put them under `/**`: the planner writes picks.jsonl, and perception has the frames."""

    folder: str = setting(
        "", "Where picks.jsonl and the frames of failed picks go. Empty is the planner's "
        "`state_folder`, or else a folder under ROS_HOME.", live=False,
    )  # fmt: skip
    frame_budget: float = setting(
        1000.0, "Disk space for the frames of failed picks. The oldest go first. 0 keeps none.",
        unit="MB", limits=(0, 1e7), live=False,
    )  # fmt: skip

"""The settings of the track stage."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class TrackSettings(Group):
    """The group `track`. A value outside its limits raises InputError."""

    memory: float = setting(
        60.0, "How long a fruit that is hidden or out of view keeps its id.",
        unit="s", limits=(0, 3600),
    )  # fmt: skip
    max_delay: float = setting(
        0.1, "How long something new may show in video before all stages look at it. The frames "
        "between two keyframes only measure the known fruit again. 0 makes each a keyframe.",
        unit="s", limits=(0, 1),
    )  # fmt: skip
    max_tracks: int = setting(
        2000, "The most fruit remembered. Those unseen for longest go first.", limits=(1, 100_000)
    )

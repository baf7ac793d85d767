"""The settings of the advise stage."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class AdviseSettings(Group):
    """The group `advise`. A value outside its limits raises InputError."""

    reach: float = setting(2.0, "Fruit further than this are skipped.", unit="m", limits=(0.05, 20))
    reach_from: str = setting(
        "camera", "Where reach starts. Choose `target_frame` if its origin is the arm's base.",
        choices=("camera", "target_frame"),
    )  # fmt: skip
    min_visible: float = setting(
        0.3, "A fruit of which less shows gets `look_again`.", limits=(0, 1)
    )
    max_unseen: float = setting(
        0.35, "The share of the swept volume that may lie behind leaves or have no depth.",
        limits=(0.001, 1),
    )  # fmt: skip
    view_distance: float = setting(
        0.45, "The furthest that a viewpoint is from its fruit.", unit="m", limits=(0.05, 3)
    )

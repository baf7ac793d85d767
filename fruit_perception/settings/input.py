"""How colour, depth and tf are read and matched in time, by the node and by `replay` alike."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting

PAIRING_QUEUE = 30
"""How many images of one stream wait for a partner."""


@dataclass(frozen=True)
class InputSettings(Group):
    """The group `input`. A value outside its limits raises InputError."""

    pair_tolerance: float = setting(
        0.02, "Colour and depth pair when their stamps differ by less than this.",
        unit="s", limits=(0.0001, 1), live=False,
    )  # fmt: skip
    transform_wait: float = setting(
        0.5, "How long a frame waits for tf to reach its stamp.", unit="s", limits=(0, 5)
    )
    delay: float = setting(
        0.0, "tf is read this long before an image's stamp. `calibrate` measures it.",
        unit="s", limits=(-1, 1),
    )  # fmt: skip
    depth_scale: float = setting(
        1.0, "Every depth reading is multiplied by this. `calibrate` measures it.",
        limits=(0.5, 2),
    )  # fmt: skip

"""The settings of the check stage."""

from dataclasses import dataclass

from fruit_perception.core.errors import unknown_name
from fruit_perception.settings.declaration import Group, setting

CHECKS = (
    "lens", "blind", "frozen", "stamps", "optical", "motion", "alignment", "scale", "skin",
    "calibration",
)  # fmt: skip


@dataclass(frozen=True)
class CheckSettings(Group):
    """The group `check`. A name that is not in CHECKS raises InputError."""

    skip: tuple[str, ...] = setting(
        (),
        f"[Checks](checks.md) to leave out, for input known to be right: {', '.join(CHECKS)}.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.skip:
            if name not in CHECKS:
                raise unknown_name("check", name, CHECKS)

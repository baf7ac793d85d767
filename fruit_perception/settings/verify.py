"""The settings of the verify stage."""

from dataclasses import dataclass

from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class VerifySettings(Group):
    """What a fruit must show before it is cleared. See docs/verifier.md."""

    enabled: bool = setting(True, "Clear only what is shown to be a fruit.")
    strictness: float = setting(
        0.0, "Log odds added to the evidence that a fruit needs. Higher withholds more.",
        limits=(-10, 10),
    )  # fmt: skip
    skip_rotten: bool = setting(True, "Skip fruit that look rotten or damaged.")
    skip_fallen: bool = setting(True, "Skip tree fruit that lie on grass or soil.")
    max_new: int = setting(
        64, "With tracking, the most new fruit verified in one frame. The rest wait for the next.",
        limits=(1, 1000),
    )  # fmt: skip

"""What the perception node adds to the pipeline's settings."""

from dataclasses import dataclass

from fruit_perception.core.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.settings.declaration import setting
from fruit_perception.settings.other_cameras import other_cameras_setting
from fruit_perception.settings.pick_log import PickLogSettings


@dataclass(frozen=True)
class NodeSettings(Settings):
    """The node's parameters."""

    autostart: bool = setting(
        True, "Configure and activate at the start. Turn it off under a lifecycle manager.",
        live=False,
    )  # fmt: skip
    max_backlog: float = setting(
        0.1, "When the waiting frames would take longer than this, all but the newest are dropped.",
        unit="s", limits=(0, 600),
    )  # fmt: skip
    other_cameras: tuple[str, ...] = other_cameras_setting()
    pick_log: PickLogSettings = PickLogSettings()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.other_cameras and not self.target_frame:
            raise InputError("other_cameras needs target_frame, a tf frame that they share.")

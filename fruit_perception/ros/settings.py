"""What the perception node adds to the pipeline's settings."""

from dataclasses import dataclass

from fruit_perception.settings import Settings
from fruit_perception.settings.declaration import setting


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

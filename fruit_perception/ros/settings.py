"""What the perception node adds to the pipeline's settings."""

import re
from dataclasses import dataclass

from fruit_perception.core.errors import InputError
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
    other_cameras: tuple[str, ...] = setting(
        (), "Names of further cameras. Each has the main one's topics under its name.", live=False
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.other_cameras:
            if (
                not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)
                or self.other_cameras.count(name) > 1
            ):
                raise InputError(
                    f"other_cameras has {name!r}. Give each camera a name of its own, of letters, "
                    "digits and underscores."
                )
        if self.other_cameras and not self.target_frame:
            raise InputError("other_cameras needs target_frame, a tf frame that they share.")

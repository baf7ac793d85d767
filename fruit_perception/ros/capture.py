"""All the messages of one frame, gathered but not yet decoded."""

from dataclasses import dataclass
from typing import Any

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.io.assembly.frames import make_frame
from fruit_perception.ros import bridge
from fruit_perception.settings import Settings


@dataclass(eq=False)
class Capture:
    color: Any
    depth: Any
    topics: tuple[str, str]
    arrived_at: float
    """On the monotonic clock."""
    lap: int
    """How often time had jumped back before it."""
    color_info: Any = None
    depth_info: Any = None
    transform_depth_to_color: Array | None = None
    transform_camera_to_target: Array | None = None
    target_frame: str = ""

    def decode(self, settings: Settings) -> Frame:
        return make_frame(
            self.color,
            self.depth,
            self.color_info,
            self.depth_info,
            settings,
            transform_depth_to_color=self.transform_depth_to_color,
            transform_camera_to_target=self.transform_camera_to_target,
            topics=self.topics,
            convert=bridge.to_rgb,
        )

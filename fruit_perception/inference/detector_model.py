"""A trained detector as the detect stage needs it, whatever file it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NETWORK_FILE = "network.xml"


@dataclass(frozen=True)
class DetectorModel:
    """`path` is a model folder or a file. `image_size` is the long side in training, in pixels."""

    path: Path
    class_names: tuple[str, ...]
    image_size: int
    build_module: Callable[[], Any]
    """Gives the Ultralytics DetectionModel with its weights. Needs the `train` extra."""
    network: str = ""
    """The name that `models` lists, if the file tells it."""
    changes: tuple[str, ...] = ()
    class_map: dict[str, Any] | None = None
    end_to_end: bool = False

    @property
    def network_file(self) -> Path:
        """OpenVINO or ONNX. Gives (1, 4 + classes, anchors), or (1, boxes, 6) if `end_to_end`."""
        return self.path / NETWORK_FILE if self.path.is_dir() else self.path

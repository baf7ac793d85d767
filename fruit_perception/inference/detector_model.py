"""A trained detector as the detect stage needs it, whatever file it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.inference import Network, load_network

NETWORK_FILE = "network.onnx"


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
    has_surfaces: bool = False
    """Only the shipped network has the surface head. Its scores are the second output."""
    network_name: str = NETWORK_FILE
    """Of the network's file in a model folder."""

    @property
    def network_file(self) -> Path:
        """Gives (1, 4 + classes, anchors), or (1, boxes, 6) if `end_to_end`.

        Any masks and keypoints follow those values.
        """
        return self.path / self.network_name if self.path.is_dir() else self.path

    def load(self, device: str, threads: int) -> Network:
        """The network, as `load_network` gives it, with only the outputs that we read."""
        return load_network(self.network_file, device, threads, 2 if self.has_surfaces else 1)


def unsupported_task(task: object) -> InputError:
    """The refusal of an Ultralytics model that gives no upright boxes as YOLO does."""
    return InputError(
        f"This is an Ultralytics {task} model. Give a YOLO model for detection, segmentation "
        "(-seg) or pose (-pose), or train one on your labels: fruit-perception train DATA"
    )

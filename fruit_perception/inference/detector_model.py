"""A trained detector as the detect stage needs it, whatever file it came from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError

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
    build_surface_head: Callable[[], Any] | None = None
    """Only the shipped network has this head. Its scores are the second output."""

    def gpu_module(self) -> Any:
        """A torch module with the outputs of `network_file`. Needs the `train` extra."""
        from fruit_perception.inference.capturable import CapturableDetector
        from fruit_perception.inference.with_surfaces import WithSurfaces

        module = CapturableDetector(self.build_module())
        if self.build_surface_head is None:
            return module
        return WithSurfaces(module, module.detector.model[0], self.build_surface_head())

    @property
    def network_file(self) -> Path:
        """OpenVINO or ONNX. Gives (1, 4 + classes, anchors), or (1, boxes, 6) if `end_to_end`."""
        return self.path / NETWORK_FILE if self.path.is_dir() else self.path


def unsupported_task(task: object) -> InputError:
    """The refusal of an Ultralytics model that gives no upright boxes as YOLO does."""
    return InputError(
        f"This is an Ultralytics {task} model. Give a YOLO model for detection, segmentation "
        "(-seg) or pose (-pose), or train one on your labels: fruit-perception train DATA"
    )

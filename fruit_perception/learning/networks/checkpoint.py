"""Read an Ultralytics .pt file without running anything that it names.

The file is a pickle of whole modules. Every class in it is loaded as an inert stand-in, and
only layers of torch and Ultralytics are then given their real class. No constructor is called,
and the model's YAML, whose strings Ultralytics would evaluate, is never parsed.
"""

import pickle
import sys
import zipfile
from pathlib import Path
from typing import Any, cast

import torch
from torch import nn
from ultralytics.nn.modules import Detect, Pose, Segment
from ultralytics.nn.tasks import BaseModel, DetectionModel, PoseModel, SegmentationModel

import fruit_perception.learning.networks.pillow  # noqa: F401
from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import unsupported_task

_LAYER_PACKAGES = ("torch.nn.modules.", "ultralytics.nn.modules", "ultralytics.nn.tasks")
_RENAMED = {"YOLOv10DetectionModel": DetectionModel, "Silence": nn.Identity}


class _StandIn:
    origin = ""
    state: Any = None

    def __init__(self, *_: Any) -> None:
        pass

    def __setstate__(self, state: Any) -> None:
        self.state = state


def read_checkpoint(path: Path) -> tuple[DetectionModel, int | None]:
    """The detection model, in floating point on the CPU, and the size that it was trained at.

    A model for segmentation or pose keeps only its boxes. Raises InputError for any other task.
    """
    try:
        content = _load_inert(path)
        stored = (content.get("ema") or content.get("model")) if isinstance(content, dict) else None
        model = _revive(stored, {})
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (pickle.UnpicklingError, RuntimeError, ValueError, EOFError, TypeError) as error:
        raise InputError(
            f"{path} is damaged, or holds more than weights and layers, so it is not loaded."
        ) from error
    layers = getattr(model, "model", None)
    if not isinstance(model, BaseModel) or not isinstance(layers, nn.Sequential):
        raise InputError(f"{path} is not an Ultralytics detection model.")
    if type(model) not in (DetectionModel, SegmentationModel, PoseModel):
        raise InputError(f"{path}: {unsupported_task(type(model).__name__.removesuffix('Model'))}")
    if not isinstance(layers[-1], Detect):
        raise InputError(f"{path}: {unsupported_task(type(layers[-1]).__name__)}")
    if isinstance(layers[-1], Segment | Pose):
        _keep_only_boxes(layers[-1])
    model.__class__ = DetectionModel
    _use_plain_head(layers[-1])
    if isinstance(model.names, list):
        model.names = dict(enumerate(model.names))
    arguments = content.get("train_args")
    size = arguments.get("imgsz") if isinstance(arguments, dict) else None
    return cast(DetectionModel, model).float().eval(), size if isinstance(size, int) else None


def _keep_only_boxes(head: Any) -> None:
    """A head for masks or keypoints is a detection head with more branches."""
    head.__class__ = Detect
    for name in set(head._modules) - {"cv2", "cv3", "dfl", "one2one_cv2", "one2one_cv3"}:
        delattr(head, name)


def _use_plain_head(head: Detect) -> None:
    """The pipeline has its own suppression, so an end-to-end head need not choose boxes."""
    if head.cv2 is None:  # Fusing has left only the one-to-one branches.
        head.cv2, head.cv3 = head.one2one_cv2, head.one2one_cv3
        head.one2one_cv2 = head.one2one_cv3 = None
    head.end2end = False


def _load_inert(path: Path) -> Any:
    with path.open("rb") as file:
        if not zipfile.is_zipfile(file):
            raise InputError("This is not a PyTorch checkpoint, or it is cut short.")
    names = torch.serialization.get_unsafe_globals_in_checkpoint(path)
    stand_ins: Any = [(type("StandIn", (_StandIn,), {"origin": name}), name) for name in names]
    with torch.serialization.safe_globals(stand_ins):
        return torch.load(path, map_location="cpu", weights_only=True)


def _revive(stored: Any, revived: dict[int, nn.Module]) -> Any:
    if stored is None:
        return None
    if id(stored) in revived:
        return revived[id(stored)]
    # Classes that something else in this process has allowed are loaded as themselves.
    is_stand_in = isinstance(stored, _StandIn)
    kind = _layer_class(stored.origin) if is_stand_in else type(stored)
    state = stored.state if is_stand_in else vars(stored)
    if not issubclass(kind, nn.Module) or not isinstance(state, dict) or "_modules" not in state:
        raise InputError("This is not an Ultralytics detection model.")
    layer = revived[id(stored)] = kind.__new__(kind)
    nn.Module.__init__(layer)
    fresh = set(vars(layer)) - {"_parameters", "_buffers", "_non_persistent_buffers_set"}
    for name, value in state.items():
        # Hooks and stored functions are left behind.
        if name not in fresh and not callable(value) and not isinstance(value, _StandIn):
            vars(layer)[name] = value
    if "forward" in state and hasattr(kind, "forward_fuse"):
        layer.forward = layer.forward_fuse  # type: ignore[assignment]
    for name, child in state["_modules"].items():
        if name != "criterion":
            layer._modules[name] = _revive(child, revived)
    return layer


def _layer_class(origin: str) -> type:
    module, _, name = origin.rpartition(".")
    if module.startswith(_LAYER_PACKAGES) and module in sys.modules:
        kind = _RENAMED.get(name) or vars(sys.modules[module]).get(name)
        if isinstance(kind, type) and issubclass(kind, nn.Module):
            return kind
    raise InputError(
        f"It needs {origin}, which is not a layer of torch or Ultralytics, and code named by a "
        "file is never run. If you trust the file, export it to ONNX where it was trained."
    )

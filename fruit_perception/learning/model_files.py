"""Open a detector: a model folder, or an Ultralytics .pt or .onnx file. No code in them is run.

A model folder holds model.json, network.xml and .bin for the CPU, and weights.safetensors.
"""

import ast
import json
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import NETWORK_FILE, DetectorModel
from fruit_perception.stages.detect.view import STRIDE

SHIPPED_MODEL = Path(__file__).parents[1] / "weights" / "detector"
FACTS_FILE, WEIGHTS_FILE = "model.json", "weights.safetensors"
FORMAT = 1
_USUAL_SIZE = 640


class _Checkpoint(DetectorModel):
    """A .pt file. A CPU runs its conversion to ONNX, which lasts as long as this object."""

    @cached_property
    def _converted(self) -> TemporaryDirectory[str]:
        from fruit_perception.learning.export.onnx_file import export_detector_onnx

        folder = TemporaryDirectory()
        export_detector_onnx(self.build_module(), Path(folder.name, "model.onnx"))
        return folder

    @property
    def network_file(self) -> Path:
        return Path(self._converted.name, "model.onnx")


def open_model(path: str | Path) -> DetectorModel:
    """An empty path is the shipped model. Raises InputError for a file that is no detector."""
    path = Path(path).expanduser() if path else SHIPPED_MODEL
    if not path.exists():
        raise InputError(f"The model {path} does not exist.")
    if path.name in (FACTS_FILE, NETWORK_FILE, WEIGHTS_FILE):
        path = path.parent
    if (path / FACTS_FILE).exists():
        return _open_folder(path)
    opener = {".pt": _open_checkpoint, ".onnx": _open_onnx}.get(path.suffix.lower())
    if opener is None or path.is_dir():
        raise InputError(
            f"{path} is not a model: give a folder that `train` or `export` has finished "
            f"(it holds {FACTS_FILE}), or an Ultralytics .pt or .onnx file."
        )
    return opener(path)


def _open_folder(folder: Path) -> DetectorModel:
    try:
        facts = json.loads((folder / FACTS_FILE).read_bytes())
        version = int(facts["format"])
        if version <= FORMAT:
            names, size = tuple(map(str, facts["classes"])), int(facts["image_size"])
            network, changes = str(facts["network"]), tuple(facts.get("changes", ()))
            class_map = dict(facts["class_map"]) if "class_map" in facts else None
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / FACTS_FILE} is damaged: {error!r}.") from error
    if version > FORMAT:
        raise InputError(f"{folder} was written by a later release. Upgrade fruit_perception.")

    def build_module() -> Any:
        from safetensors import SafetensorError
        from safetensors.torch import load_file

        from fruit_perception.learning.networks.registry import find_network

        if not (folder / WEIGHTS_FILE).exists():
            raise InputError(f"{folder} has no {WEIGHTS_FILE}, so it can only run, on a CPU.")
        module = find_network(network).design(changes).build(names)
        try:
            module.load_state_dict(load_file(folder / WEIGHTS_FILE))
        except (RuntimeError, SafetensorError) as error:
            raise InputError(f"{folder / WEIGHTS_FILE} does not fit {network}.") from error
        return module

    return DetectorModel(folder, names, size, build_module, network, changes, class_map)


def _open_checkpoint(path: Path) -> DetectorModel:
    if not all(map(find_spec, ("ultralytics", "onnx"))):
        raise InputError(
            f'{path} needs torch: pip install ".[train]". A model folder or .onnx file does not.'
        )
    from fruit_perception.learning.networks.checkpoint import read_checkpoint

    module, image_size = read_checkpoint(path)
    names = tuple(str(name) for _, name in sorted(module.names.items()))
    network = Path(str(getattr(module, "yaml", {}).get("yaml_file", ""))).stem
    size = image_size or _USUAL_SIZE
    return _Checkpoint(path, names, size, lambda: module, network)


def _open_onnx(path: Path) -> DetectorModel:
    from fruit_perception.inference.runtime import ov

    try:
        graph = ov.Core().read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path} is not a readable ONNX network.") from error

    def stated(key: str) -> Any:
        """Ultralytics writes its metadata as Python literals, or as bare words."""
        if not graph.has_rt_info(["framework", key]):
            return None
        text = graph.get_rt_info(["framework", key]).astype(str)
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return text

    def refuse_module() -> Any:
        raise InputError(f"{path} can only run, on a CPU. Give the .pt or folder it came from.")

    names, size, class_map = stated("names"), stated("imgsz"), stated("class_map")
    if not isinstance(names, dict) or set(names) != set(range(len(names))):
        raise InputError(f"{path} does not list its classes, as Ultralytics' exports do.")
    if stated("task") not in (None, "detect") or stated("head") == "RTDETRDecoder":
        raise InputError(f"{path} is not a YOLO detection model.")
    takes, gives = graph.inputs[0].get_partial_shape(), graph.outputs[0].get_partial_shape()
    if len(graph.inputs) > 1 or not takes.compatible(ov.PartialShape([1, 3, -1, -1])):
        raise InputError(f"{path} takes {takes}, not one RGB picture. Export it with batch=1.")
    if takes[2].is_dynamic and stated("stride") not in (None, 8, 16, STRIDE):
        raise InputError(f"{path} has a stride above {STRIDE}. Export it with dynamic=False.")
    arguments = stated("args")
    has_nms = isinstance(arguments, dict) and arguments.get("nms") is True
    has_six_columns = gives.rank == 3 and gives[2] == 6
    end_to_end = bool(has_nms or stated("end2end") is True or has_six_columns)
    if not gives.compatible(ov.PartialShape([1, -1, 6] if end_to_end else [1, 4 + len(names), -1])):
        raise InputError(f"{path} gives {gives}, which is not the output of a YOLO detector.")
    sides = [side for side in size if isinstance(side, int)] if isinstance(size, list) else []
    return DetectorModel(
        path,
        tuple(str(names[index]) for index in range(len(names))),
        max(sides, default=_USUAL_SIZE),
        refuse_module,
        network=str(stated("network") or ""),
        class_map=class_map if isinstance(class_map, dict) else None,
        end_to_end=end_to_end,
    )

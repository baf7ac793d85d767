"""Open a detector: a model folder, or an Ultralytics .pt or .onnx file. No code in them is run.

A model folder holds model.json, network.onnx and weights.safetensors. In format 1, the network is
OpenVINO's network.xml and network.bin.
"""

import json
from pathlib import Path
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import NETWORK_FILE, DetectorModel
from fruit_perception.learning.ultralytics_files import open_checkpoint, open_onnx

SHIPPED_MODEL = Path(__file__).parents[1] / "weights" / "detector"
SURFACE_HEAD = SHIPPED_MODEL.parent / "surfaces" / "head.safetensors"
FACTS_FILE, WEIGHTS_FILE = "model.json", "weights.safetensors"
FORMAT = 2
FORMAT_1_NETWORK = ("network.xml", "network.bin")


def open_model(path: str | Path) -> DetectorModel:
    """An empty path is the shipped model. Raises InputError for a file that is no detector."""
    path = Path(path).expanduser() if path else SHIPPED_MODEL
    if not path.exists():
        raise InputError(f"The model {path} does not exist.")
    if path.name in (FACTS_FILE, NETWORK_FILE, WEIGHTS_FILE, *FORMAT_1_NETWORK):
        path = path.parent
    if (path / FACTS_FILE).exists():
        return _open_folder(path)
    opener = {".pt": open_checkpoint, ".onnx": open_onnx}.get(path.suffix.lower())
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
            raise InputError(
                f"{folder} has no {WEIGHTS_FILE}, so it cannot be converted or trained. Give the "
                "model that it was exported from."
            )
        module = find_network(network).design(changes).build(names)
        try:
            module.load_state_dict(load_file(folder / WEIGHTS_FILE))
        except (RuntimeError, SafetensorError) as error:
            raise InputError(f"{folder / WEIGHTS_FILE} does not fit {network}.") from error
        return module

    return DetectorModel(
        folder, names, size, build_module, network, changes, class_map,
        has_surfaces=folder.samefile(SHIPPED_MODEL),
        network_name=FORMAT_1_NETWORK[0] if version == 1 else NETWORK_FILE,
    )  # fmt: skip

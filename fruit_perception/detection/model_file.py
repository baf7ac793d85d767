"""Open a detector's files. A model folder holds model.json, network.xml/.bin and its weights."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SHIPPED_MODEL = Path(__file__).parents[1] / "weights" / "detector"


@dataclass(frozen=True)
class DetectorModel:
    network_file: Path
    """OpenVINO or ONNX. Gives (1, 4 + classes, anchors), or (1, boxes, 6) if `end_to_end`."""
    class_names: tuple[str, ...]
    image_size: int
    end_to_end: bool = False

    def build_module(self) -> Any:
        """The Ultralytics DetectionModel with its weights. Needs the `train` extra."""
        from safetensors.torch import load_file

        from fruit_perception.networks.fruitnet import build_fruitnet

        module = build_fruitnet(self.class_names)
        module.load_state_dict(load_file(self.network_file.with_name("weights.safetensors")))
        return module


def open_model(path: str) -> DetectorModel:
    """An empty path is the shipped model."""
    folder = Path(path) if path else SHIPPED_MODEL
    facts = json.loads((folder / "model.json").read_bytes())
    return DetectorModel(folder / "network.xml", tuple(facts["classes"]), facts["image_size"])

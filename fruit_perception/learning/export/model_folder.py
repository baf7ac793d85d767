"""Write a model folder, but for its ONNX network."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from safetensors.torch import save

from fruit_perception.io.whole_file import write_whole
from fruit_perception.learning.model_files import FACTS_FILE, FORMAT, WEIGHTS_FILE
from fruit_perception.stages.detect.class_map import ClassMap


def save_model(
    module: Any,
    folder: Path,
    network: str,
    changes: Sequence[str] = (),
    image_size: int = 640,
    class_map: ClassMap | None = None,
) -> None:
    """`module` is an unfused DetectionModel. Its weights are kept if `network` can rebuild it."""
    folder.mkdir(parents=True, exist_ok=True)
    if network:
        # Copies, as safetensors refuses tensors that two layers share.
        weights = {k: v.cpu().contiguous().clone() for k, v in module.state_dict().items()}
        write_whole(folder / WEIGHTS_FILE, save(weights))
    facts = {
        "format": FORMAT,
        "network": network,
        "changes": list(changes),
        "classes": [name for _, name in sorted(module.names.items())],
        "image_size": image_size,
        **({"class_map": class_map} if class_map else {}),
    }
    write_whole(folder / FACTS_FILE, f"{json.dumps(facts, indent=2)}\n".encode())

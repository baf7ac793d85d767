"""Write the network in INT8 for OpenVINO."""

import tempfile
import warnings
from pathlib import Path

import torch

from fruit_perception.inference.runtime import ov
from fruit_perception.learning.export.quantisation import quantise, save_openvino
from fruit_perception.learning.networks.inspector import InspectorNet
from fruit_perception.stages.inspect.windows import PATCH_SIZE
from recipes.inspector.bank import Bank
from recipes.inspector.examples import make_examples


def export(network: InspectorNet, bank: Bank, path: Path) -> None:
    """Calibrated on training examples, which span more kinds of light than the photos do."""
    samples = [make_examples(bank, 24).patches.contiguous().cpu().numpy() for _ in range(12)]
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        onnx_file = Path(folder) / "network.onnx"
        torch.onnx.export(
            network.cpu().eval(),
            (torch.zeros(2, 3, PATCH_SIZE, PATCH_SIZE),),
            str(onnx_file),
            input_names=["patches"],
            output_names=["outline", "surface", "summary"],
            dynamic_axes={"patches": {0: "fruit"}},
            opset_version=17,
            dynamo=False,
        )
        save_openvino(quantise(ov.Core().read_model(onnx_file), samples), path)

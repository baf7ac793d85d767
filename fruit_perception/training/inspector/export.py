"""Write the network in INT8 for OpenVINO."""

import tempfile
import warnings
from pathlib import Path

import torch

from fruit_perception.inference.runtime import ov
from fruit_perception.inspection.windows import CROP
from fruit_perception.networks.inspector import InspectorNet
from fruit_perception.training.inspector.bank import Bank
from fruit_perception.training.inspector.examples import make_examples
from fruit_perception.training.quantisation import quantise, save_openvino


def export(network: InspectorNet, bank: Bank, path: Path) -> None:
    """Calibrated on training examples, which span more kinds of light than the photos do."""
    samples = [make_examples(bank, 24).crops.contiguous().cpu().numpy() for _ in range(12)]
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        onnx_file = Path(folder) / "network.onnx"
        torch.onnx.export(
            network.cpu().eval(),
            (torch.zeros(2, 3, CROP, CROP),),
            str(onnx_file),
            input_names=["crops"],
            output_names=["outline", "surface", "summary"],
            dynamic_axes={"crops": {0: "fruit"}},
            opset_version=17,
            dynamo=False,
        )
        save_openvino(quantise(ov.Core().read_model(onnx_file), samples), path)

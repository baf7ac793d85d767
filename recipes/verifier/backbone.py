"""Write the frozen backbone as ONNX."""

import tempfile
import warnings
from pathlib import Path

import timm
import torch
from torch import Tensor, nn

from fruit_perception.learning.export.quantisation import compress_weights
from fruit_perception.stages.verify.features import PATCH_SIZE

HUB_MODEL = "vit_small_patch14_reg4_dinov2.lvd142m"


class _Tokens(nn.Module):
    """From RGB between 0 and 1 to the class token, the registers and the patch tokens."""

    def __init__(self) -> None:
        super().__init__()
        self.network = timm.create_model(HUB_MODEL, pretrained=True, img_size=PATCH_SIZE)

    def forward(self, patches: Tensor) -> Tensor:
        mean = torch.tensor(timm.data.IMAGENET_DEFAULT_MEAN).view(3, 1, 1)
        deviation = torch.tensor(timm.data.IMAGENET_DEFAULT_STD).view(3, 1, 1)
        return self.network.forward_features((patches - mean) / deviation)  # type: ignore[operator]


def write_backbone(file: Path) -> None:
    """Download it from the model hub, and store its weights in eight bits.

    Activations get no fixed eight-bit ranges: their outliers would spoil the features.
    """
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        onnx_file = Path(folder) / "backbone.onnx"
        torch.onnx.export(
            _Tokens().eval(),
            (torch.zeros(2, 3, PATCH_SIZE, PATCH_SIZE),),
            str(onnx_file),
            input_names=["patches"],
            output_names=["tokens"],
            dynamic_axes={"patches": {0: "fruit"}},
            opset_version=17,
            dynamo=False,
        )
        file.write_bytes(compress_weights(onnx_file))

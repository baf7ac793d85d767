"""DINOv2, which has seen far more of the world than four farms, as a source of features."""

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

TEACHER = "vit_small_patch14_reg4_dinov2.lvd142m"
TEACHER_CHANNELS = 384
_PATCH = 14


class Teacher(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.network = timm.create_model(TEACHER, pretrained=True, dynamic_img_size=True)
        self.register_buffer("mean", torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1))
        self.register_buffer("spread", torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1))
        self.eval()

    @torch.no_grad()
    def forward(self, pictures: Tensor, cells: int) -> Tensor:
        """Features (N, channels, cells, cells) of RGB pictures from 0 to 1."""
        pictures = interpolate(pictures, (cells * _PATCH,) * 2, mode="bilinear", antialias=True)
        with torch.autocast(pictures.device.type, torch.bfloat16):
            tokens = self.network.forward_features((pictures - self.mean) / self.spread)  # type: ignore[operator]
        return tokens[:, -cells * cells :].transpose(1, 2).unflatten(2, (cells, cells))

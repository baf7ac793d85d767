"""Sources of features to match: DINOv2, which has seen far more than four farms, or the start."""

from copy import deepcopy
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, interpolate, mse_loss
from torchvision.transforms.functional import normalize

from recipes.detector.freezing import fold_norms

TEACHER = "vit_small_patch14_reg4_dinov2.lvd142m"
_CHANNELS, _PATCH = 384, 14


class Distillation(nn.Module):
    """The frozen teacher, and a learned map to its features from a student's `channels`."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.teacher = timm.create_model(TEACHER, pretrained=True, dynamic_img_size=True).eval()
        self.to_teacher = nn.Sequential(
            nn.Conv2d(channels, _CHANNELS, 1), nn.ReLU(), nn.Conv2d(_CHANNELS, _CHANNELS, 1)
        )

    def forward(self, features: Tensor, pictures: Tensor) -> Tensor:
        """The cosine distance from the teacher's features of square RGB pictures, from 0 to 1."""
        cells = features.shape[-1]
        pictures = interpolate(pictures, (cells * _PATCH,) * 2, mode="bilinear", antialias=True)
        pictures = normalize(
            pictures, timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD
        )
        with torch.no_grad(), torch.autocast(pictures.device.type, torch.bfloat16):
            tokens = self.teacher.forward_features(pictures)  # type: ignore[operator]
        wanted = tokens[:, -cells * cells :].transpose(1, 2).unflatten(2, (cells, cells)).float()
        wanted = wanted - wanted.mean((0, 2, 3), keepdim=True)
        return 1 - cosine_similarity(self.to_teacher(features.float()), wanted).mean()


class Drift(nn.Module):
    """How far a fine-tuning has moved from its `start`, which knows what no new picture shows."""

    def __init__(self, start: Any) -> None:
        super().__init__()
        self.start = deepcopy(start).eval().requires_grad_(False)
        fold_norms(self.start)
        self.start.model[-1].forward = list  # It then gives the maps that the head reads.

    def forward(self, features: list[Tensor], pictures: Tensor) -> Tensor:
        """The relative squared distance of those maps, for RGB pictures from 0 to 1."""
        with torch.autocast(pictures.device.type, torch.bfloat16):
            wanted = self.start(pictures)
        pairs = ((own.float(), old.float()) for own, old in zip(features, wanted, strict=True))
        return torch.stack([mse_loss(own, old) / old.square().mean() for own, old in pairs]).sum()

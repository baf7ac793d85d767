"""Sources of features to match: DINOv2, which has seen far more than four farms, or the start."""

from copy import deepcopy
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, interpolate, kl_div, mse_loss
from torchvision.transforms.functional import normalize

from recipes import CLASSES
from recipes.detector.freezing import fold_norms
from recipes.precision import mixed_precision

TEACHER = "vit_small_patch14_reg4_dinov2.lvd142m"
_CHANNELS, _PATCH = 384, 14
_APPLE_AND_PEAR = [CLASSES.index("apple"), CLASSES.index("pear")]
_ODDS_GAIN = 1.5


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
        with torch.no_grad(), mixed_precision(pictures.device):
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

    def forward(self, outputs: dict[str, Any], pictures: Tensor) -> Tensor:
        """`pictures` are RGB from 0 to 1, and the first of the batch that gave `outputs`.

        It adds the relative squared distance of the maps that the head reads, and how far the odds
        of apple against pear have moved. Few pictures show those two from near.
        """
        with mixed_precision(pictures.device):
            wanted = self.start(pictures)[1]
        part = slice(len(pictures))
        distances = [
            mse_loss(own[part].float(), old.float()) / old.float().square().mean()
            for own, old in zip(outputs["feats"], wanted["feats"], strict=True)
        ]
        own, old = (each["scores"][part, _APPLE_AND_PEAR].float() for each in (outputs, wanted))
        weights = old.sigmoid().amax(1).square()
        changes = kl_div(own.log_softmax(1), old.softmax(1), reduction="none").sum(1)
        odds = (weights * changes).sum() / weights.sum().clamp(min=1)
        return torch.stack(distances).sum() + _ODDS_GAIN * odds

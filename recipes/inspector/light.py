"""What light and cameras do to a picture, and not to its truth."""

import torch
from torch import Tensor
from torch.nn import functional

from recipes.inspector.dice import Dice


def photographed(color: Tensor, skin: Tensor, points: Tensor, dice: Dice) -> Tensor:
    size = color.shape[-1]
    dapples = torch.sigmoid(dice.noise(5, size) * dice.log_uniform(1.5, 15))
    color = color * (1 - dapples * dice.chance(0.35) * dice.uniform(0.1, 0.65))
    distance = (points - dice.normal(0.35, 2)).square().sum(1, keepdim=True)
    glare = torch.exp(-distance / dice.log_uniform(0.1, 0.4) ** 2) * skin
    color = color + glare * dice.chance(0.25) * dice.uniform(0.2, 1)

    strength = dice.uniform(0, 1.3)
    grey = color.mean(1, keepdim=True)
    color = torch.lerp(grey, color, (dice.normal(0.22) * strength).exp()).clamp(min=1e-3)
    warmth = dice.normal(0.14) * torch.arange(1, -2, -1, device=dice.device).view(1, 3, 1, 1)
    exposure = dice.normal(0.3) - dice.chance(0.12) * dice.uniform(0, 1.3)
    color = color ** (dice.normal(0.25) * strength).exp()
    color = color * ((warmth + dice.normal(0.05, 3) + exposure) * strength).exp()
    # Fog, or the veil of a low sun.
    veil = dice.chance(0.25) * dice.uniform(0, 0.45) * (1 + 0.3 * dice.noise(2, size))
    color = torch.lerp(color.clamp(0, 1), dice.color(((180, 400), (0, 0.35), (0.5, 1))), veil)

    # A 15 px fruit fills its patch as a blur of 1.3 px would, and its noise is as coarse.
    blur = 0.2 + dice.chance(0.55) * dice.uniform(0, 1.3) ** 2
    grain = torch.lerp(torch.randn_like(color), torch.randn_like(grey), dice.uniform(0, 1))
    color = color + grain * dice.log_uniform(0.002, 0.035) * (1 + blur)
    color = _blurred(color, blur * dice.normal(0.25, 2).exp())
    halo = color - functional.avg_pool2d(color, 3, 1, 1, count_include_pad=False)
    return (color + halo * dice.chance(0.3) * dice.uniform(0, 1.5)).clamp(0, 1)


def _blurred(color: Tensor, sigmas: Tensor) -> Tensor:
    """Each picture by its own Gaussian, (N, 2, 1, 1): down, then across."""
    places = torch.arange(color.shape[-1], device=color.device)
    weights = (-0.5 * ((places - places[:, None]) / sigmas) ** 2).softmax(3)
    return weights[:, :1] @ color @ weights[:, 1:].mT

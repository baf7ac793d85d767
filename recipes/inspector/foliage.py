"""Leaves, stalks and sprigs to put before or behind a fruit.

Each draws its shape once, and then gives its colour and opacity at any points, in fruit radii.
"""

import torch
from torch import Tensor

from recipes.inspector.bank import Bank
from recipes.inspector.dice import Dice, turned
from recipes.inspector.painting import BARK, LEAF
from recipes.inspector.patches import REACH, VISIBLE, Kind


class Leaf:
    """A leaf's outline and veins, filled with photographed foliage."""

    def __init__(self, dice: Dice, bank: Bank) -> None:
        self._bank, self._texture = bank, bank.draw({Kind.SCENERY: 1}, dice.count)
        self._length = dice.log_uniform(0.6, 2.6)
        self._width = self._length * dice.uniform(0.15, 0.7)
        self._centre = dice.heading() * (
            dice.uniform(0.2, 1.1) + self._width * dice.uniform(0, 1.2)
        )
        self._heading, self._bend = dice.heading(), dice.normal(0.25)
        self._skew, self._bluntness = dice.uniform(-0.4, 0.4), dice.uniform(0.5, 1.1)
        self._teeth, self._bite = dice.log_uniform(4, 50), dice.uniform(0, 1) ** 2
        self._softness, self._zoom = dice.log_uniform(0.04, 0.13), dice.log_uniform(0.12, 0.7)
        self._color, self._tint = dice.color(LEAF), dice.uniform(0, 1.2).clamp(max=0.9)
        self._fold, self._vein = dice.normal(0.18), dice.uniform(-0.15, 0.5)
        self._plain = dice.chance(0.15)

    def __call__(self, points: Tensor) -> tuple[Tensor, Tensor]:
        local = turned(points - self._centre, self._heading)
        along = local[:, :1] / self._length
        across = local[:, 1:] - self._bend * self._length * along**2
        profile = (1 - along**2).clamp(min=0) ** self._bluntness * (1 + self._skew * along)
        ripple = torch.sin(along * self._teeth) * self._bite / self._teeth.sqrt()
        inset = (self._width + 0.3 * ripple) * profile - across.abs()
        opacity = (inset / self._softness).clamp(0, 1)
        texture = self._bank.sample(self._texture, local * self._zoom, 3)
        usual = texture.mean((2, 3), keepdim=True)
        color = torch.lerp(texture, self._color * (texture + 0.1) / (usual + 0.1), self._tint)
        side_veins = torch.sin(16 * (along - across.abs() / self._length)).clamp(min=0) ** 8
        veins = torch.exp(-((across / 0.04) ** 2)) + 0.4 * side_veins
        color = color * (1 + self._fold * torch.tanh(8 * across) + self._vein * veins)
        return torch.lerp(color, self._color, self._plain), opacity


class Stalk:
    """A wire, a stalk or a branch."""

    def __init__(self, dice: Dice, bank: Bank) -> None:
        self._bank, self._texture = bank, bank.draw({Kind.SCENERY: 1}, dice.count)
        woody = dice.chance(0.3)
        self._radius = dice.log_uniform(0.04, 0.14) * (1 + woody * dice.uniform(0, 3))
        self._heading, self._bend = dice.heading(), dice.normal(0.1)
        self._offset = dice.uniform(-1, 1) * (1 + self._radius)
        green = dice.color(((28, 95), (0.12, 0.65), (0.4, 1)))
        self._color = torch.lerp(green, dice.color(BARK), woody)
        self._roughness, self._light = woody * dice.uniform(0, 1), dice.normal(0.25)

    def __call__(self, points: Tensor) -> tuple[Tensor, Tensor]:
        local = turned(points, self._heading)
        across = local[:, 1:] - self._offset - self._bend * local[:, :1] ** 2
        grain = self._bank.sample(self._texture, local, 3).mean(1, keepdim=True)
        grain = (grain - grain.mean((2, 3), keepdim=True)) * self._roughness
        radius = self._radius * (1 + 0.5 * grain)
        side = (across / radius).clamp(-1, 1)
        shading = 1.1 - 0.35 * side**2 + self._light * side + 1.5 * grain
        return self._color * shading, ((radius - across.abs()) / 0.055 + 0.5).clamp(0, 1)


class Sprig:
    """Photographed foliage with its own outline."""

    def __init__(self, dice: Dice, bank: Bank) -> None:
        self._bank, self._rows = bank, bank.draw({Kind.SPRIG: 1}, dice.count)
        self._heading = dice.heading() * dice.log_uniform(0.7, 1.8)
        self._centre = dice.heading() * dice.uniform(0, 1.5)
        self._gain = (dice.normal(0.25) + dice.normal(0.08, 3)).exp()

    def __call__(self, points: Tensor) -> tuple[Tensor, Tensor]:
        local = turned(points - self._centre, self._heading).clamp(-REACH, REACH)
        color, opacity = self._bank.sample(self._rows, local, VISIBLE + 1).split(3, 1)
        return color * self._gain, opacity

"""A patch placed in a scene: turned, stretched, and perhaps given another cultivar's skin."""

import math

import torch
from torch import Tensor

from recipes.inspector.bank import Bank
from recipes.inspector.dice import Dice, mean_over, turned
from recipes.inspector.painting import GROUND_SKIN, RED_SKIN
from recipes.inspector.patches import REACH, RED, SKIN, Kind

_REPAINTED = {
    Kind.WHOLE_APPLE: 0.45,
    Kind.WHOLE_PEAR: 0.25,
    Kind.WHOLE_STRAWBERRY: 0.4,
    Kind.FLOWER: 0.35,
}


class Cutout:
    def __init__(self, dice: Dice, bank: Bank, rows: Tensor) -> None:
        self._bank, self.rows, self.kind = bank, rows, bank.kind[rows]
        # So many are turned at random that "up" alone never passes for a stem direction.
        angle = torch.lerp(dice.normal(0.3), dice.uniform(-math.pi, math.pi), dice.chance(0.4))
        self._heading = torch.cat([angle.cos(), angle.sin()], 1)
        stretch = dice.normal(0.045).exp()
        self._scale = torch.cat([stretch * (2 * dice.chance(0.5) - 1), 1 / stretch], 1)
        self._repainted = dice.chance(bank.by_kind(_REPAINTED, self.kind))
        self._ground, self._red = dice.color(GROUND_SKIN), dice.color(RED_SKIN)
        self._towards_red = dice.heading() * 0.6 - bank.stem[rows]
        self._red_from, self._blend = dice.normal(1.3) - 0.3, dice.log_uniform(0.15, 1.2)

    @property
    def stem(self) -> Tensor:
        """The patch's stem direction in the scene's axes."""
        stem = self._bank.stem[self.rows] * self._scale.sign()
        return turned(stem, torch.cat([self._heading[:, :1], -self._heading[:, 1:]], 1))

    def __call__(self, points: Tensor) -> Tensor:
        """All the patch's planes at the points."""
        local = turned(points, self._heading) * self._scale
        planes = self._bank.sample(self.rows, local.clamp(-1.4 * REACH, 1.4 * REACH))
        color, skin = planes[:, :3], planes[:, SKIN, None]
        value, white = color.amax(1, keepdim=True), color.amin(1, keepdim=True)
        field = (local * self._towards_red).sum(1, keepdim=True) - self._red_from
        red = (field / self._blend + 0.5).clamp(0, 1)
        # The shading, the texture and the glare stay those of the photo.
        painted = torch.lerp(self._ground, self._red, red) * value / (mean_over(value, skin) + 0.02)
        painted = painted + 0.6 * (white - mean_over(white, skin)).clamp(min=0)
        planes[:, :3] = torch.lerp(color, painted, skin * self._repainted)
        planes[:, RED, None] = torch.lerp(planes[:, RED, None], red, self._repainted)
        return planes

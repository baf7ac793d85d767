"""A batch of scenes, each one subject among foliage and other fruit, whose truth is exact."""

from dataclasses import dataclass

import torch
from torch import Tensor

from recipes.inspector.bank import Bank
from recipes.inspector.cutout import Cutout
from recipes.inspector.dice import Dice, turned
from recipes.inspector.foliage import Leaf, Sprig, Stalk
from recipes.inspector.patches import OTHER_FRUIT, VISIBLE, Kind

_SUBJECTS = {
    Kind.WHOLE_APPLE: 17, Kind.WHOLE_PEAR: 4, Kind.WHOLE_STRAWBERRY: 11,
    Kind.DRAWN_APPLE: 8, Kind.DRAWN_PEAR: 2, Kind.DRAWN_STRAWBERRY: 17,
    Kind.COVERED: 12, Kind.COVERED_STRAWBERRY: 3, Kind.RENDERED: 19,
    Kind.SCENERY: 9, Kind.FLOWER: 8, Kind.DECOY: 4,
}  # fmt: skip
# The chance that a subject is cut out of its patch and pasted on other scenery. Scenery is
# pasted too, so that a pasted edge is no sign of a fruit.
_PASTED = {
    Kind.WHOLE_APPLE: 0.45, Kind.WHOLE_PEAR: 0.4, Kind.WHOLE_STRAWBERRY: 0.5,
    Kind.DRAWN_APPLE: 1, Kind.DRAWN_PEAR: 1, Kind.DRAWN_STRAWBERRY: 1,
    Kind.SCENERY: 0.08, Kind.FLOWER: 0.25, Kind.DECOY: 1,
}  # fmt: skip
# The chance that nothing is added to it.
_LEFT_ALONE = {
    **dict.fromkeys(Kind, 0.2),
    Kind.COVERED: 0.85, Kind.COVERED_STRAWBERRY: 0.7, Kind.RENDERED: 0.85,
    Kind.SCENERY: 0.55, Kind.FLOWER: 0.7,
}  # fmt: skip
_APPLES = {Kind.WHOLE_APPLE: 6, Kind.DRAWN_APPLE: 2, Kind.WHOLE_PEAR: 1}
_BERRIES = {Kind.WHOLE_STRAWBERRY: 1, Kind.DRAWN_STRAWBERRY: 1.5}
_IS_BERRY = dict.fromkeys((*_BERRIES, Kind.COVERED_STRAWBERRY), 1)


@dataclass
class Picture:
    """Tensors (N, 1 or 3, H, W) from 0 to 1. The masks follow the planes of a patch."""

    color: Tensor
    visible: Tensor
    whole: Tensor
    skin: Tensor
    red: Tensor
    other_fruit: Tensor
    in_image: Tensor

    def paint(self, layer: "Layer", points: Tensor) -> None:
        rows, in_front = layer.scenes, layer.in_front
        color, opacity = layer.shape(points[rows])
        opacity = opacity * (1 - self.visible[rows] * (1 - in_front))
        clear = 1 - opacity * in_front
        # What is in front also casts a shadow, a little to one side.
        shadow = 0.35 * (1 - clear).roll((2, 1), (2, 3)) * torch.rand_like(in_front)
        self.color[rows] = torch.lerp(self.color[rows] * (1 - shadow), color, opacity)
        self.visible[rows] *= clear
        self.skin[rows] *= clear
        is_fruit = isinstance(layer.shape, Neighbour)
        self.other_fruit[rows] = self.other_fruit[rows] * (1 - opacity) + opacity * is_fruit


class Neighbour:
    def __init__(self, dice: Dice, bank: Bank, subjects: Tensor) -> None:
        kinds = bank.kind[subjects]
        berry = bank.by_kind(_IS_BERRY, kinds)
        berries, apples = bank.draw(_BERRIES, dice.count), bank.draw(_APPLES, dice.count)
        rows = torch.where(berry.flatten() > 0, berries, apples)
        # A twin has the subject's own colours, which is the hardest edge to see.
        twin = dice.chance(0.4 * bank.by_kind(dict.fromkeys(_APPLES | _BERRIES, 1), kinds))
        self._cutout = Cutout(dice, bank, torch.where(twin.flatten() > 0, subjects, rows))
        self._radius = dice.log_uniform(0.55, 1.3) * (1 - 0.45 * dice.chance(0.4 * berry))
        self._centre = dice.heading() * (self._radius + 0.9) * dice.uniform(0.25, 1.3)
        self._gain = dice.normal(0.15).exp()

    def __call__(self, points: Tensor) -> tuple[Tensor, Tensor]:
        planes = self._cutout((points - self._centre) / self._radius)
        return planes[:, :3] * self._gain, planes[:, VISIBLE, None]


@dataclass
class Layer:
    shape: Leaf | Stalk | Sprig | Neighbour
    scenes: Tensor  # Those of the batch that have it.
    in_front: Tensor


class Scenes:
    """Chosen once, and then drawn at any points. The subject is at the origin, with radius 1."""

    def __init__(self, dice: Dice, bank: Bank) -> None:
        self._bank = bank
        self.subject = Cutout(dice, bank, bank.draw(_SUBJECTS, dice.count))
        self._pasted = dice.chance(bank.by_kind(_PASTED, self.subject.kind))
        self._backdrop = bank.draw({Kind.SCENERY: 9, Kind.FLOWER: 1}, dice.count)
        self._backdrop_heading = dice.heading() * dice.log_uniform(0.25, 1.3)
        self._plain = dice.chance(0.15) * dice.uniform(0.7, 1.3).clamp(max=1)
        self._plain_color = dice.color(((0, 360), (0, 0.45), (0, 1.2)))
        self._backdrop_gain = (dice.normal(0.3) + dice.normal(0.08, 3)).exp()
        # Left, top, right and bottom of the image, mostly far away.
        self._borders = dice.uniform(-0.2, 1.6, 4) + 99 * dice.chance(0.965, 4)

        busy = 1 - dice.chance(bank.by_kind(_LEFT_ALONE, self.subject.kind))
        covered = dice.chance(0.55)
        berry = bank.by_kind(_IS_BERRY, self.subject.kind)
        # Back to front: each layer, the chance that it is there, and that it is before the subject.
        layers: list[tuple[type, float | Tensor, float | Tensor]] = [
            (Leaf, 0.3, 0),
            (Neighbour, 0.2, 0.15),
            (Stalk, 0.25 + 0.2 * berry, 0.6 * covered),
            (Neighbour, 0.25 + 0.05 * berry, 0.75),
            (Sprig, 0.3, 0.9 * covered),
            (Leaf, 0.45 - 0.15 * berry, 0.9 * covered),
            (Stalk, 0.15 + 0.25 * berry, 0.9 * covered),
            (Leaf, 0.3, covered),
        ]
        self._layers = []
        for kind, there, in_front in layers:
            scenes = dice.chance(busy * there).flatten().nonzero()[:, 0]
            if len(scenes):
                subjects = [self.subject.rows[scenes]] if kind is Neighbour else []
                shape = kind(Dice(len(scenes), dice.device), bank, *subjects)
                self._layers.append(Layer(shape, scenes, dice.chance(in_front)[scenes]))

    def draw(self, points: Tensor) -> Picture:
        planes = self.subject(points)
        picture = Picture(planes[:, :3], *planes[:, 3:].split(1, 1))
        backdrop = self._bank.sample(self._backdrop, turned(points, self._backdrop_heading))
        color = torch.lerp(backdrop[:, :3] * self._backdrop_gain, self._plain_color, self._plain)
        picture.color = torch.lerp(picture.color, color, self._pasted * (1 - picture.visible))
        others = backdrop[:, OTHER_FRUIT, None] * (1 - self._plain) * (1 - picture.visible)
        picture.other_fruit = torch.lerp(picture.other_fruit, others, self._pasted)
        for layer in self._layers:
            picture.paint(layer, points)
        picture.in_image = picture.in_image * within(points, self._borders)
        picture.visible = torch.minimum(picture.visible, picture.whole)
        return picture


def within(points: Tensor, reaches: Tensor) -> Tensor:
    """1 where points are inside a box that reaches so far left, up, right and down."""
    return (torch.cat([-points, points], 1) < reaches).all(1, keepdim=True).float()

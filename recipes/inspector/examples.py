"""Training examples: scenes, cut out as a detector's box would cut them, with their labels."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, max_pool2d

from fruit_perception.stages.inspect.windows import OUTSIDE_GREY, PATCH_SIZE, WINDOW_TO_BOX
from recipes.inspector.bank import Bank
from recipes.inspector.dice import Dice, mean_over
from recipes.inspector.light import photographed
from recipes.inspector.patches import Kind
from recipes.inspector.scene import Picture, Scenes, within

_NOT_FRUIT = dict.fromkeys((Kind.SCENERY, Kind.FLOWER, Kind.DECOY), 1)
_PARTLY_LABELLED = dict.fromkeys((Kind.COVERED, Kind.COVERED_STRAWBERRY), 1)
# A fruit is behind something when about this share of it is hidden.
_HIDDEN_SHARE = 0.04
_MIN_VISIBLE = 0.15


class Examples(NamedTuple):
    """Patches, and for each field of `Logits` its truth and how far that is known."""

    patches: Tensor
    outline: Tensor
    outline_weight: Tensor
    surface: Tensor
    surface_weight: Tensor
    verdicts: Tensor
    verdicts_weight: Tensor
    stem: Tensor
    stem_weight: Tensor

    def mirrored(self) -> "Examples":
        flipped = {name: each.flip(3) for name, each in self._asdict().items() if each.ndim == 4}
        return self._replace(**flipped, stem=self.stem * self.stem.new_tensor([-1, 1]))


@torch.no_grad()
def make_examples(bank: Bank, count: int) -> Examples:
    dice = Dice(count, bank.device)
    scenes = Scenes(dice, bank)
    reaches = _detected_box(scenes, dice)
    centre = (reaches[:, 2:] - reaches[:, :2]) / 2
    half_side = (reaches[:, 2:] + reaches[:, :2]).amax(1, keepdim=True).clamp(min=0.5) / 2
    points = centre + _grid(PATCH_SIZE, dice) * half_side * WINDOW_TO_BOX
    picture = scenes.draw(points)
    # Some photos are a patch themselves, and end at the box.
    ends = reaches + 99 * dice.chance(0.88)
    picture.in_image = picture.in_image * within(points, ends)
    color = photographed(picture.color, picture.skin, points, dice)
    patches = color * picture.in_image + OUTSIDE_GREY / 255 * (1 - picture.in_image)
    return _labelled(patches, picture, scenes, bank)


def _grid(size: int, dice: Dice) -> Tensor:
    """The centres of size x size cells between -1 and 1."""
    steps = (torch.arange(size, device=dice.device) + 0.5) * 2 / size - 1
    return torch.stack(torch.meshgrid(steps, steps, indexing="xy")).expand(dice.count, -1, -1, -1)


def _detected_box(scenes: Scenes, dice: Dice) -> Tensor:
    """How far left, up, right and down a box reaches: round all or what is seen, tight or loose."""
    points = _grid(32, dice) * 1.25
    sketch = scenes.draw(points)
    mask = torch.lerp(sketch.visible, sketch.whole, dice.chance(0.45)) * sketch.in_image
    reaches = torch.where(mask > 0.5, torch.cat([-points, points], 1), -0.5).amax((2, 3), True)
    size = (reaches[:, :2] + reaches[:, 2:]).amax(1, keepdim=True).clamp(min=0.4)
    error = dice.normal(1, 4) * dice.log_uniform(0.012, 0.07)
    return reaches + 0.04 + size * (dice.uniform(-0.2, 0.9) * dice.uniform(0.05, 0.22) + error)


def _labelled(patches: Tensor, picture: Picture, scenes: Scenes, bank: Bank) -> Examples:
    rows, kind = scenes.subject.rows, scenes.subject.kind
    whole, in_image = picture.whole, picture.in_image
    visible, others = picture.visible * in_image, picture.other_fruit * in_image
    is_fruit, partly = 1 - bank.by_kind(_NOT_FRUIT, kind), bank.by_kind(_PARTLY_LABELLED, kind)
    findable = (mean_over(visible, whole) > _MIN_VISIBLE).float()
    known = is_fruit * findable

    outline = avg_pool2d(torch.cat([visible, whole], 1), 2)
    whole_weight = 1 - partly * (outline[:, 1:] < 0.9)
    outline_weight = known * torch.cat([torch.ones_like(whole_weight), whole_weight], 1)

    skin = picture.skin * in_image
    contact = others * max_pool2d(whole, 5, 1, 2)
    skin_cells, red_cells, contact_cells = avg_pool2d(
        torch.cat([skin, skin * picture.red, contact], 1), 4
    ).split(1, 1)
    surface = torch.cat([skin_cells, red_cells / (skin_cells + 1e-4), contact_cells], 1)
    color_weight = bank.color_weight[rows].expand_as(skin_cells)
    surface_weight = torch.cat(
        [color_weight, color_weight * skin_cells, torch.ones_like(skin_cells)], 1
    )

    # The masks of one soft edge differ a little, which is not cover.
    hidden = ((whole - visible) * in_image * 1.5 - 0.35).clamp(0, 1)
    foliage, behind = mean_over(hidden * (1 - others), whole), mean_over(hidden * others, whole)
    bordering = contact.sum((2, 3), keepdim=True) / (whole.sum((2, 3), keepdim=True) + 1)
    shares = torch.cat([foliage / _HIDDEN_SHARE, behind / _HIDDEN_SHARE, bordering / 0.03], 1)
    covers = (shares - 0.5).clamp(0, 1)
    # A partial label can prove that something is in front, but never that nothing is. The gap
    # in a strawberry's mask may also be its own calyx.
    proof = 1.5 + 3.5 * bank.by_kind({Kind.COVERED_STRAWBERRY: 1}, kind)
    verdicts_weight = torch.cat([findable, known * (1 - partly * (shares < proof))], 1)
    return Examples(
        patches.contiguous(memory_format=torch.channels_last),
        outline,
        outline_weight,
        surface,
        surface_weight * known,
        torch.cat([is_fruit, covers], 1).flatten(1),
        verdicts_weight.flatten(1),
        scenes.subject.stem.flatten(1),
        (bank.stem_weight[rows] * known).flatten(1),
    )

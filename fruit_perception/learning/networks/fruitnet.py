"""The default detector: the first four stages of MobileNetV4-small under a plain neck."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import timm
from torch import Tensor, nn
from ultralytics.nn import tasks
from ultralytics.nn.modules import Conv
from ultralytics.utils.torch_utils import initialize_weights

from fruit_perception.learning.networks.design import Design
from fruit_perception.learning.networks.registry import LIGHT_HEAD

CONFIG = Path(__file__).with_suffix(".yaml")
_LIGHT_CHANNELS = 32


class FruitNetBackbone(nn.Module):
    """RGB from 0 to 1 in; the maps at strides 4, 8, 16 and 32 out."""

    def __init__(self) -> None:
        super().__init__()
        layers = dict(timm.create_model("mobilenetv4_conv_small").named_children())
        self.stem = nn.Sequential(layers["conv_stem"], layers["bn1"])
        self.blocks = nn.Sequential(*list(layers["blocks"].children())[:4])

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = [self.stem((image - 0.45) / 0.226)]
        for stage in self.blocks:
            maps.append(stage(maps[-1]))
        return maps[1:]


# Ultralytics looks up the layers of a model's YAML in this namespace.
vars(tasks)[FruitNetBackbone.__name__] = FruitNetBackbone


def build_fruitnet(class_names: Sequence[str], light_head: bool = True) -> tasks.DetectionModel:
    """The network with random weights. Without `light_head`, it is that of release 0.1.0."""
    model = tasks.DetectionModel(str(CONFIG), nc=len(class_names), verbose=False)
    model.names = dict(enumerate(class_names))
    if light_head:
        _narrow_class_branches(model)
    return model


def _narrow_class_branches(model: Any) -> None:
    """Ultralytics makes them wide enough for 80 classes, which takes a quarter of all the sums."""
    head = model.model[-1]
    for branch in head.cv3:
        branch[0] = Conv(branch[0].conv.in_channels, _LIGHT_CHANNELS, 3, act=nn.ReLU())
        branch[1] = Conv(_LIGHT_CHANNELS, _LIGHT_CHANNELS, 3, act=nn.ReLU())
        branch[2] = nn.Conv2d(_LIGHT_CHANNELS, head.nc, 1)
    initialize_weights(head)
    head.bias_init()


class DefaultDesign(Design):
    """`fruitnet`, with the stock loss and augmentation."""

    def build(self, class_names: Sequence[str]) -> tasks.DetectionModel:
        return build_fruitnet(class_names, LIGHT_HEAD in self.changes)

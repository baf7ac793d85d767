"""The default detector: the first four stages of MobileNetV4-small under a plain neck."""

from collections.abc import Sequence
from pathlib import Path

import timm
from torch import Tensor, nn
from ultralytics.nn import tasks

from fruit_perception.learning.networks.design import Design

CONFIG = Path(__file__).with_suffix(".yaml")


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


def build_fruitnet(class_names: Sequence[str]) -> tasks.DetectionModel:
    """The network with random weights."""
    model = tasks.DetectionModel(str(CONFIG), nc=len(class_names), verbose=False)
    model.names = dict(enumerate(class_names))
    return model


class DefaultDesign(Design):
    """`fruitnet`, with the stock loss and augmentation."""

    def build(self, class_names: Sequence[str]) -> tasks.DetectionModel:
        return build_fruitnet(class_names)

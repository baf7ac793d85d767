"""The default detector, as `train` fine-tunes it."""

from collections.abc import Sequence

from ultralytics.nn.tasks import DetectionModel

from fruit_perception.learning.networks.design import Design
from fruit_perception.learning.networks.fruitnet import build_fruitnet


class DefaultDesign(Design):
    """`fruitnet`, with the stock loss and augmentation."""

    def build(self, class_names: Sequence[str]) -> DetectionModel:
        return build_fruitnet(class_names)

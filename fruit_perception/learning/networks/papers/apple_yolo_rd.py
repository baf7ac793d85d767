"""Apple ripeness: YOLO11n with a depthwise tail, SimAM, an ADown neck, EIoU and weather."""

from collections.abc import Callable, Sequence
from typing import Any

from torch import Tensor, nn
from ultralytics.data.augment import Compose
from ultralytics.nn.modules import DWConv

from fruit_perception.learning.networks.design import Criterion, Design
from fruit_perception.learning.networks.papers.augmentations import OnPicture, Sometimes, weather
from fruit_perception.learning.networks.papers.losses import eiou_loss, with_box_loss
from fruit_perception.learning.networks.papers.surgery import follow_layer, replace_layer, use_adown


class SimAM(nn.Module):
    """Attention without parameters: values far from their channel's mean are kept the most."""

    regulariser = 1e-4

    def forward(self, maps: Tensor) -> Tensor:
        squares = (maps - maps.mean((2, 3), keepdim=True)).square()
        variance = squares.mean((2, 3), keepdim=True)
        return maps * (squares / (4 * (variance + self.regulariser)) + 0.5).sigmoid()


class AppleYoloRd(Design):
    """Its changes are depthwise, simam, adown, eiou and weather."""

    def build(self, class_names: Sequence[str]) -> Any:
        model = Design("yolo11n", ()).build(class_names)
        if "depthwise" in self.changes:
            replace_layer(model, 7, DWConv(128, 256, 3, 2))
        if "simam" in self.changes:
            follow_layer(model, 10, SimAM())
        if "adown" in self.changes:
            use_adown(model, (17, 20))
        return model

    def loss(self, model: Any) -> Criterion:
        return with_box_loss(model, eiou_loss) if "eiou" in self.changes else super().loss(model)

    def augmentation(self, stock: Compose, progress: Callable[[], float]) -> Compose:
        if "weather" in self.changes:
            stock.append(Sometimes(OnPicture(weather)))
        return stock

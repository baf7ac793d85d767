"""Pear occlusion: YOLO11n with ADown throughout, a shared head, GIoU and more augmentation."""

from collections.abc import Callable, Sequence
from typing import Any

from torch import Tensor, nn
from ultralytics.data.augment import Compose, RandomPerspective
from ultralytics.nn.modules import Conv, Detect

from fruit_perception.learning.light import sharpened
from fruit_perception.learning.networks.design import Criterion, Design
from fruit_perception.learning.networks.papers.augmentations import (
    OnPicture,
    Sometimes,
    brightness,
    salt_and_pepper,
)
from fruit_perception.learning.networks.papers.losses import giou_loss, with_box_loss
from fruit_perception.learning.networks.papers.surgery import replace_layer, use_adown

_GROUP_WIDTH = 16
_CHANCE = 0.3


class EfficientDetect(Detect):
    """At each scale, boxes and classes share two 3x3 group convolutions and each have a 1x1."""

    def __init__(self, classes: int, widths: Sequence[int], strides: Tensor) -> None:
        super().__init__(classes, ch=list(widths))
        self.shared = nn.ModuleList(
            nn.Sequential(*(Conv(width, width, 3, g=width // _GROUP_WIDTH) for _ in range(2)))
            for width in widths
        )
        self.cv2, self.cv3 = (
            nn.ModuleList(nn.Sequential(nn.Conv2d(width, outputs, 1)) for width in widths)
            for outputs in (4 * self.reg_max, classes)
        )
        self.stride = strides
        self.bias_init()

    def forward(self, x: list[Tensor]) -> Any:
        return super().forward([stem(maps) for stem, maps in zip(self.shared, x, strict=True)])


class AhgYolo(Design):
    """Its changes are adown, head, giou and augmentation."""

    def build(self, class_names: Sequence[str]) -> Any:
        model = Design("yolo11n", ()).build(class_names)
        if "adown" in self.changes:
            use_adown(model, (3, 5, 7, 17, 20))
        if "head" in self.changes:
            head = EfficientDetect(len(class_names), (64, 128, 256), model.stride)
            replace_layer(model, 23, head)
        return model

    def loss(self, model: Any) -> Criterion:
        return with_box_loss(model, giou_loss) if "giou" in self.changes else super().loss(model)

    def augmentation(self, stock: Compose, progress: Callable[[], float]) -> Compose:
        if "augmentation" in self.changes:
            affine = RandomPerspective(degrees=10, shear=5, translate=0, scale=0)
            stock.append(Sometimes(affine, _CHANCE))
            for change in (brightness, sharpened, salt_and_pepper):
                stock.append(Sometimes(OnPicture(change), _CHANCE))
        return stock

"""Feed labelled photos to Ultralytics. Its own reader writes caches and repairs beside them."""

import random
from collections.abc import Collection
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from ultralytics.data.augment import Compose
from ultralytics.data.dataset import YOLODataset
from ultralytics.utils.ops import xyxy2xywh

from fruit_perception.core.arrays import Array
from fruit_perception.core.resizing import resize
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.networks.design import Design

_LEAST_VISIBLE = 0.2  # Of a box that a window cuts.


class Samples(YOLODataset):
    """Photos are scaled to `image_size`, and samples are cut from them at `window`.

    A sample's "labelled" tells the classes that it labels. No photo labels those in `kept`.
    """

    imgsz: int
    ims: Any

    def __init__(
        self,
        dataset: Dataset,
        design: Design,
        image_size: int,
        window: int,
        kept: Collection[str] = (),
        **options: Any,
    ) -> None:
        self._photos = dataset.photos
        self._class_names, self._kept = dataset.class_names, kept
        self._alike: dict[frozenset[str], list[int]] = {}
        for index, photo in enumerate(self._photos):
            self._alike.setdefault(photo.unlabelled, []).append(index)
        self._unlabelled = self._photos[0].unlabelled  # Of the sample that is being made.
        self._design = design
        self._image_size = image_size
        self.progress = torch.zeros(()).share_memory_()
        # An epoch sees about as many pixels of a photo, whatever the window.
        self._repeats = 1
        if window < image_size:
            aspects = [min(p.width, p.height) / max(p.width, p.height) for p in self._photos]
            self._repeats = max(round(np.mean(aspects) * (image_size / window) ** 2), 1)
        data = {"names": dict(enumerate(dataset.class_names))}
        super().__init__(img_path="", imgsz=window, cache="ram", data=data, **options)
        self.buffer = list(range(self.ni))  # Mosaics draw from it if the photos exceed the RAM.

    def __len__(self) -> int:
        return len(self.labels) * self._repeats

    def __getitem__(self, index: int) -> dict[str, Any]:
        self._unlabelled = self._photos[index % len(self._photos)].unlabelled
        labelled = [name not in (*self._unlabelled, *self._kept) for name in self._class_names]
        return {**super().__getitem__(index), "labelled": torch.tensor(labelled)}

    def get_img_files(self, img_path: Any) -> list[str]:
        return [str(photo.path) for photo in self._photos]

    def get_labels(self) -> list[dict[str, Any]]:
        labels = []
        for photo in self._photos:
            shares = photo.boxes[~photo.crowd] / ([photo.width, photo.height] * 2)
            labels.append(
                {
                    "im_file": str(photo.path),
                    "shape": (photo.height, photo.width),
                    "cls": photo.classes[~photo.crowd, None].astype(np.float32),
                    "bboxes": xyxy2xywh(shares).astype(np.float32),
                    "segments": [],
                    "normalized": True,
                    "bbox_format": "xywh",
                }
            )
        return labels

    def load_image(self, i: int, *_: Any, **__: Any) -> tuple[Array, Any, Any]:
        """BGR pixels, the photo's own shape and theirs."""
        if self.ims[i] is not None:
            return self.ims[i].copy(), self.im_hw0[i], self.im_hw[i]
        photo = read_photo(Path(self.im_files[i]))
        scale = self._image_size / max(photo.shape[:2])
        height, width = (max(round(side * scale), 1) for side in photo.shape[:2])
        pixels = cv2.cvtColor(resize(photo, (width, height)), cv2.COLOR_RGB2BGR)
        return pixels, photo.shape[:2], (height, width)

    def get_image_and_label(self, index: int) -> dict[str, Any]:
        index %= len(self._photos)
        if self._photos[index].unlabelled != self._unlabelled:
            index = random.choice(self._alike[self._unlabelled])  # A mosaic labels all parts alike.
        sample = super().get_image_and_label(index)
        return _random_window(sample, self.imgsz) if self.imgsz < self._image_size else sample

    def build_transforms(self, hyp: Any) -> Compose:
        *stock, to_tensors = super().build_transforms(hyp).transforms
        transforms = Compose(stock)
        if self.augment:
            transforms = self._design.augmentation(transforms, self._progress)
        return Compose([*transforms.transforms, to_tensors])

    def _progress(self) -> float:
        return float(self.progress)


def _random_window(sample: dict[str, Any], side: int) -> dict[str, Any]:
    height, width = sample["img"].shape[:2]
    top, left = (np.random.randint(max(length - side, 0) + 1) for length in (height, width))
    window = sample["img"][top : top + side, left : left + side]
    boxes = sample["instances"]
    boxes.convert_bbox("xyxy")
    boxes.denormalize(width, height)
    whole_areas = boxes.bbox_areas
    boxes.add_padding(-left, -top)
    boxes.clip(window.shape[1], window.shape[0])
    kept = boxes.bbox_areas >= _LEAST_VISIBLE * whole_areas
    return {
        **sample,
        "img": np.ascontiguousarray(window),
        "resized_shape": window.shape[:2],
        "instances": boxes[kept],
        "cls": sample["cls"][kept],
    }

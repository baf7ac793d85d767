"""The papers' augmentations, as transforms of Ultralytics' samples."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from ultralytics.data.augment import Compose, RandomPerspective

from fruit_perception.core.arrays import Array

Sample = dict[str, Any]
Transform = Callable[[Sample], Sample]

_SHARPENING = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]], np.float32)
_FOG_GREY, _RAIN_GREY = 230, 200
_WARM_UP_SHARE = 0.2


def brightness(picture: Array) -> Array:
    return cv2.convertScaleAbs(picture, alpha=random.uniform(0.4, 1.6))


def rain(picture: Array) -> Array:
    height, width = picture.shape[:2]
    slant, picture = random.uniform(-0.3, 0.3), picture.copy()
    for _ in range(random.randint(60, 120)):
        x, y = random.randrange(width), random.randrange(height)
        length = random.uniform(0.02, 0.04) * height
        end = round(x + slant * length), round(y + length)
        cv2.line(picture, (x, y), end, (_RAIN_GREY,) * 3, 1, cv2.LINE_AA)
    return picture


def fog(picture: Array) -> Array:
    opacity = random.uniform(0.15, 0.45)
    return cv2.convertScaleAbs(picture, alpha=1 - opacity, beta=opacity * _FOG_GREY)


def weather(picture: Array) -> Array:
    return random.choice((brightness, rain, fog))(picture)


def salt_and_pepper(picture: Array) -> Array:
    height, width = picture.shape[:2]
    count, picture = round(random.uniform(0.002, 0.02) * height * width), picture.copy()
    places = np.random.randint(height, size=count), np.random.randint(width, size=count)
    picture[places] = 255 * np.random.randint(2, size=(count, 1))
    return picture


def sharpen(picture: Array) -> Array:
    return cv2.filter2D(picture, -1, _SHARPENING)


@dataclass
class OnPicture:
    change: Callable[[Array], Array]

    def __call__(self, sample: Sample) -> Sample:
        return {**sample, "img": self.change(np.ascontiguousarray(sample["img"]))}


@dataclass
class Sometimes:
    transform: Transform
    chance: float | Callable[[], float] = 0.5
    otherwise: Transform | None = None

    def __call__(self, sample: Sample) -> Sample:
        if random.random() < (self.chance() if callable(self.chance) else self.chance):
            return self.transform(sample)
        return self.otherwise(sample) if self.otherwise else sample


@dataclass
class WarmUp:
    """Each augmentation's chance rises from nothing to its default over the first fifth."""

    progress: Callable[[], float]

    def share(self) -> float:
        return min(self.progress() / _WARM_UP_SHARE, 1.0)

    def applied_to(self, transform: Any) -> Any:
        if isinstance(transform, Compose):
            return Compose([self.applied_to(each) for each in transform.transforms])
        if isinstance(transform, RandomPerspective):
            # This step also brings a sample to the batch's size, which must always happen.
            centred = RandomPerspective(translate=0, scale=0, size=transform.size)
            return Sometimes(transform, self.share, centred)
        return Sometimes(transform, self.share)

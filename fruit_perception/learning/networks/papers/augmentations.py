"""The papers' augmentations, as transforms of Ultralytics' samples."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from ultralytics.data.augment import Compose, RandomPerspective

from fruit_perception.core.arrays import Array
from fruit_perception.learning import light

Sample = dict[str, Any]
Transform = Callable[[Sample], Sample]

_FOG_GREY = 230
_WARM_UP_SHARE = 0.2


def brightness(picture: Array) -> Array:
    """A gain of 0.4 to 1.6."""
    return light.exposed(picture, random.uniform(0.4, 1.6))


def rain(picture: Array) -> Array:
    """60 to 120 drops."""
    return light.rained_on(picture, random.randint(60, 120), _generator())


def fog(picture: Array) -> Array:
    """An opacity of 0.15 to 0.45."""
    return light.veiled(picture, _FOG_GREY, random.uniform(0.15, 0.45))


def weather(picture: Array) -> Array:
    """One of brightness, rain and fog."""
    return random.choice((brightness, rain, fog))(picture)


def salt_and_pepper(picture: Array) -> Array:
    """On 0.2 to 2% of the pixels."""
    return light.speckled(picture, random.uniform(0.002, 0.02), _generator())


def _generator() -> np.random.Generator:
    """Ultralytics seeds each of its workers through `random`."""
    return np.random.default_rng(random.getrandbits(64))


@dataclass
class OnPicture:
    """Change a sample's picture, and leave its labels."""

    change: Callable[[Array], Array]

    def __call__(self, sample: Sample) -> Sample:
        return {**sample, "img": self.change(np.ascontiguousarray(sample["img"]))}


@dataclass
class Sometimes:
    """Apply `transform` with a chance from 0 to 1, and else `otherwise`."""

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
        """Of the default chance, from 0 to 1."""
        return min(self.progress() / _WARM_UP_SHARE, 1.0)

    def applied_to(self, transform: Any) -> Any:
        """An Ultralytics transform, or a Compose of them, under the warm-up."""
        if isinstance(transform, Compose):
            return Compose([self.applied_to(each) for each in transform.transforms])
        if isinstance(transform, RandomPerspective):
            # This step also brings a sample to the batch's size, which must always happen.
            centred = RandomPerspective(translate=0, scale=0, size=transform.size)
            return Sometimes(transform, self.share, centred)
        return Sometimes(transform, self.share)

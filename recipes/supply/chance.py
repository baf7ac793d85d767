"""Random colours, poses and choices."""

import colorsys
from collections.abc import Mapping, Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array

Item = TypeVar("Item")
Palette = tuple[tuple[float, float], ...]
"""The ranges of hue in degrees, and of saturation and value from 0 to 1."""

RED_SKIN: Palette = ((-20, 12), (0.5, 0.97), (0.35, 0.97))
GROUND_SKIN: Palette = ((40, 95), (0.12, 0.8), (0.55, 0.97))


def any_color(rng: Generator, *palettes: Palette) -> Array:
    """RGB from 0 to 255, from one of the palettes."""
    hue, saturation, value = (rng.uniform(*limits) for limits in any_of(rng, palettes))
    return np.array(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value), np.float32) * 255


def any_of(rng: Generator, items: Sequence[Item]) -> Item:
    """Each with the same chance."""
    return items[rng.integers(len(items))]


def by_share(rng: Generator, shares: Mapping[Item, float]) -> Item:
    """One of the keys. The shares need not sum to 1."""
    limits = np.cumsum(list(shares.values()))
    return list(shares)[limits.searchsorted(rng.random() * limits[-1], "right")]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    """A number whose logarithm is uniform, which suits sizes."""
    return low * (high / low) ** rng.random()


def any_direction(rng: Generator) -> Array:
    """A unit vector (2,)."""
    angle = rng.uniform(0, 2 * np.pi)
    return np.array([np.cos(angle), np.sin(angle)])


def any_pose(rng: Generator, radius: float, upright: float = 0.0) -> Array:
    """A matrix (2, 2) from radii to pixels that turns, stretches a little and may mirror.

    `upright` is the chance that it turns by only some 20 degrees.
    """
    degrees = rng.normal(0, 20) if rng.random() < upright else rng.uniform(0, 360)
    stretch = np.exp(rng.normal(0, 0.04))
    turn = cv2.getRotationMatrix2D((0, 0), degrees, radius)[:, :2]
    return turn * (any_of(rng, (-stretch, stretch)), 1 / stretch)


def smooth_noise(rng: Generator, cells: int, shape: tuple[int, ...]) -> Array:
    """A field (height, width, 1) with a spread of about 1 and so many features across."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)[..., None]

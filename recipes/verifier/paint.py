"""Painting on a specimen. Colours are RGB floats up to 255."""

import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import mix
from recipes.supply.chance import smooth_noise
from recipes.verifier.specimens import SIDE


def noise(rng: Generator, cells: int) -> Array:
    """A smooth field (SIDE, SIDE) with a spread of about 1."""
    return smooth_noise(rng, cells, (SIDE, SIDE))[..., 0]


def covered(below: Array, above: Array, opacity: Array) -> Array:
    """An opacity (SIDE, SIDE) beyond 0 to 1 is clipped, so a steep ramp draws a smooth edge."""
    return mix(below.astype(np.float32), above, opacity.clip(0, 1)[..., None])


def as_bytes(color: Array) -> Array:
    return color.clip(0, 255).astype(np.uint8)

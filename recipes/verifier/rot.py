"""Paint rot on a sound fruit, as no training photo shows any."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.supply.chance import any_color, log_uniform
from recipes.verifier.paint import as_bytes, covered, noise
from recipes.verifier.specimens import BOX, SIDE

_ROWS, _COLUMNS = np.indices((SIDE, SIDE), np.float32)


def with_rot(color: Array, mask: Array, pixels: float, rng: Generator) -> Array:
    """Brown flesh, with rings, wrinkles, spores, mould or a hole. `mask` is the fruit's skin.

    The rot is no sharper than a fruit of `pixels` would be, or sharpness would give it away.
    """
    row, column = rng.choice(np.argwhere(mask))
    row, column = (np.array([row, column]) - SIDE / 2) * 0.7 + SIDE / 2
    radius = BOX * log_uniform(rng, 0.2, 1)
    distance = np.hypot(_ROWS - row, (_COLUMNS - column) * rng.uniform(0.8, 1.25)) / radius
    distance *= 1 + rng.uniform(0.02, 0.15) * noise(rng, 12)

    brown = any_color(rng, ((12, 34), (0.4, 0.8), (0.2, 0.65)))
    flesh = covered(
        brown, brown * rng.uniform(0.3, 1.2), 1.2 - 1.5 * distance + 0.2 * noise(rng, 14)
    )
    rings = np.cos(distance * radius / rng.uniform(1.2, 3) + 0.6 * noise(rng, 16))
    relief = 1 + rng.uniform(0, 0.12) * rings + 0.05 * noise(rng, 60)
    if rng.random() < 0.5:
        creases = np.abs(noise(rng, rng.integers(14, 36))).clip(0, 0.7)
        relief += rng.uniform(0.3, 1.2) * (np.roll(creases, 1, 0) - creases)
    flesh *= relief[..., None]
    pale = any_color(rng, ((25, 60), (0, 0.35), (0.6, 0.95)))
    growth = rng.choice(["none", "spores", "mould", "hole"], p=(0.25, 0.4, 0.2, 0.15))
    if growth == "spores":
        dots = (
            noise(rng, rng.integers(45, 90)) + rng.uniform(0, 0.9) * rings - rng.uniform(0.7, 1.5)
        )
        opacity = (4 * dots).clip(0, 1) * (distance < rng.uniform(0.6, 0.9))
        flesh = covered(flesh * (1 - 0.4 * np.roll(opacity, 1, 0))[..., None], pale, opacity)
    elif growth == "mould":
        fur = (
            pale
            * (rng.uniform(0.6, 0.9) + 0.1 * noise(rng, 110) + 0.08 * noise(rng, 25))[..., None]
        )
        flesh = covered(flesh, fur, 6 * (rng.uniform(0.5, 0.9) - distance + 0.07 * noise(rng, 50)))
    elif growth == "hole":
        flesh = covered(flesh, brown * 0.2, 12 * (0.45 - distance + 0.1 * noise(rng, 30)))

    brightness = cv2.GaussianBlur(color.max(2).astype(np.float32), (0, 0), 3) + 1
    flesh *= (brightness / np.percentile(brightness[mask > 0], 60)).clip(0.3, 1.3)[..., None]
    opacity = ((1 - distance) * rng.uniform(4, 25)).clip(0, 1) * (mask > 0)
    blur = max(0.5 * BOX / pixels, 0.4)
    flesh, opacity = (cv2.GaussianBlur(each, (0, 0), blur) for each in (flesh, opacity))
    return as_bytes(covered(color, flesh, opacity))


def with_decay(color: Array, mask: Array, texture: Array, rng: Generator) -> Array:
    """Skin that has browned, shrivelled or scabbed, with the grain of a real picture `texture`."""
    skin = cv2.GaussianBlur(mask / np.float32(255), (0, 0), 1)
    grey = cv2.cvtColor(texture, cv2.COLOR_RGB2GRAY).astype(np.float32) + 20
    grain = (grey / cv2.GaussianBlur(grey, (0, 0), 4)) ** rng.uniform(0.2, 1)
    brightness = color.max(2).astype(np.float32) + 1
    shading = (brightness / np.percentile(brightness[mask > 0], 70)).clip(0.3, 1.3)
    brown = any_color(rng, ((14, 36), (0.35, 0.8), (0.3, 0.75)))
    stains = np.exp(rng.uniform(0.05, 0.25) * noise(rng, rng.integers(8, 25)))
    flesh = brown * (shading * grain * stains)[..., None]
    if rng.random() < 0.6:
        folds = np.sqrt(np.abs(noise(rng, rng.integers(12, 30))) + 0.02)
        flesh *= (1 + rng.uniform(0.4, 1.5) * (np.roll(folds, 1, 0) - folds))[..., None]
    field = noise(rng, rng.integers(3, 8))
    field -= np.quantile(field[mask > 0], rng.uniform(0, 0.75))
    color = covered(color, flesh, skin * (field * log_uniform(rng, 2, 12) + 0.5).clip(0, 1))
    for palette in (((10, 40), (0.2, 0.6), (0.08, 0.3)), ((25, 50), (0.05, 0.4), (0.65, 0.95))):
        if rng.random() < 0.45:  # Dark scabs, then pale spores.
            spots = noise(rng, rng.integers(25, 80)) + field.clip(-1, 0.3) - rng.uniform(1, 1.8)
            spot_color = any_color(rng, palette) * (shading * grain)[..., None]
            color = covered(color, spot_color, skin * (4 * spots).clip(0, 0.9))
    return as_bytes(color)

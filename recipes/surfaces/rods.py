"""Paint wires, rods, canes and posts of any colour over a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.supply.chance import any_color, any_direction, any_of, by_share, log_uniform
from recipes.surfaces.labels import Label, Picture

_ANY, _GREY = ((0, 360), (0, 1), (0.1, 1)), ((0, 360), (0, 0.12), (0.05, 1))
_GREEN, _BARK = ((55, 150), (0.25, 0.85), (0.2, 0.8)), ((5, 55), (0.1, 0.65), (0.08, 0.75))
_RADII = {  # Pixels.
    Label.ROD: ((0.5, 3), (0.5, 9), (1, 9), (2, 38)),
    Label.WOOD: ((1, 22),),
    Label.HARD: ((60, 150),),
}
_LEAST_LABELLED = 1.1  # Pixels to each side. The head's cells are two pixels wide.
_TEXTURE = np.random.default_rng(0).standard_normal((64, 64), np.float32)


def paint_rod(picture: Picture, rng: Generator) -> None:
    """Straight rods are lines, and crooked canes may be. The edge of a wide board is none."""
    color, labels = picture
    side = len(color)
    label = by_share(rng, {Label.ROD: 0.62, Label.WOOD: 0.32, Label.HARD: 0.06})
    radius, is_cane = log_uniform(rng, *any_of(rng, _RADII[label])), label == Label.WOOD
    (x, y), (cos, sin) = rng.uniform(0.1, 0.9, 2) * side, any_direction(rng)
    rows, columns = (np.arange(side, dtype=np.float32) - np.float32(each) for each in (y, x))
    along = np.add.outer(rows * float(sin), columns * float(cos))
    across = np.add.outer(rows * float(cos), columns * float(-sin))
    if label == Label.HARD:
        across += radius
    if is_cane:
        across += along * along * rng.normal(0, 0.0015)
        across += np.sin(along * log_uniform(rng, 0.02, 0.12)) * rng.uniform(0, 2.5)
    half_length = side * any_of(rng, (2, 2, rng.uniform(0.2, 0.6)))
    near = (np.abs(across) < radius * 1.2 + 2) & (np.abs(along) < half_length)
    along, across = along[near], across[near]
    radii = radius * (1 + is_cane * 0.15 * np.sin(along * rng.uniform(0.02, 0.25)))

    shade = _shading(across / radii, rng)
    if rng.random() < (0.9 if is_cane else 0.35):
        shade *= np.exp(_grain(along, across, rng) * rng.uniform(0.03, 0.3))
    if rng.random() < 0.3:  # The shadows of leaves.
        shade *= 1 + rng.uniform(0.1, 0.4) * np.tanh(3 * _grain(along / 6, across / 12, rng))
    behind = color[near]
    base = any_color(rng, _GREY, _GREEN, *([_BARK] * 3 if is_cane else [_ANY, _ANY, _BARK]))
    if rng.random() < 0.15:
        base = behind.mean(0) * np.exp(any_of(rng, (-1, 1)) * rng.uniform(0.15, 0.5))
    cover = ((radii - np.abs(across)) / rng.uniform(1, 1.6) + 0.5).clip(0, 1)[:, None]
    color[near] = behind + ((shade[:, None] * base).clip(0, 255) - behind) * cover
    inside = np.abs(across) < np.maximum(radii, _LEAST_LABELLED)
    labels[near] = np.where(inside, label, labels[near])


def _shading(across: Array, rng: Generator) -> Array:
    """Flat, or that of a cylinder which may shine. `across` runs from -1 to 1."""
    if rng.random() < 0.25:
        return np.ones_like(across)
    facing = np.cos(np.arcsin(across.clip(-1, 1)) - rng.normal(0, 0.6)).clip(0)
    relief = rng.uniform(0.15, 0.75)
    return 1.1 - relief + relief * facing + any_of(rng, (0, 0, rng.random())) * facing**24


def _grain(along: Array, across: Array, rng: Generator) -> Array:
    """Noise with a spread of about 1, stretched along the rod."""
    fineness = log_uniform(rng, 0.2, 1)
    x = along * fineness * log_uniform(rng, 0.1, 1) + rng.uniform(0, 64)
    rows, columns = (
        np.resize(across * fineness, (len(x) // 64 + 1, 64)),
        np.resize(x, (len(x) // 64 + 1, 64)),
    )
    grain = cv2.remap(_TEXTURE, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
    return grain.ravel()[: len(x)]

"""What the photos show besides fruit: backgrounds, things to reject, and foliage to cover with."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import ramp
from recipes.supply.chance import log_uniform
from recipes.supply.color_rule import hue_and_chroma, plainly_red
from recipes.supply.photos import Photo, Place, enclosing
from recipes.supply.sprites import RADIUS, SIDE, Sprite, blurred, cut, cut_sprite

# Pieces of scenery a photo, by its source.
_COUNTS = {"garden": 12, "cherry": 16, "luke": 7}
_MOST_BLOOMS = 30
_REACH = SIDE / RADIUS  # Of a sprig, and of the surroundings that other scenery must have.


def cut_scenery(photo: Photo, source: str, rng: Generator) -> Iterator[Sprite]:
    """Sprites of the kinds "scenery", "flower" and "sprig". `source` names the photo's data set."""
    for _ in range(_COUNTS.get(source, 2)):
        # Of a few places, the one that stands out most, as a false detection would.
        place = max(_places(photo, rng.integers(1, 24), (9, 70), rng), key=_contrast)
        if place.is_free(0.7):
            yield cut_sprite(
                "flower" if source == "garden" else "scenery", place, _disc(SIDE, 1, 0.04)
            )
    if source == "garden":
        yield from _blooms(photo, rng)
    else:
        for place in _places(photo, 24, (12, 45), rng):
            if place.is_free(_REACH):
                yield from _sprig(place, on_mulch=source == "luke")


def _disc(side: int, reach: float, softness: float) -> Array:
    radii = np.hypot(*(np.mgrid[:side, :side] - (side - 1) / 2)) / RADIUS
    return ramp(radii, reach, reach - softness)


def _places(photo: Photo, count: int, radii: tuple[float, float], rng: Generator) -> list[Place]:
    size = np.array(photo.color.shape[1::-1])
    radius = min(log_uniform(rng, *radii), (size.min() / 2 - 2) / _REACH)
    margin = radius * _REACH + 1
    return [Place(photo, each, radius) for each in rng.uniform(margin, size - margin, (count, 2))]


def _contrast(place: Place) -> float:
    inner, outer = (cv2.mean(place.square(place.photo.color, reach)) for reach in (0.75, 1.7))
    red, green, blue, _ = np.subtract(inner, outer)
    return min(abs(red + green + blue) / 3, 30) + 2 * abs(red - green)


def _blooms(photo: Photo, rng: Generator) -> Iterator[Sprite]:
    """Compact spots of red, yellow or white, boxed as closely as a detector would box them."""
    red, green, blue = cv2.split(blurred(photo.color, 1.5))
    found = []
    for shade in (red - green, red - blue, np.minimum(red, blue) - 90):
        for level in (25, 70, 115):
            mask = cv2.morphologyEx(
                (shade > level).view(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), "u1")
            )
            _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
            side, area = stats[1:, 2:4].max(1), stats[1:, 4]
            compact = (side > 18) & (side < 0.8 * min(mask.shape)) & (area > 0.35 * side**2)
            found += [(labels, label + 1) for label in np.flatnonzero(compact)]
    for choice in rng.permutation(len(found))[:_MOST_BLOOMS]:
        labels, label = found[choice]
        place = Place(photo, *enclosing(labels == label))
        yield cut_sprite("flower", place, cut(place, labels == label))


def _sprig(place: Place, on_mulch: bool) -> Iterator[Sprite]:
    """Leaves, twigs and stalks with their true edges, where a colour key can free them."""
    color = cut(place, place.photo.color, 2 * SIDE)
    hue, chroma = hue_and_chroma(color)
    if on_mulch:
        key = ramp(chroma, 0.07, 0.13) * ((hue > 35) & (hue < 170))
    else:
        key = ramp(color[..., 2], 215, 165)
    undecided = ((key > 0.1) & (key < 0.9)).mean()
    if 0.15 < key.mean() < 0.7 and undecided < 0.22 and plainly_red(color).mean() < 0.02:
        # Shrunk, to leave the background's fringe behind, and rounded, to hide the square's edge.
        opacity = ramp(blurred(key * _disc(2 * SIDE, _REACH, 0.2), 1.3), 0.65, 0.9)
        if opacity.max() == 1:
            yield cut_sprite("sprig", place, opacity)

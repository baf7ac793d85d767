"""What the photos show besides fruit: backgrounds, things to reject, and foliage to cover with."""

from collections.abc import Iterator

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from recipes.inspector.color_rule import hue_and_chroma, plainly_red
from recipes.inspector.patches import (
    RADIUS,
    REACH,
    SIZE,
    Kind,
    Patch,
    blurred,
    cut,
    cut_color,
    cut_mask,
    enclosing,
    ramp,
    stacked,
)

_RADII = np.hypot(*(np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2)) / RADIUS
_DISC = ramp(_RADII, 1.02, 0.98)
# Patches of scenery a photo, by its source.
_COUNTS = {"garden": 12, "cherry": 16, "luke": 7}
_MOST_BLOOMS = 30
_WITH_UNLABELLED_APPLES = ("bbch76", "bbch81")


def scenery_patches(
    image: Array, source: str, boxes: Array, fruit: Array, rng: np.random.Generator
) -> Iterator[Patch]:
    for _ in range(_COUNTS.get(source, 2)):
        centre, radius = _blob(image, rng)
        if _meets(boxes, centre, 0.7 * radius):
            continue
        color = cut(image, centre, radius)
        if source in _WITH_UNLABELLED_APPLES and plainly_red(color)[_RADII < 1].mean() > 0.15:
            continue
        planes = stacked(color, _DISC, _DISC, other_fruit=cut_mask(fruit, centre, radius))
        yield Patch(Kind.FLOWER if source == "garden" else Kind.SCENERY, planes)
    if source == "garden":
        yield from _blooms(image, rng)
    else:
        for centre, radius in _circles(image, 24, (12, 45), rng):
            if not _meets(boxes, centre, REACH * radius):
                yield from _sprig(cut(image, centre, radius), on_mulch=source == "luke")


def _blooms(image: Array, rng: np.random.Generator) -> Iterator[Patch]:
    """Compact spots of red, yellow or white, boxed as closely as a detector would box them."""
    red, green, blue = cv2.split(blurred(image, 1.5))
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
        centre, radius = enclosing(labels == label)
        color, in_image = cut_color(image, centre, radius)
        petals = cut_mask(labels == label, centre, radius)
        yield Patch(Kind.FLOWER, stacked(color, petals, petals, petals, in_image=in_image))


def _circles(
    image: Array, count: int, radii: tuple[float, float], rng: np.random.Generator
) -> list[tuple[Array, float]]:
    """Circles of one size whose patches lie inside the image."""
    size = np.array(image.shape[1::-1])
    radius = min(np.exp(rng.uniform(*np.log(radii))), (size.min() / 2 - 2) / REACH)
    margin = radius * REACH + 1
    return [(centre, radius) for centre in rng.uniform(margin, size - margin, (count, 2))]


def _blob(image: Array, rng: np.random.Generator) -> tuple[Array, float]:
    """Of a few places, the one that stands out most, as a false detection would."""
    circles = _circles(image, rng.integers(1, 24), (9, 70), rng)

    def contrast(circle: tuple[Array, float]) -> float:
        (x, y), radius = circle
        inner, outer = (
            cv2.mean(image[int(y - reach) : int(y + reach), int(x - reach) : int(x + reach)])
            for reach in (0.75 * radius, 1.7 * radius)
        )
        red, green, blue, _ = np.subtract(inner, outer)
        return min(abs(red + green + blue) / 3, 30) + 2 * abs(red - green)

    return max(circles, key=contrast)


def _meets(boxes: Array, centre: Array, reach: float) -> bool:
    gaps = np.abs(boxes[:, :2] + boxes[:, 2:] / 2 - centre) - 0.42 * boxes[:, 2:]
    return bool((gaps.max(1) < reach).any())


def _sprig(color: Array, on_mulch: bool) -> Iterator[Patch]:
    """Leaves, twigs and stalks with their true edges, where a colour key can free them."""
    hue, chroma = hue_and_chroma(color)
    if on_mulch:
        key = ramp(chroma, 0.07, 0.13) * ((hue > 35) & (hue < 170))
    else:
        key = ramp(color[..., 2], 215, 165)
    undecided = ((key > 0.1) & (key < 0.9)).mean()
    if 0.15 < key.mean() < 0.7 and undecided < 0.22 and plainly_red(color).mean() < 0.02:
        # Shrunk, to leave the background's fringe behind, and rounded, to hide the patch's edge.
        opacity = ramp(blurred(key * ramp(_RADII, REACH, REACH - 0.2), 1.3), 0.65, 0.9)
        yield Patch(Kind.SPRIG, stacked(color, opacity))

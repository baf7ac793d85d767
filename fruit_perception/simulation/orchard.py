"""Build a random stretch of a row."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.errors import InputError
from fruit_perception.simulation.backdrop import Backdrop
from fruit_perception.simulation.fruit import Fruit, check_species, grow_fruit
from fruit_perception.simulation.growth import Grower
from fruit_perception.simulation.light import random_light
from fruit_perception.simulation.plants import grow_strawberries, grow_trees
from fruit_perception.simulation.scene import HOME, Scene, within_reach
from fruit_perception.simulation.skins import CULTIVARS

_GAP = 0.001  # Between touching fruit, which leaves them room to sway.
_HALF_VIEW = np.array([0.7, 0.395])  # Of the default camera, at 1 m.
_MAX_FRUIT = 2000
_LIMITS = {
    "fruit": (0, 1000), "distance": (0.05, 5), "foliage": (0, 2), "clusters": (0, 1),
    "ripe": (0, 1), "sway": (0, 0.05), "row_length": (0, 20), "seed": (0, 2**63),
}  # fmt: skip


def build_scene(
    seed: int = 0,
    species: str = "apple",
    fruit: int = 10,
    distance: float | None = None,
    foliage: float = 0.5,
    clusters: float = 0.3,
    ripe: float = 0.7,
    sway: float = 0.0,
    row_length: float = 0.0,
    cultivar: str | None = None,
) -> Scene:
    """A random stretch of a row. The same arguments give the same scene.

    Args:
        fruit: How many hang in the default camera's view from `Scene.home`, up to 1000.
        distance: Metres to them, 0.05 to 5. The default suits the species and the number.
        foliage: From bare (0) through dense (1) to 2.
        clusters: The share of the fruit that touch another.
        ripe: The chance that a fruit is ripe.
        sway: The wind's amplitude in metres, up to 0.05.
        row_length: Metres, up to 20, that the row goes on with fruit as dense.
        cultivar: The default is a red one, if the species reddens.

    Raises InputError for an unknown name, a number out of range, or more fruit than fit.
    """
    check_species(species)
    berries = species == "strawberry"
    if distance is None:
        distance = (0.32 if berries else 0.8) * max(fruit / 20, 1) ** 0.4
    check_ranges(locals(), _LIMITS)
    rng = np.random.default_rng(seed)
    usual = [
        name
        for name, kind in CULTIVARS[species].items()
        if species == "pear" or kind.blush[0] > 0.9
    ]
    cultivar = cultivar or str(rng.choice(usual))
    thickness = min(0.2 * distance, 0.04 if berries else 0.18)

    def spot() -> Array:
        x = distance + rng.uniform(-thickness, thickness)
        y, z = np.maximum(_HALF_VIEW * x - (0.025 if berries else 0.06), 0.15 * x)
        top = 0.4 * z if berries else z
        return HOME + np.array(
            [x, rng.uniform(-y - row_length, y), rng.uniform(max(-z, -0.85), top)]
        )

    def grow(fruit_id: int) -> Fruit:
        is_ripe = rng.random() < ripe
        return grow_fruit(rng, species, spot(), id=fruit_id, cultivar=cultivar, ripe=is_ripe)

    def in_view(point: Array) -> bool:
        x, y, z = point - HOME
        half_width, half_height = _HALF_VIEW * x
        return bool(-half_width - row_length < y < half_width and abs(z) < half_height)

    count = round(fruit * (1 + row_length / (2 * _HALF_VIEW[0] * distance)))
    if count > _MAX_FRUIT:
        raise InputError(f"The row would hold {count} fruit, past the limit of {_MAX_FRUIT}.")
    grower = Grower(rng, species, _hang(rng, grow, in_view, count, clusters))
    half = _HALF_VIEW * distance * 1.35 + (0.05 if berries else 0.12)
    low = HOME + np.array([distance - thickness, -half[0] - row_length, max(-half[1], -0.85)])
    high = HOME + np.array([distance + thickness, *half])
    (grow_strawberries if berries else grow_trees)(grower, low, high, foliage)
    backdrop = Backdrop(
        "hedge" if berries else "row", distance + (1.1 if berries else 2.2), seed % 4
    )
    light = random_light(rng)
    return Scene(grower.fruit, *grower.finish(), light, backdrop, distance, row_length, sway, seed)


def check_ranges(values: Mapping[str, Any], limits: Mapping[str, tuple[float, float]]) -> None:
    """Raises InputError for a value outside the least and the most of its name."""
    for name, (least, most) in limits.items():
        if not least <= values[name] <= most:
            raise InputError(f"{name} must be between {least} and {most}, not {values[name]}.")


def _hang(
    rng: np.random.Generator,
    grow: Callable[[int], Fruit],
    in_view: Callable[[Array], bool],
    count: int,
    clusters: float,
) -> list[Fruit]:
    """Bunches of two to four first, then single fruit."""
    hung: list[Fruit] = []
    bunch: list[Fruit] = []
    wanted, failures = 0, 0
    while len(hung) < count:
        if len(bunch) >= wanted or failures % 20 == 19:
            left = round(clusters * count) - len(hung)
            bunch, wanted = [], 1 if left < 2 else left if left < 5 else int(rng.integers(2, 4))
        fruit = grow(len(hung))
        if bunch:
            fruit = _beside(fruit, bunch[rng.integers(len(bunch))], rng.normal(0, (0.55, 1, 0.45)))
        gaps = (
            other.distance(fruit.surface).min() - (_GAP / 2 if other in bunch else 0.006)
            for other in within_reach(fruit, hung)
        )
        if in_view(fruit.centre) and all(gap > 0 for gap in gaps):
            hung.append(fruit)
            bunch.append(fruit)
            failures = 0
        elif (failures := failures + 1) > 200:
            raise InputError(f"Only {len(hung)} of {count} fruit fit. Choose a longer distance.")
    return hung


def _beside(fruit: Fruit, neighbour: Fruit, direction: Array) -> Fruit:
    """The fruit, slid along a direction until it touches its neighbour."""
    direction, skin = unit(direction), fruit.surface - fruit.centre + neighbour.centre
    inside, outside = 0.7 * min(fruit.diameter, fruit.length), fruit.bound + neighbour.bound + _GAP
    skin = skin[(skin - neighbour.centre) @ direction < 0]
    for _ in range(8):
        apart = (inside + outside) / 2
        if neighbour.distance(skin + apart * direction).min() < _GAP:
            inside = apart
        else:
            outside = apart
    return replace(fruit, centre=neighbour.centre + outside * direction)

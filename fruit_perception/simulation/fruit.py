"""One fruit's true geometry, in the world frame."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.errors import unknown_name
from fruit_perception.simulation.shapes import SPECIES, VARIANTS, Shape, shape_of
from fruit_perception.simulation.skins import CULTIVARS, Skin, cultivar_of

CUT_OFFSET = 0.015
# Ranges of the diameter and of length over diameter, and the spread of the axis in radians.
_BUILD = {
    "apple": ((0.06, 0.09), (0.82, 1.0), 0.28),
    "pear": ((0.052, 0.076), (1.2, 1.6), 0.16),
    "strawberry": ((0.022, 0.04), (1.0, 1.5), 0.22),
    "tomato": ((0.04, 0.07), (0.84, 1.0), 0.28),
    "orange": ((0.062, 0.088), (0.92, 1.02), 0.28),
}


def frames_along(first: Array, towards: Array) -> Array:
    """Rotations whose first column is along `first`, and whose third is nearest `towards`."""
    first = unit(first)
    second = unit(np.cross(towards, first))
    return np.stack([first, second, np.cross(first, second)], -1)


@dataclass(frozen=True, eq=False)
class Fruit:
    """One fruit at rest, in metres in the world frame. `grow_fruit` makes one.

    `centre` is halfway along the unit `axis`, which points to the stem. `diameter` is the widest
    across that axis, `length` is along it, and `red_share` is of the whole skin, from 0 to 1.
    """

    id: int
    species: str
    centre: Array
    diameter: float
    length: float
    axis: Array
    red_share: float
    shape: Shape
    skin: Skin
    stretch: Array
    """The matrix from the unit shape to offsets from the centre."""

    @property
    def stem_point(self) -> Array:
        """Where the stem leaves the skin."""
        return self.centre + self.axis * self.shape.reach[0] * self.length / 2

    @property
    def cut_point(self) -> Array | None:
        """Where a strawberry's stalk is cut. None for other species."""
        if self.species != "strawberry":
            return None
        return self.centre + self.axis * (self.length / 2 + CUT_OFFSET)

    @cached_property
    def surface(self) -> Array:
        """Points (N, 3) all over the skin."""
        return self.centre + self.shape.points @ self.stretch.T

    @cached_property
    def bound(self) -> float:
        """The radius of a sphere round the centre that holds the fruit."""
        return 1.01 * float(np.linalg.norm(self.surface - self.centre, axis=1).max())

    @cached_property
    def unstretch(self) -> Array:
        """The inverse of `stretch`."""
        return np.linalg.inv(self.stretch)

    @cached_property
    def red_threshold(self) -> float:
        """The skin's redness score above which `red_share` of its area lies."""
        points = self.shape.points.T.astype(np.float32)
        meridian = self.shape.meridian(np.hypot(points[0], points[1]), points[2])[2]
        score = self.skin.redness(points, meridian)[0]
        order = np.argsort(-score)
        threshold = np.interp(self.red_share, self.shape.area_shares[order].cumsum(), score[order])
        # Skin that is all green or all red shows no trace of the other.
        beyond = np.interp(self.red_share, [0, 0.05, 0.95, 1], [1, 0, 0, -1]) * self.skin.softness
        return float(threshold + beyond)

    def distance(self, points: Array) -> Array:
        """Metres from the skin to points (..., 3), along the radius; negative inside."""
        offsets = points - self.centre
        local = offsets @ self.unstretch.T
        polar = np.arctan2(np.hypot(local[..., 0], local[..., 1]), local[..., 2])
        reach = np.interp(polar, np.linspace(0, np.pi, len(self.shape.reach)), self.shape.reach)
        span = np.maximum(np.linalg.norm(local, axis=-1), 1e-9)
        return np.maximum(np.linalg.norm(offsets, axis=-1), 1e-9 * self.bound) * (1 - reach / span)


def check_species(species: str) -> None:
    """Raises InputError if the simulator cannot grow it."""
    if species not in SPECIES:
        raise unknown_name("species", species, SPECIES)


def grow_fruit(
    rng: np.random.Generator,
    species: str,
    centre: Array,
    *,
    id: int = 0,
    cultivar: str | None = None,
    ripe: bool = True,
    diameter: float | None = None,
    axis: Array | None = None,
) -> Fruit:
    """A fruit at `centre` (3,), in metres in the world, that is random in all that is not given.

    `id` must be unique in a scene. `diameter` is in metres, and `axis` (3,) points to the stem. A
    fruit that is not `ripe` has at most three quarters of its cultivar's red. Raises InputError for
    an unknown species or cultivar.
    """
    check_species(species)
    kind = cultivar_of(species, cultivar or str(rng.choice(list(CULTIVARS[species]))))
    diameters, elongations, tilt = _BUILD[species]
    red_share, maturity = min(rng.uniform(*kind.blush), 1), rng.uniform(0.5, 1)
    if not ripe and rng.random() < 0.4:
        red_share *= rng.uniform(0.35, 0.75)
    elif not ripe:
        red_share, maturity = red_share * max(rng.uniform(-0.2, 0.15), 0), rng.uniform(0, 0.7)
    if diameter is None:
        growth = 0.65 + 0.35 * min(maturity * 2, 1) if species == "strawberry" else 1
        diameter = growth * rng.triangular(diameters[0], np.mean(diameters), diameters[1])
    length = diameter * rng.uniform(*elongations)
    axis = unit(np.array([*rng.normal(0, tilt, 2), 1]) if axis is None else np.asarray(axis, float))
    rotation = frames_along(axis, rng.normal(size=3))[:, [1, 2, 0]]
    # No fruit is quite round, and one shoulder stands higher than the other.
    stretch = np.diag([diameter, diameter * rng.uniform(0.97, 1), length]) / 2
    stretch[2, :2] = rng.uniform(-0.06, 0.06, 2) * diameter / 2
    shape = shape_of(species, int(rng.integers(VARIANTS)))
    skin = Skin(rng, species, kind, maturity)
    return Fruit(
        id, species, np.asarray(centre, float), float(diameter), float(length), axis,
        float(red_share), shape, skin, rotation @ stretch,
    )  # fmt: skip

"""Everything that a render shows, in a world frame whose z is up and whose ground is z = 0."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.errors import InputError
from fruit_perception.simulation.backdrop import Backdrop
from fruit_perception.simulation.fruit import Fruit, frames_along
from fruit_perception.simulation.light import Light, ShadowMap

HOME = np.array([0.0, 0.0, 1.0])
TOUCHING_GAP = 0.003
OUTLINES = ("apple", "pear", "strawberry", "sepal")


def _none(*shape: int, dtype: type = float) -> Array:
    return field(default_factory=lambda: np.empty((0, *shape), dtype))  # type: ignore[return-value]


@dataclass(eq=False)
class Branches(Rows):
    """Capsules from `start` to `end` (N, 3) of `radius`, in metres. `color` is linear RGB.

    `kind` is limb, twig, stalk, wire or gutter. `fruit_id` is the fruit that one bears, or -1.
    """

    start: Array = _none(3)
    end: Array = _none(3)
    radius: Array = _none()
    kind: Array = _none(dtype=str)
    color: Array = _none(3)
    fruit_id: Array = _none(dtype=int)

    @property
    def stalk_of(self) -> Array:
        """The fruit that each is the stalk of, or -1."""
        return np.where(self.kind == "stalk", self.fruit_id, -1)


@dataclass(eq=False)
class Leaves(Rows):
    """Blades from `base` (N, 3), of `length` and `width` in metres. `color` is linear RGB.

    The columns of `rotation` point along, across and out of the upper face. `fold` is the slope
    from the midrib to the edge, and `curl` the tip's rise as a share of the length. `outline`
    indexes OUTLINES. `fruit_id` is the berry of a sepal, or -1.
    """

    base: Array = _none(3)
    rotation: Array = _none(3, 3)
    length: Array = _none()
    width: Array = _none()
    fold: Array = _none()
    curl: Array = _none()
    outline: Array = _none(dtype=int)
    color: Array = _none(3)
    fruit_id: Array = _none(dtype=int)

    def points(self, along: Array, across: Array) -> Array:
        """Points (leaves, K, 3) of the blades, `along` from 0 to 1 and `across` from -1 to 1."""
        length, side = self.length[:, None], self.width[:, None] / 2 * across
        lift = self.fold[:, None] * np.abs(side) + self.curl[:, None] * length * along**2
        local = np.stack([length * along, side, lift], -1)
        return self.base[:, None] + local @ self.rotation.transpose(0, 2, 1)


@dataclass(eq=False)
class Scene:
    """Plants about `distance` from `home`, in a row that runs `row_length` towards -y, in metres.

    Geometry is at rest; `displacement` adds the wind, whose amplitude is `sway` metres. `seed` sets
    the wind's phase and the sensors' noise. Shadows are kept from a render until `remove`.
    """

    fruit: list[Fruit]
    branches: Branches = field(default_factory=Branches)
    leaves: Leaves = field(default_factory=Leaves)
    light: Light = field(default_factory=Light)
    backdrop: Backdrop = field(default_factory=Backdrop)
    distance: float = 0.8
    row_length: float = 0.0
    sway: float = 0.0
    seed: int = 0

    @property
    def home(self) -> Array:
        """The camera's first pose: 1 m above the origin, looking along x."""
        return look_at(HOME, HOME + np.array([1, 0, 0]))

    def displacement(self, points: Array, time: float) -> Array:
        """Metres that the wind has moved points (..., 3) of the plants, at `time` seconds."""
        # Gusts run along the row. Strong ones are longer, so that touching fruit stay apart.
        wavenumber = 0.025 / max(self.sway, 0.01) * np.array([1, 0, 1])
        waves = np.sin(
            wavenumber * points[..., 1:2] + self.seed % 7 + time * np.array([3.1, 4.3, 5.3])
        )
        return self.sway * waves * (0.7, 0.6, 0.3)

    def touching(self, fruit_id: int) -> list[int]:
        """The ids of the fruit within 3 mm of one. Raises InputError for an unknown id."""
        fruit = self._find(fruit_id)
        return [other.id for other in self._touching[fruit]]

    def remove(self, fruit_id: int) -> None:
        """Pick a fruit, with its stalk and calyx. Raises InputError for an unknown id."""
        self.fruit.remove(self._find(fruit_id))
        self.branches = self.branches[self.branches.stalk_of != fruit_id]
        self.leaves = self.leaves[self.leaves.fruit_id != fruit_id]
        for stale in ("shadows", "_touching"):
            vars(self).pop(stale, None)

    @cached_property
    def shadows(self) -> ShadowMap:
        """Those of the plants at rest."""
        along, across = np.array([[0, 0.25, 0.65, 1, 0.65, 0.25], [0, 0.9, 0.85, 0, -0.85, -0.9]])
        balls = np.array([[*each.centre, each.diameter / 2] for each in self.fruit]).reshape(-1, 4)
        wood = self.branches[self.branches.kind != "gutter"]
        rods = np.stack([wood.start, wood.end], 1)
        return ShadowMap(
            self.light.sun, self.leaves.points(along, across), balls, rods, wood.radius
        )

    @cached_property
    def _touching(self) -> dict[Fruit, list[Fruit]]:
        found: dict[Fruit, list[Fruit]] = {each: [] for each in self.fruit}
        for index, fruit in enumerate(self.fruit):
            for other in within_reach(fruit, self.fruit[:index]):
                if other.distance(fruit.surface).min() < TOUCHING_GAP:
                    found[fruit].append(other)
                    found[other].append(fruit)
        return found

    def _find(self, fruit_id: int) -> Fruit:
        for fruit in self.fruit:
            if fruit.id == fruit_id:
                return fruit
        raise InputError(f"The scene has no fruit {fruit_id}.")


def within_reach(fruit: Fruit, others: list[Fruit]) -> list[Fruit]:
    """Those of `others` that are near enough that they might touch."""
    centres = np.array([other.centre for other in others]).reshape(-1, 3)
    gaps = np.linalg.norm(centres - fruit.centre, axis=1) - [other.bound for other in others]
    return [others[index] for index in np.flatnonzero(gaps < fruit.bound + TOUCHING_GAP)]


def look_at(position: Array, point: Array, roll: float = 0.0) -> Array:
    """The 4x4 transform from the optical frame of a camera at `position` to the world.

    It looks at `point`; both are (3,) in metres. `roll` turns it about its axis, in radians.
    """
    forward = np.asarray(point, float) - position
    upward = (0, 0, 1) if forward[:2].any() else (1, 0, 0)
    forward, left, up = frames_along(forward, np.array(upward)).T
    transform = np.eye(4)
    transform[:3, 0] = -left * np.cos(roll) - up * np.sin(roll)
    transform[:3, 1] = left * np.sin(roll) - up * np.cos(roll)
    transform[:3, 2:] = np.stack([forward, position], 1)
    return transform

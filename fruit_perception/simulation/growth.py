"""Grow wood and leaves round fruit that are already in place, and never through them."""

from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array, unit
from fruit_perception.simulation.fruit import CUT_OFFSET, Fruit, frames_along
from fruit_perception.simulation.scene import OUTLINES, Branches, Leaves
from fruit_perception.simulation.textures import linear, mix

UP = np.array([0.0, 0.0, 1.0])
# Length in metres, and width over length.
_BLADES = {"apple": (0.078, 0.58), "pear": (0.068, 0.64), "strawberry": (0.058, 0.82)}


def curve(start: Array, towards: Array, end: Array, points: int) -> Array:
    """A quadratic Bezier curve."""
    share = np.linspace(0, 1, points)[:, None]
    return mix(mix(start, towards, share), mix(towards, end, share), share)


class Grower:
    """Collects the wood and leaves of a plant round its `fruit`. All lengths are in metres."""

    def __init__(self, rng: np.random.Generator, species: str, fruit: list[Fruit]) -> None:
        self.rng, self.fruit = rng, fruit
        self.species = species if species in _BLADES else "apple"  # The others hang on its tree.
        self.bark = mix(linear(84, 66, 52), linear(132, 120, 104), rng.random())[:, 0]
        self.green = mix(linear(58, 96, 58), linear(98, 130, 54), rng.random())[:, 0]
        self.sap = mix(linear(128, 160, 66), linear(150, 150, 76), rng.random())[:, 0]
        self._centres = np.array([each.centre for each in fruit]).reshape(-1, 3)
        self._bounds = np.array([each.bound for each in fruit])
        self._branches, self._leaves = [Branches()], [Leaves()]

    def rod(self, points: Array, radii: Any, kind: str, color: Array, fruit_id: int = -1) -> None:
        """Capsules along points, tapering between two radii."""
        count = len(points) - 1
        self._branches.append(Branches(
            points[:-1], points[1:], np.linspace(radii[0], radii[1], count), np.full(count, kind),
            np.tile(color, (count, 1)), np.full(count, fruit_id),
        ))  # fmt: skip

    def round_fruit(self, points: Array, margin: float) -> Array:
        """Points pushed out of any fruit's way."""
        if not self.fruit:
            return points
        offsets = points[:, None] - self._centres
        overlap = self._bounds + margin - np.linalg.norm(offsets, axis=2)
        rows, nearest = np.arange(len(points)), overlap.argmax(1)
        return points + unit(offsets[rows, nearest]) * overlap[rows, nearest, None].clip(0)

    def stalk(self, fruit: Fruit) -> Array:
        """A fruit's stalk, and a berry's calyx. Returns the stalk's far end."""
        rng, top = self.rng, fruit.centre + fruit.axis * fruit.length / 2
        if self.species == "strawberry":
            end = top + fruit.axis * (CUT_OFFSET + 0.008)
            self.rod(
                np.linspace(fruit.stem_point, end, 3), (0.0012, 0.001), "stalk", self.sap, fruit.id
            )
            self._calyx(fruit)
            return end
        reach = rng.uniform(0.008, 0.02) if self.species == "apple" else rng.uniform(0.018, 0.035)
        end = top + unit(fruit.axis + rng.normal(0, 0.25, 3)) * reach
        points = curve(fruit.stem_point - 0.002 * fruit.axis, top + fruit.axis * reach / 3, end, 6)
        color = mix(linear(92, 60, 36), linear(128, 122, 58), rng.random())[:, 0]
        self.rod(
            points, rng.uniform(0.9, 1.3) * np.array([0.0011, 0.0016]), "stalk", color, fruit.id
        )
        return end

    def _calyx(self, fruit: Fruit) -> None:
        rng, count = self.rng, 10
        turn = (np.arange(count) + rng.normal(0, 0.2, count))[:, None] * 2 * np.pi / count
        outward = unit(np.cos(turn) * fruit.stretch[:, 0] + np.sin(turn) * fruit.stretch[:, 1])
        lift = rng.uniform(-0.05, 0.5) + rng.normal(0, 0.12, (count, 1))
        length = fruit.diameter * rng.uniform(0.45, 0.68) * rng.uniform(0.75, 1.15, count)
        self._leaves.append(Leaves(
            np.tile(fruit.centre + fruit.axis * fruit.length * 0.5, (count, 1)),
            frames_along(outward + lift * fruit.axis, fruit.axis + rng.normal(0, 0.3, (count, 3))),
            length, length * rng.uniform(0.3, 0.45, count), rng.uniform(-0.3, 0.4, count),
            rng.uniform(-0.8, 0.0) + rng.normal(0, 0.15, count),
            np.full(count, OUTLINES.index("sepal")),
            mix(self.green, self.sap, rng.uniform(0.1, 0.6, (count, 1))), np.full(count, fruit.id),
        ))  # fmt: skip

    def blades(self, bases: Array, headings: Array, facing: Array, scale: Any = 1.0) -> None:
        """Leaves from `bases` (N, 3) along `headings`, with their upper faces near `facing`."""
        rng, count = self.rng, len(bases)
        typical, slimness = _BLADES[self.species]
        length = typical * scale * rng.uniform(0.7, 1.25, count)
        color = self.green * np.exp(
            rng.normal(0, 0.2, (count, 1)) + rng.normal(0, (0.16, 0.04, 0.16), (count, 3))
        )
        withered = rng.random(count) < 0.012
        color[withered] = linear(160, 146, 60)[:, 0]
        self._leaves.append(Leaves(
            bases, frames_along(headings, facing), length,
            length * slimness * rng.uniform(0.85, 1.15, count), rng.uniform(0.05, 0.8, count),
            rng.normal(-0.2, 0.2, count), np.full(count, OUTLINES.index(self.species)), color,
            np.full(count, -1),
        ))  # fmt: skip

    def flower(self, centre: Array, facing: Array) -> None:
        """A strawberry's: five white petals round a yellow boss."""
        rotation = frames_along(facing, self.rng.normal(size=3))
        turn = np.arange(5) * 2 * np.pi / 5
        headings = np.c_[np.full(5, 0.3), np.cos(turn), np.sin(turn)] @ rotation.T
        self.blades(np.tile(centre, (5, 1)), headings, facing, 0.24)
        self._leaves[-1].color[:] = (0.8, 0.8, 0.74)
        boss = centre + rotation[:, 0] * np.array([[0], [0.001]])
        self.rod(boss, (0.0035, 0.0035), "twig", linear(206, 190, 56)[:, 0])

    def finish(self) -> tuple[Branches, Leaves]:
        """All that was grown, less what would pierce a fruit."""
        branches, leaves = Branches.joined(*self._branches), Leaves.joined(*self._leaves)
        share = np.linspace(0, 1, 9)[:, None]
        spine = mix(branches.start[:, None], branches.end[:, None], share)
        along = np.array([0, 0.15, 0.15, 0.3, 0.45, 0.45, 0.6, 0.75, 0.75, 0.85, 1])
        across = np.array([0, -0.7, 0.7, 0, -1, 1, 0, -0.8, 0.8, 0, 0])
        blade, thickness = leaves.points(along, across), np.full(len(leaves), 0.003)
        return (
            branches[self._free(spine, branches.radius, branches.stalk_of)],
            leaves[self._free(blade, thickness, leaves.fruit_id)],
        )

    def _free(self, points: Array, margins: Array, owners: Array) -> Array:
        free = np.ones(len(points), bool)
        middles = points.mean(1)
        reach = np.linalg.norm(points - middles[:, None], axis=2).max(1) + margins
        for fruit in self.fruit:
            near = np.linalg.norm(middles - fruit.centre, axis=1) < reach + fruit.bound
            near &= owners != fruit.id
            free[near] &= fruit.distance(points[near]).min(1) > margins[near]
        return free

"""Test the swept volume against the other fruit, whose hidden sides the depth image lacks."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.grips import Grips
from fruit_perception.stages.outputs import Locations

FAR = 0.02  # gaps are not followed beyond this
_TOUCHING = 0.008
_STEM_LENGTH = 0.06  # with the spur or truss that it hangs from
_STEM_RADIUS = 0.004  # depth seldom shows a stem, so it is given room to bend


@dataclass(eq=False)
class Neighbours:
    """Pairs of a fruit to pick and a fruit nearby, sorted by the first. Each pairs with itself."""

    starts: Array  # (N + 1,) where each fruit's pairs start
    other: Array  # (P,) the row in Locations of the fruit nearby
    gaps: Array  # (A, P) metres between it, or its stem, and the swept volume of each approach
    touching: Array  # (N,) whether another fruit is within a finger's width

    def least_gaps(self, among: Array | None = None) -> Array:
        """(N, A), to any fruit or to those of a mask over Locations."""
        gaps = self.gaps if among is None else np.where(among[self.other], self.gaps, FAR)
        return np.minimum.reduceat(gaps, self.starts[:-1], 1).T

    def within(self, fruit: int, way: int, gap: float) -> list[int]:
        """The rows of those nearer than `gap` to one fruit's approach, nearest first."""
        pairs = slice(self.starts[fruit], self.starts[fruit + 1])
        found = zip(self.gaps[way, pairs].tolist(), self.other[pairs].tolist(), strict=True)
        return [row for apart, row in sorted(found) if apart < gap]


def find_neighbours(
    gripper: Gripper, locations: Locations, rows: Array, grips: Grips, sight: Array, fan: Array
) -> Neighbours:
    """`grips` and the frames `sight` (N, 3, 3) of the `fan` (A, 3) are for the fruit at `rows`."""
    offsets = (locations.position - grips.anchor[:, None]) @ sight
    fruit, other = _pairs_in_range(gripper, locations, rows, grips, offsets)
    offsets, axis = offsets[fruit, other], (locations.axis[other, None] @ sight[fruit])[:, 0]
    squares, lean, half_width, half_length, setback, tip_radius = np.array(
        [
            (offsets * offsets).sum(1), (offsets * axis).sum(1), locations.diameter[other] / 2,
            locations.length[other] / 2, grips.setback[fruit], grips.tip_radius[fruit],
        ],
        np.float32,
    )  # fmt: skip
    vectors = np.array([offsets.T, axis.T], np.float32)
    along, slant = fan.astype(np.float32) @ vectors
    lean_across = lean - along * slant

    # The centre, and the point of the stem that is nearest to the gripper's axis.
    up_stem = np.zeros((2, *along.shape), np.float32)
    up_stem[1] = np.minimum(
        np.maximum(lean_across / (slant * slant - 1.001), half_length), half_length + _STEM_LENGTH
    )
    along = along + up_stem * slant
    across = np.sqrt(np.abs(squares + up_stem * (2 * lean + up_stem) - along * along) + 1e-9)
    gaps, stem_gaps = _to_swept_volume(gripper, across, along + setback, tip_radius)
    # A long fruit reaches further where its axis points at the gripper.
    gaps -= half_width + np.maximum(half_length - half_width, 0) * (lean_across / across[0]) ** 2

    itself = other == rows[fruit]
    stem_gaps[:, itself] = np.inf
    if gripper.kind != "cutter":
        gaps[:, itself] = FAR
    gaps = np.minimum(gaps, stem_gaps - _STEM_RADIUS)
    starts = np.searchsorted(fruit, np.arange(len(rows) + 1))
    apart = length(locations.position[other] - locations.position[rows[fruit]])
    touches = ~itself & (apart < half_width + locations.diameter[rows[fruit]] / 2 + _TOUCHING)
    return Neighbours(starts, other, gaps, np.logical_or.reduceat(touches, starts[:-1]))


def _pairs_in_range(
    gripper: Gripper, locations: Locations, rows: Array, grips: Grips, offsets: Array
) -> tuple[Array, ...]:
    """All that is swept lies near a cone behind the anchor."""
    x, y, z = offsets.astype(np.float32).transpose(2, 0, 1)
    radius = np.maximum(locations.diameter, locations.length) / 2
    width = np.maximum(grips.tip_radius, gripper.body_radius)[:, None] + (radius + FAR)
    sideways, cone = np.sqrt(x * x + y * y), gripper.approach_cone
    near = sideways * np.cos(cone) + z * np.sin(cone) < width + gripper.overhang
    stroke = gripper.length + gripper.standoff + grips.setback[:, None]
    near &= sideways * sideways + z * z < (stroke + radius + FAR) ** 2 + width * width
    near[np.arange(len(rows)), rows] = True
    return np.nonzero(near)


def _to_swept_volume(gripper: Gripper, across: Array, along: Array, tip_radius: Array) -> Array:
    """The distance from points in the gripper's frame to its two cylinders, 0 inside them."""
    behind = -(gripper.length + gripper.standoff) - along
    squares = [
        np.maximum(across - radius, 0) ** 2 + np.maximum(np.maximum(along - front, behind), 0) ** 2
        for radius, front in (
            (tip_radius, gripper.overhang),
            (gripper.body_radius, -gripper.tip_length),
        )
    ]
    return np.sqrt(np.minimum(*squares))

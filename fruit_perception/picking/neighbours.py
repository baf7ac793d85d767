"""Test the swept volume against the other fruit, whose hidden sides the depth image lacks."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.picking.gripper import Gripper, Grips, ball_radius
from fruit_perception.stages import Locations

FAR = 0.03  # gaps are not followed beyond this


@dataclass(eq=False)
class Neighbours:
    """Pairs of a fruit to pick and a fruit nearby, sorted by the first. Each pairs with itself."""

    starts: Array  # (N + 1,) where each fruit's pairs start
    other: Array  # (P,) the row in Locations of the fruit nearby
    gaps: Array  # (P, A) metres between it and the swept volume of each approach
    touching: Array  # (N,) whether another fruit is within a finger's width

    def least_gaps(self, among: Array | None = None) -> Array:
        """(N, A), to any fruit or to those of a mask over Locations."""
        gaps = self.gaps if among is None else np.where(among[self.other, None], self.gaps, FAR)
        return np.minimum.reduceat(gaps, self.starts[:-1])

    def within(self, fruit: int, way: int, gap: float) -> list[int]:
        """The rows of those nearer than `gap` to one fruit's approach, nearest first."""
        pairs = slice(self.starts[fruit], self.starts[fruit + 1])
        found = zip(self.gaps[pairs, way].tolist(), self.other[pairs].tolist(), strict=True)
        return [row for apart, row in sorted(found) if apart < gap]


def find_neighbours(
    gripper: Gripper, locations: Locations, rows: Array, grips: Grips, approaches: Array
) -> Neighbours:
    """`grips` and `approaches` (N, A, 3) are for the fruit at `rows` of `locations`."""
    radius = ball_radius(locations)
    stroke = gripper.length + gripper.standoff
    offsets = locations.position - grips.anchor[:, None]
    squares = np.einsum("ijk,ijk->ij", offsets, offsets)
    width = np.maximum(grips.tip_radius, gripper.body_radius)[:, None] + radius + FAR
    ahead = (offsets @ approaches[:, 0, :, None])[..., 0]
    # Everything swept lies within `width` of the cone behind the anchor.
    sideways = np.sqrt(np.maximum(squares - ahead**2, 0))
    cone = gripper.approach_cone
    near = sideways * np.cos(cone) + ahead * np.sin(cone) < width + gripper.overhang
    near &= squares < (stroke + grips.setback[:, None] + width) ** 2
    near[np.arange(len(rows)), rows] = True
    fruit, other = np.nonzero(near)
    squares, radius = squares[fruit, other, None], radius[other, None]

    along = approaches[fruit] @ offsets[fruit, other, :, None]
    along = along[..., 0]
    across = np.sqrt(np.maximum(squares - along**2, 0))
    along += grips.setback[fruit, None]
    to_tip = _outside(across - grips.tip_radius[fruit, None], along, -stroke, gripper.overhang)
    to_body = _outside(across - gripper.body_radius, along, -stroke, -gripper.tip_length)
    gaps = np.minimum(np.minimum(to_tip, to_body) - radius, FAR)
    itself = other == rows[fruit]
    if gripper.kind != "cutter":
        gaps[itself] = FAR
    starts = np.searchsorted(fruit, np.arange(len(rows) + 1))
    touches = ~itself & (np.sqrt(squares) - radius < grips.held_radius[fruit, None] + 0.01)[:, 0]
    return Neighbours(starts, other, gaps, np.logical_or.reduceat(touches, starts[:-1]))


def _outside(past_wall: Array, along: Array, back: float, front: float) -> Array:
    """The distance from points to a solid cylinder, 0 inside it."""
    past_end = np.maximum(np.maximum(along - front, back - along), 0)
    distance: Array = np.sqrt(np.maximum(past_wall, 0) ** 2 + past_end**2)
    return distance

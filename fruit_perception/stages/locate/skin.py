"""The range to a fruit's centre, from the depth of its visible skin.

Real depth says little about curvature, so the outline gives the shape and depth only slides it
along the line of sight: every reading votes for a range to the centre.
"""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.frame import Frame
from fruit_perception.stages.locate.outline import Outlines
from fruit_perception.stages.locate.spokes import RINGS, SPOKES, Spokes

_ON_SKIN = RINGS[:-1, None]
_BULGE = np.sqrt(1 - _ON_SKIN**2)
# Steep skin near the rim reads badly, and mixes with what lies behind.
_RING_WEIGHTS = (1.1 - _ON_SKIN**2) ** 2
# A vote this many radii from the median is a leaf or the background.
INLIER_RADII = 0.5
# The far background is no rival for the fruit's range, however many votes it gets.
MAX_RIVAL_DISTANCE = 0.15


@dataclass(eq=False)
class Skin(Rows):
    along: Array  # (N, R, S) each reading's range along the line of sight, 0 without one
    weight: Array  # (N, R, S) 0 without a reading
    near_median: Array  # (N, R, S) whether a reading's vote is near the median
    rough_range: Array  # (N,) the median vote, 0 without any
    rough_radius: Array  # (N,) in metres
    covered: Array  # (N, S) whether something just outside the outline is in front of the fruit


@dataclass(eq=False)
class Ranges(Rows):
    to_centre: Array  # (N,)
    scatter: Array  # (N,) the standard deviation of the agreeing votes
    support: Array  # (N,) their weight; 1 for a clear fruit without holes
    bulge: Array  # (N,) how far in front of the centre they lie, in radii
    middle: Array  # (N,) where they lie in the facing camera, in radii from the centre
    climb: Array  # (N,) how fast their range grows up the stem axis
    dissent: Array  # (N,) the share of the votes that disagree
    rivals: Array  # (N,) how far off those are


def read_skin(frame: Frame, spokes: Spokes) -> Skin:
    count = len(spokes)
    pixels = spokes.pixels.reshape(count, -1)
    along = frame.depth_at(pixels.real, pixels.imag).reshape(spokes.pixels.shape) * spokes.stretch
    beyond, along = along[:, -1], np.fmax(along[:, :-1], 0)
    weight = spokes.skin * _RING_WEIGHTS * (along > 0)
    slope = np.abs(spokes.edge).sum(1) / SPOKES
    votes = _votes(along, _ON_SKIN**2, _BULGE, slope[:, None, None])
    rough_range = _weighted_median(votes.reshape(count, -1), weight.reshape(count, -1))
    rough_radius = rough_range * slope / np.sqrt(1 + slope * slope)
    covered = beyond < (rough_range - rough_radius)[:, None]
    near_median = np.abs(votes - rough_range[:, None, None]) <= rough_radius[:, None, None] / 2
    return Skin(along, weight, near_median, rough_range, rough_radius, covered)


def measure_ranges(
    skin: Skin, spokes: Spokes, outlines: Outlines, axis: Array, slope: Array
) -> Ranges:
    """Average the votes near the median, given the fitted outline and its half thickness."""
    count, edge = len(skin), outlines.edge
    centre = outlines.centre.astype(np.complex64)[:, None, None]
    place = (spokes.offset[:, :-1] - centre) / np.abs(edge[:, None] - centre).astype(np.float32)
    squared = np.minimum(place.real**2 + place.imag**2, 0.95)
    bulge = np.sqrt(1 - squared)
    votes = _votes(skin.along, squared, bulge, slope.astype(np.float32)[:, None, None])
    votes, weight = votes.reshape(count, -1), skin.weight.reshape(count, -1)
    limit = INLIER_RADII * skin.rough_radius[:, None]
    near = weight * skin.near_median.reshape(count, -1)
    errors = votes - ((near * votes).sum(1) / near.sum(1))[:, None]
    squared_errors = errors * errors
    agreeing = weight * np.maximum(1 - squared_errors / (limit * limit), 1e-4) ** 2
    total = agreeing.sum(1)
    shares = agreeing / total[:, None]
    others = weight * (squared_errors > limit * limit)
    disagreeing = others.sum(1) + 1e-12
    rivals = (others * np.minimum(squared_errors, MAX_RIVAL_DISTANCE**2)).sum(1) / disagreeing
    place = place.reshape(count, -1)
    middle = (shares * place).sum(1)
    height = ((place - middle[:, None]) * axis.conj().astype(np.complex64)[:, None]).real
    leverage = shares * height
    return Ranges(
        to_centre=(shares * votes).sum(1),
        scatter=np.sqrt((shares * squared_errors).sum(1)),
        dissent=disagreeing / weight.sum(1),
        rivals=np.sqrt(rivals),
        support=total / (_RING_WEIGHTS.sum() * edge.shape[1]),
        bulge=(shares * bulge.reshape(count, -1)).sum(1),
        middle=middle,
        climb=(leverage * errors).sum(1) / ((leverage * height).sum(1) + 0.01) / skin.rough_radius,
    )


def _votes(along: Array, squared: Array, bulge: Array, slope: Array) -> Array:
    """The range of the sphere that subtends `slope` and has this skin, sqrt(squared) radii out."""
    sine = slope / np.sqrt(1 + slope * slope)
    votes: Array = along * (1 + squared * (slope * slope)) / (1 - sine * bulge)
    return votes


def _weighted_median(values: Array, weights: Array) -> Array:
    """Values are not negative, so their bits sort as they do, and carry their weights along."""
    pairs = np.empty((*values.shape, 2), "<f4")
    pairs[..., 0], pairs[..., 1] = weights, values
    pairs.view("<i8")[..., 0].sort(1)
    running = pairs[..., 0].cumsum(1)
    halfway = (running >= running[:, -1:] / 2).argmax(1)
    median: Array = pairs[np.arange(len(values)), halfway, 1]
    return median

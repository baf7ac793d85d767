"""Fit a smooth closed curve to the traced outline, trusting the arcs that were really seen."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.stages.locate.spokes import SPOKES, Spokes

# Standard deviations in radii. Neighbouring spokes err together, so these exceed one spoke's error.
SEEN_ERROR = 0.03
GUESSED_ERROR = 0.35
BLUR_ERROR = 1.0
# Where the mask ends at something that depth puts in front, the fruit may go on behind it.
CUT_SHORT_ERROR = 0.3
# How far a round fruit's outline departs from a circle in harmonics 2 to 4.
ROUND_SPREAD = np.array([0.03, 0.015, 0.01])
# And how much more for each unit of elongation beyond that.
ELONGATED_SPREAD = np.array([0.3, 0.25, 0.1])
_QUARTER_TURNS = np.array([1, -1j, -1, 1j])
_IDENTITY = np.eye(9)
_NEIGHBOURS = np.array([-1, 0, 1])[:, None, None]


@dataclass(eq=False)
class Outlines(Rows):
    """Curves r(angle) = radius + the sum of Re(conj(harmonic m) * exp(i m angle))."""

    terms: Array  # (N, 9) the radius, then the real and imaginary parts of harmonics 1 to 4
    covariance: Array  # (N, 9, 9)
    design: Array  # (N, S, 9) what each term adds to each spoke
    directions: Array  # (N, S)
    error: Array  # (N, S) each spoke's standard deviation, in radii
    detail: Array  # (N, S) what the seen spokes show beyond the curve, such as a pear's neck
    misfit: Array  # (N,) the seen spokes' root mean square residual, in radii
    seen: Array  # (N,) the share of the outline that was seen

    @property
    def centre(self) -> Array:
        centre: Array = self.terms[:, 1] + 1j * self.terms[:, 2]
        return centre

    @property
    def ovality(self) -> Array:
        """The second harmonic over the radius. Its angle is twice that of the long axis."""
        ovality: Array = (self.terms[:, 3] + 1j * self.terms[:, 4]) / self.terms[:, 0]
        return ovality

    @property
    def edge(self) -> Array:
        radii = (self.design @ self.terms[:, :, None])[..., 0] + self.detail
        edge: Array = radii * self.directions
        return edge


def extents(edge: Array, axis: Array) -> tuple[Array, Array]:
    """How far the outlines reach along `axis`, to its right, against it and to its left (N, 4),
    and the spokes at which they do."""
    reach = (edge[:, None] * (axis.conj()[:, None] * _QUARTER_TURNS)[..., None]).real
    furthest = reach.argmax(2)
    starts = np.arange(0, reach.size, SPOKES).reshape(-1, 4)
    before, peak, after = reach.ravel()[starts + (furthest + _NEIGHBOURS) % SPOKES]
    # The true extreme lies between spokes, at the top of a parabola through three.
    return peak + (after - before) ** 2 / (8 * (2 * peak - before - after) + 1e-12), furthest


def fit_outlines(spokes: Spokes, covered: Array, elongation: Array, up: Array) -> Outlines:
    """`up` is the upward unit vector as each facing camera sees it, so shorter from above."""
    count = len(spokes)
    radii = np.abs(spokes.edge).astype(np.float64)
    size, directions = radii.sum(1) / SPOKES, spokes.edge / radii
    # Powers of the directions, whose real and imaginary parts are the cosines and sines.
    powers = np.empty((*radii.shape, 5), np.complex128)
    powers[..., 0], powers[..., 1], power = 1j, directions, directions.astype(np.complex128)
    for order in range(2, 5):
        # Not from `powers`: NumPy 1.26 rounds a strided complex product by where it lies in memory.
        powers[..., order] = power = power * directions
    design = powers.view(np.float64)[..., 1:]

    reached = np.minimum(np.maximum(spokes.seen * 2 - 0.8, 0), 1)
    seen = reached * ~covered
    error = SEEN_ERROR + GUESSED_ERROR * (1 - seen) + BLUR_ERROR * spokes.blur
    error += CUT_SHORT_ERROR * (reached - seen)
    weighted = design.transpose(0, 2, 1) / (error * error)[:, None]
    spread = ROUND_SPREAD + ELONGATED_SPREAD * np.maximum(np.abs(elongation - 1) - 0.1, 0)[:, None]
    stiffness = np.zeros((count, 9))
    stiffness[:, 3:] = (spread**-2).repeat(2, 1)
    expected = size * (elongation - 1) / (elongation + 1) * up * up * stiffness[:, 3]
    pull = weighted @ radii[:, :, None]
    pull[:, 3, 0] += expected.real
    pull[:, 4, 0] += expected.imag
    covariance = np.linalg.inv(weighted @ design + stiffness[:, None] * _IDENTITY)
    terms = covariance @ pull
    residuals = radii - (design @ terms)[..., 0]
    arc = seen.sum(1)
    return Outlines(
        terms=terms[..., 0],
        covariance=covariance * (size * size)[:, None, None],
        design=design,
        directions=directions,
        error=error,
        detail=seen * residuals,
        misfit=np.sqrt((seen * residuals * residuals).sum(1) / (arc + 1)) / size,
        seen=arc / radii.shape[1],
    )

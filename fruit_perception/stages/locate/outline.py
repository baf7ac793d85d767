"""Fit a smooth closed curve to the traced outline, trusting the arcs that were really seen."""

import math
from typing import NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import helper
from fruit_perception.stages.locate.maths import clip, dot
from fruit_perception.stages.locate.spokes import SPOKES, Spokes

# The Fourier coefficients, in order. The first harmonic is the centre; the second makes an oval.
RADIUS, CENTRE_X, CENTRE_Y, OVAL_COS, OVAL_SIN = range(5)
HARMONICS = 4
TERMS = 1 + 2 * HARMONICS
# Standard deviations in radii. Neighbouring spokes err together, so these exceed one spoke's error.
SEEN_SIGMA = 0.03
GUESSED_SIGMA = 0.35
BLUR_SIGMA = 1.0
# Where the mask ends at something that depth puts in front, the fruit may go on behind it.
OCCLUDED_SIGMA = 0.3
# The prior's standard deviation for harmonics 0 to 4, in radii. Radius and centre are free.
ROUND_SIGMA = (1000.0, 1000.0, 0.03, 0.015, 0.01)
# What each unit of elongation adds to that.
ELONGATED_SIGMA = (0.0, 0.0, 0.3, 0.25, 0.1)


class Outline(NamedTuple):
    """A Fourier series of radius over angle, in the facing camera."""

    coefficients: Array  # (9,)
    covariance: Array  # (9, 9)
    basis: Array  # (S, 9) 1, cos, sin, cos 2, ... of each spoke's angle
    radius: Array  # (S,) the curve, plus what seen spokes show beyond it, such as a pear's neck
    sigma: Array  # (S,) each spoke's standard deviation, in radii
    rms_residual: float  # of the seen spokes, in radii
    seen: float  # the share of the outline that was seen


@helper
def fit_outline(spokes: Spokes, occluder_range: float, elongation: float, up: Array) -> Outline:
    """Recursive least squares: each spoke is one Kalman update of the crop's prior shape.

    A reading just outside the outline and nearer than `occluder_range` (metres) is an occluder.
    `up` is the upward unit vector in the facing camera.
    """
    size = spokes.radius.sum() / SPOKES
    coefficients, covariance = np.zeros(TERMS), np.zeros((TERMS, TERMS))
    # The prior is an oval whose long axis is upright. Seen from above, it is round.
    ovality = size * (elongation - 1) / (elongation + 1)
    coefficients[OVAL_COS] = ovality * (up[0] ** 2 - up[1] ** 2)
    coefficients[OVAL_SIN] = ovality * 2 * up[0] * up[1]
    excess = max(abs(elongation - 1) - 0.1, 0.0)
    for term in range(TERMS):
        order = (term + 1) // 2
        prior_sigma = ROUND_SIGMA[order] + ELONGATED_SIGMA[order] * excess
        covariance[term, term] = (prior_sigma * size) ** 2

    basis, sigma, seen = np.zeros((SPOKES, TERMS)), np.zeros(SPOKES), np.zeros(SPOKES)
    for spoke in range(SPOKES):
        basis[spoke, RADIUS] = 1
        for order in range(1, HARMONICS + 1):
            basis[spoke, 2 * order - 1] = math.cos(order * spokes.angle[spoke])
            basis[spoke, 2 * order] = math.sin(order * spokes.angle[spoke])
        on_skin = clip(2 * spokes.seen[spoke] - 0.8, 0.0, 1.0)
        seen[spoke] = 0.0 if spokes.ring_range[-1, spoke] < occluder_range else on_skin
        sigma[spoke] = SEEN_SIGMA + BLUR_SIGMA * spokes.blur[spoke]
        sigma[spoke] += GUESSED_SIGMA * (1 - seen[spoke]) + OCCLUDED_SIGMA * (on_skin - seen[spoke])
        variance = (sigma[spoke] * size) ** 2
        _kalman_update(coefficients, covariance, basis[spoke], spokes.radius[spoke], variance)

    radius, squares = np.zeros(SPOKES), 0.0
    for spoke in range(SPOKES):
        fitted = dot(basis[spoke], coefficients)
        residual = spokes.radius[spoke] - fitted
        radius[spoke] = fitted + seen[spoke] * residual
        squares += seen[spoke] * residual**2
    rms = math.sqrt(squares / (seen.sum() + 1)) / size
    return Outline(coefficients, covariance, basis, radius, sigma, rms, seen.sum() / SPOKES)


@helper
def _kalman_update(
    state: Array, covariance: Array, jacobian: Array, measured: float, variance: float
) -> None:
    """In place, for one scalar measurement."""
    cross_covariance = np.zeros(TERMS)
    for term in range(TERMS):
        cross_covariance[term] = dot(covariance[term], jacobian)
    innovation = measured - dot(jacobian, state)
    innovation_variance = dot(jacobian, cross_covariance) + variance
    for term in range(TERMS):
        gain = cross_covariance[term] / innovation_variance
        state[term] += gain * innovation
        for other in range(TERMS):
            covariance[term, other] -= gain * cross_covariance[other]


@helper
def extent(outline: Outline, angle: float) -> tuple[float, int]:
    """How far the outline reaches in a direction (radians), and the spoke at which it does."""
    x, y, reach, best = math.cos(angle), math.sin(angle), np.zeros(SPOKES), 0
    for spoke in range(SPOKES):
        cosine = x * outline.basis[spoke, CENTRE_X] + y * outline.basis[spoke, CENTRE_Y]
        reach[spoke] = outline.radius[spoke] * cosine
        if reach[spoke] > reach[best]:
            best = spoke
    # The true extreme lies between spokes, at the top of a parabola through three.
    before, peak, after = reach[best - 1], reach[best], reach[(best + 1) % SPOKES]
    return peak + (after - before) ** 2 / (8 * (2 * peak - before - after) + 1e-12), best

"""From a traced outline and the depth of its skin to a centre, a size and an axis."""

import math
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import Floats1D, Floats2D, Ints1D, compiled, helper
from fruit_perception.core.frame import Frame
from fruit_perception.settings.crops import Crop, Crops
from fruit_perception.stages.locate.axis import axis_in_image, lean_from_slope, measure_length
from fruit_perception.stages.locate.outline import fit_outline
from fruit_perception.stages.locate.size import apply_prior, measure_width, size_prior
from fruit_perception.stages.locate.skin import MIN_WEIGHT, measure_range, read_skin
from fruit_perception.stages.locate.spokes import Spokes, spokes_of
from fruit_perception.stages.locate.uncertainty import WEIGHTS, Indicators, centre_covariance
from fruit_perception.stages.outputs import Locations

# Depth finds a tapered fruit's thick end, which is about twice as far down the axis from its middle
# as its outline's centre is. That changes the range when the axis leans towards the camera.
BULK_OFFSET = 2.0
# A fruit whose first size is this many times outside its crop's limits is not fitted.
SIZE_GATE = 1.5


class _Priors(NamedTuple):
    """What is known of each fruit besides its outline and depth."""

    min_diameter: Floats1D
    max_diameter: Floats1D
    typical_diameter: Floats1D
    diameter_spread: Floats1D
    elongation: Floats1D
    is_cut: Ints1D
    species_index: Ints1D
    stem: Floats2D  # (N, 2) its direction in the image, or NaN
    up: Floats2D  # (N, 3) in the facing camera


def fit_fruit(
    frame: Frame,
    spokes: Spokes,
    rotation_facing_to_camera: Array,
    species: Array,
    stems: Array,
    crops: Crops,
    depth_error: float,
    weights: Array = WEIGHTS,
) -> tuple[Locations, Array]:
    """Fit the N fruit that `trace_spokes` gave. `stems` (N, 2) are directions in the image.

    Returns the locations of those that pass the size gate, and the diameters (N,) in metres as
    measured before the prior. A diameter is NaN if no reading lies on the fruit's skin.
    """
    assert frame.camera is not None
    is_cut = crops.column(species, "detach") == "cut_stem"
    priors = _Priors(
        **{name: crops.column(species, name) for name in _Priors._fields if hasattr(Crop, name)},
        is_cut=is_cut.astype(np.int64),
        species_index=np.unique(species, return_inverse=True)[1],
        stem=np.array(stems, np.float64, order="C"),
        up=frame.up @ rotation_facing_to_camera,
    )
    fits, measured = _fit(spokes, priors, frame.camera.fx, depth_error, weights)
    if not fits:
        return no_locations(), measured
    columns = map(np.array, zip(*fits, strict=True))
    rows, position, covariance, diameter, variance, length, axis = columns
    rotation = rotation_facing_to_camera[rows]
    position, axis = (rotation @ np.array([position, axis])[..., None])[..., 0]
    covariance = rotation @ covariance @ rotation.swapaxes(1, 2)
    to_cut = np.where(is_cut[rows], length / 2 + crops.column(species[rows], "cut_offset"), np.nan)
    cut_point = position + axis * to_cut[:, None]
    fitted = Locations(rows, position, covariance, diameter, variance, length, axis, cut_point)
    return fitted, measured


def no_locations() -> Locations:
    """Locations without a row."""
    scalars, vectors = np.empty(0), np.empty((0, 3))
    return Locations(
        np.empty(0, int), vectors, np.empty((0, 3, 3)), scalars, scalars, scalars, vectors, vectors
    )


@compiled
def _fit(
    all_spokes: Spokes, priors: _Priors, focal_length: float, depth_error: float, weights: Floats2D
) -> tuple[list[Any], Array]:
    """Each fitted fruit's fields of `Locations` in its facing camera, and all diameters."""
    count = len(priors.species_index)
    measured, measured_variance = np.zeros(count), np.zeros(count)
    # The size prior depends on the neighbours, so every width is measured first.
    outlines, fitted_species = [], np.full(count, -1)
    for row in range(count):
        spokes, elongation, up = spokes_of(all_spokes, row), priors.elongation[row], priors.up[row]
        skin = read_skin(spokes)
        measured[row] = 2 * skin.radius if skin.weights.sum() > MIN_WEIGHT else math.nan
        least, most = priors.min_diameter[row] / SIZE_GATE, priors.max_diameter[row] * SIZE_GATE
        if least < measured[row] < most:
            outline = fit_outline(spokes, skin.range - skin.radius, elongation, up)
            angle = axis_in_image(outline, priors.stem[row], up, elongation)
            first_width = measure_width(outline, angle, focal_length)
            metres = _metres_per_unit(skin.range, first_width.value)
            measured[row] = first_width.value * metres
            measured_variance[row] = first_width.variance * metres**2
            fitted_species[row] = priors.species_index[row]
            outlines.append((row, skin, outline, angle, first_width, metres))

    fits = []
    for row, skin, outline, angle, first_width, metres in outlines:
        elongation, lean = priors.elongation[row], priors.up[row, 2]
        is_neighbour = fitted_species == priors.species_index[row]
        is_neighbour[row] = False
        typical, sigma = priors.typical_diameter[row], priors.diameter_spread[row]
        usual, variance = size_prior(typical, sigma, measured, measured_variance, is_neighbour)
        width, variance = apply_prior(outline, first_width, usual / metres, variance / metres**2)
        length = measure_length(outline, angle, lean, width, elongation)
        thickness = width * math.sqrt(1 + lean**2 * (length.ratio**2 - 1))
        ranged = measure_range(skin, spokes_of(all_spokes, row), outline, angle, thickness / 2)
        metres = _metres_per_unit(ranged.value, width)
        diameter, hidden = width * metres, 1 - outline.seen

        indicators = Indicators(
            constant=1.0,
            elongation=max(elongation - 1, 0.0),
            unusual_length=length.innovation,
            hidden_ends=length.gain,
            hidden_outline=hidden**3,
            hidden_and_unusual_size=hidden * (usual / diameter - 1),
            outline_residual=outline.rms_residual,
            few_readings=1 / math.sqrt(ranged.support),
            depth_residual=ranged.rms_residual / (diameter / 2),
        )
        covariance = centre_covariance(
            outline, ranged, angle, diameter / 2, depth_error, indicators, weights
        )
        if priors.is_cut[row]:
            lean = lean_from_slope(lean, ranged.slope, 2 * length.taper / width)
        z = ranged.value * (1 + BULK_OFFSET * length.taper * lean)
        position = length.middle_x * ranged.value, length.middle_y * ranged.value, z
        in_image = math.sqrt(max(1 - lean**2, 0.0))
        axis = in_image * math.cos(angle), in_image * math.sin(angle), lean
        variance *= metres**2
        fits.append((row, position, covariance, diameter, variance, diameter * length.ratio, axis))
    return fits, measured


@helper
def _metres_per_unit(distance: float, width: float) -> float:
    """What turns a width in the facing camera into a diameter. Sight lines touch the near side."""
    return distance / math.sqrt(1 + width**2 / 4)

"""From a traced outline and the depth of its skin to a centre, a size and an axis."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate.axis import axis_in_view, lean_from_flank, measure_length
from fruit_perception.stages.locate.outline import fit_outlines
from fruit_perception.stages.locate.size import apply_prior, expected_sizes, measure_widths
from fruit_perception.stages.locate.skin import Skin, measure_ranges
from fruit_perception.stages.locate.spokes import Spokes
from fruit_perception.stages.locate.uncertainty import centre_covariance
from fruit_perception.stages.outputs import Locations

# Depth finds a tapered fruit's thick end, which is about twice as far down the axis from its middle
# as its outline's centre is. That changes the range when the axis leans towards the camera.
BULK_OFFSET = 2.0


def fit_fruit(
    frame: Frame,
    spokes: Spokes,
    skin: Skin,
    species: Array,
    stems: Array,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, Array]:
    """A location for every row, and each diameter as measured before the prior."""
    assert frame.camera is not None
    elongation = crops.column(species, "elongation")
    up, rise = spokes.across @ frame.up, spokes.forward @ frame.up
    outlines = fit_outlines(spokes, skin.covered, elongation, up)
    axis = axis_in_view(outlines, stems, up, elongation)

    widths = measure_widths(outlines, axis, frame.camera.fx)
    metres = _to_metres(skin.rough_range, widths.width)
    measured = widths.width * metres
    usual, variance = expected_sizes(measured, widths.variance * metres**2, species, crops)
    outlines, width, variance = apply_prior(outlines, widths, usual / metres, variance / metres**2)

    lengths = measure_length(outlines, axis, width, rise, elongation)
    thickness = width * np.sqrt(1 + rise**2 * (lengths.ratio**2 - 1))
    ranges = measure_ranges(skin, spokes, outlines, axis, thickness / 2)
    metres = _to_metres(ranges.to_centre, width)
    diameter = width * metres
    length = diameter * lengths.ratio
    covariance = centre_covariance(
        outlines, lengths, ranges, axis, diameter, usual, elongation, settings.depth_error
    )

    is_cut = crops.column(species, "detach") == "cut_stem"
    if is_cut.any():
        rise = np.where(
            is_cut, lean_from_flank(rise, ranges.climb, 2 * lengths.taper / width), rise
        )

    # The facing cameras' axes as columns.
    to_camera = np.array([spokes.across.real, spokes.across.imag, spokes.forward]).transpose(
        1, 2, 0
    )
    deeper = 1 + BULK_OFFSET * lengths.taper * rise
    position = _turned(to_camera, lengths.middle, deeper) * ranges.to_centre[:, None]
    axis = _turned(to_camera, axis * np.sqrt(np.maximum(1 - rise**2, 0)), rise)
    to_cut = length / 2 + crops.column(species, "cut_offset")
    to_cut[~is_cut] = np.nan
    locations = Locations(
        source=np.arange(len(species)),
        position=position,
        covariance=to_camera @ covariance @ to_camera.transpose(0, 2, 1),
        diameter=diameter,
        diameter_variance=variance * metres**2,
        length=length,
        axis=axis,
        cut_point=position + axis * to_cut[:, None],
    )
    return locations, measured


def _to_metres(distance: Array, width: Array) -> Array:
    """What turns a width in the facing camera into a diameter. Sight lines graze the near side."""
    scale: Array = distance / np.sqrt(1 + width**2 / 4)
    return scale


def _turned(to_camera: Array, aside: Array, along: Array) -> Array:
    vectors: Array = to_camera @ np.array([aside.real, aside.imag, along]).T[..., None]
    return vectors[..., 0]

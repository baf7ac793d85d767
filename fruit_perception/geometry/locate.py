"""Place each fruit: its outline gives a direction and an angular size, its skin a range."""

import numpy as np

from fruit_perception.arrays import Array
from fruit_perception.crops import Crops
from fruit_perception.frame import Frame
from fruit_perception.geometry.axis import axis_in_view, measure_length
from fruit_perception.geometry.depth_scale import depth_scale_warning
from fruit_perception.geometry.outline import fit_outlines
from fruit_perception.geometry.settings import LocateSettings
from fruit_perception.geometry.size import apply_prior, expected_sizes, measure_widths
from fruit_perception.geometry.skin import Skin, measure_ranges, read_skin
from fruit_perception.geometry.spokes import Spokes, trace_spokes
from fruit_perception.geometry.uncertainty import centre_covariance
from fruit_perception.stages import Detections, Inspections, Locations

# The least summed weight of depth readings on skin: a few readings near its border.
MIN_SKIN_WEIGHT = 0.02
# Two fruit cannot be closer than this many mean diameters, so they are one fruit detected twice.
MIN_SEPARATION = 0.45
# Depth finds a tapered fruit's thick end, which is about twice as far down the axis from its middle
# as its outline's centre is. That changes the range when the axis leans towards the camera.
BULK_OFFSET = 2.0


def locate(
    frame: Frame,
    detections: Detections,
    inspections: Inspections,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, list[str]]:
    """The fruit that can be placed, and warnings about the frame's depth."""
    if frame.depth is None or frame.camera is None or not len(detections):
        return _no_locations(), []
    smallest = crops.column(detections.species, "min_diameter")
    largest = crops.column(detections.species, "max_diameter")
    spokes = trace_spokes(inspections, frame.camera)
    skin = read_skin(frame, spokes)
    # Generous, so that only what is far from possible is kept out of the fit.
    usable = (skin.rough_radius > smallest / 3) & (skin.rough_radius < largest * 0.75)
    source = np.flatnonzero(usable & (skin.weight.sum((1, 2)) > MIN_SKIN_WEIGHT))
    locations = _no_locations()
    if len(source):
        if len(source) < len(detections):
            spokes, skin = spokes[source], skin[source]
        species, stems = detections.species[source], inspections.stem_direction[source]
        locations, measured = _fit(frame, spokes, skin, source, species, stems, crops, settings)
        keep = (measured >= smallest[source]) & (measured <= largest[source])
        spread = locations.covariance.diagonal(axis1=1, axis2=2).sum(1)
        keep &= spread <= settings.max_uncertainty**2
        keep &= ~_repeated(locations, np.where(keep, spread, np.inf))
        if not keep.all():
            locations = locations[keep]
    if 2 * len(locations) < len(detections):
        typical = crops.column(detections.species, "typical_diameter")
        if warning := depth_scale_warning(frame, detections.boxes, smallest, typical, largest):
            return _no_locations(), [warning]
    return locations, []


def _fit(
    frame: Frame,
    spokes: Spokes,
    skin: Skin,
    source: Array,
    species: Array,
    stems: Array,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, Array]:
    """The locations, and each diameter as measured before the prior."""
    assert frame.camera is not None
    elongation = crops.column(species, "elongation")
    up, rise = spokes.across @ frame.up, spokes.forward @ frame.up
    outlines = fit_outlines(spokes, skin.covered, elongation, up)
    stem = stems[:, 0] + 1j * stems[:, 1]
    axis = axis_in_view(outlines, np.where(stem == stem, stem, 0), up, elongation)

    widths = measure_widths(outlines, axis, frame.camera.fx)
    metres = skin.rough_range / np.sqrt(1 + widths.width**2 / 4)
    measured = widths.width * metres
    mean, variance = expected_sizes(
        measured,
        widths.variance * metres**2,
        species,
        crops.column(species, "typical_diameter"),
        crops.column(species, "diameter_spread"),
    )
    outlines, width, width_variance = apply_prior(
        outlines, widths, mean / metres, variance / metres**2
    )

    edge = outlines.edge
    ratio, middle = measure_length(edge, axis, width, rise, elongation)
    thickness = width * np.sqrt(1 + rise**2 * (ratio**2 - 1))
    centre = outlines.centre
    ranges = measure_ranges(skin, spokes, centre, edge, thickness / 2)
    metres = ranges.to_centre / np.sqrt(1 + width**2 / 4)
    diameter, diameter_variance = width * metres, width_variance * metres**2
    covariance = centre_covariance(
        outlines,
        ranges,
        diameter / 2,
        diameter_variance / 4,
        elongation,
        settings.depth_error,
        frame.camera.fx,
    )

    to_camera = np.stack([spokes.across.real, spokes.across.imag, spokes.forward], 2)
    deeper = 1 + BULK_OFFSET * ((middle - centre) * axis.conj()).real * rise
    position = spokes.forward * deeper[:, None] + _in_camera(middle, spokes)
    position *= ranges.to_centre[:, None]
    level = np.sqrt(np.maximum(1 - rise**2, 0))
    axis = _in_camera(axis * level, spokes) + spokes.forward * rise[:, None]
    length = diameter * ratio
    offset = crops.column(species, "cut_offset")
    offset[crops.column(species, "detach") != "cut_stem"] = np.nan
    locations = Locations(
        source=source,
        position=position,
        covariance=to_camera @ covariance @ to_camera.transpose(0, 2, 1),
        diameter=diameter,
        diameter_variance=diameter_variance,
        length=length,
        axis=axis,
        cut_point=position + axis * (length / 2 + offset)[:, None],
    )
    return locations, measured


def _in_camera(points: Array, spokes: Spokes) -> Array:
    """Sideways steps in the facing cameras as vectors in the real one."""
    vectors: Array = (points.conj()[:, None] * spokes.across).real
    return vectors


def _repeated(locations: Locations, spread: Array) -> Array:
    """Which fruit share their place with one that is better known."""
    products = locations.position @ locations.position.T
    squares = products.diagonal()
    least = MIN_SEPARATION / 2 * (locations.diameter[:, None] + locations.diameter)
    overlap = squares[:, None] + squares - 2 * products < least * least
    rank = spread.argsort(kind="stable").argsort()
    repeated: Array = (overlap & (rank[:, None] > rank)).any(1)
    return repeated


def _no_locations() -> Locations:
    scalars, vectors = np.empty(0), np.empty((0, 3))
    return Locations(
        np.empty(0, int), vectors, np.empty((0, 3, 3)), scalars, scalars, scalars, vectors, vectors
    )

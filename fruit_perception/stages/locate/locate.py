"""Place each fruit: its outline gives a direction and an angular size, its skin a range."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate.fit import fit_fruit
from fruit_perception.stages.locate.skin import read_skin
from fruit_perception.stages.locate.spokes import trace_spokes
from fruit_perception.stages.outputs import Detections, Inspections, Locations

# The least summed weight of depth readings on skin: a few readings near its border.
MIN_SKIN_WEIGHT = 0.02
# Two fruit cannot be closer than this many mean diameters, so they are one fruit detected twice.
MIN_SEPARATION = 0.45
_IMPOSSIBLE_SIZE = "Its depth gives it a size that its crop never has."


def locate(
    frame: Frame,
    detections: Detections,
    inspections: Inspections,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, list[str]]:
    """The fruit that can be placed, and for each detection why it cannot, or ""."""
    if frame.depth is None or frame.camera is None or not len(detections):
        return _no_locations(), ["The frame has no depth."] * len(detections)
    smallest = crops.column(detections.species, "min_diameter")
    largest = crops.column(detections.species, "max_diameter")
    spokes = trace_spokes(inspections, frame.camera)
    skin = read_skin(frame, spokes)
    # Generous, so that only what is far from possible is kept out of the fit.
    usable = (skin.rough_radius > smallest / 3) & (skin.rough_radius < largest * 0.75)
    source = np.flatnonzero(usable & (skin.weight.sum((1, 2)) > MIN_SKIN_WEIGHT))
    reasons = np.full(len(detections), "", object)
    reasons[~usable] = _IMPOSSIBLE_SIZE
    reasons[skin.weight.sum((1, 2)) <= MIN_SKIN_WEIGHT] = "Its skin has no depth."
    locations = _no_locations()
    if len(source):
        if len(source) < len(detections):
            spokes, skin = spokes[source], skin[source]
        species, stems = detections.species[source], inspections.stem_direction[source]
        locations, measured = fit_fruit(frame, spokes, skin, species, stems, crops, settings)
        locations.source = source
        possible = (measured >= smallest[source]) & (measured <= largest[source])
        spread = locations.covariance.diagonal(axis1=1, axis2=2).sum(1)
        certain = spread <= settings.max_uncertainty**2
        repeated = _repeated(locations, np.where(possible & certain, spread, np.inf))
        reasons[source[repeated]] = "It is a second detection of a located fruit."
        reasons[source[~certain]] = "Its position is more uncertain than locate.max_uncertainty."
        reasons[source[~possible]] = _IMPOSSIBLE_SIZE
        locations = locations[possible & certain & ~repeated]
    return locations, reasons.tolist()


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

"""Place each fruit: its outline gives a direction and an angular size, its skin a range."""

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.matching import same_fruit
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate import reasons
from fruit_perception.stages.locate.fit import fit_fruit, no_locations
from fruit_perception.stages.locate.skin import MIN_WEIGHT
from fruit_perception.stages.locate.spokes import trace_spokes
from fruit_perception.stages.outputs import Detections, Inspections, Locations


def locate(
    frame: Frame,
    detections: Detections,
    inspections: Inspections,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, list[str]]:
    """Estimate each fruit's centre, size and axis from one frame, in metres in the camera's frame.

    `detections` and `inspections` have a row for each fruit. Returns the fruit that can be placed,
    and for each detection why it cannot, or "". The first call may wait for `compile_all`.
    """
    if frame.depth is None or not len(detections):
        return no_locations(), [reasons.NO_DEPTH_IMAGE] * len(detections)
    species, stems = detections.species, inspections.stem_direction
    spokes, rotation_facing_to_camera = trace_spokes(frame, inspections)
    locations, measured = fit_fruit(
        frame, spokes, rotation_facing_to_camera, species, stems, crops, settings.depth_error
    )
    sigma = np.sqrt(locations.covariance.trace(axis1=1, axis2=2))

    # Each test overwrites the reason of the tests before it, which are less basic.
    why = np.full(len(detections), "", object)
    for row, value in zip(locations.source.tolist(), sigma.tolist(), strict=True):
        if not value <= settings.max_uncertainty:
            why[row] = reasons.too_uncertain(value, settings.max_uncertainty)
    for row, (name, size) in enumerate(zip(species.tolist(), measured.tolist(), strict=True)):
        crop = crops[name]
        if size < crop.min_diameter or size > crop.max_diameter:
            why[row] = reasons.impossible_size(name, size, crop.min_diameter, crop.max_diameter)
    if (unread := np.isnan(measured)).any():
        why[unread] = reasons.without_depth(frame, detections.boxes[unread])
        why[unread & (spokes.weight.sum((1, 2)) <= MIN_WEIGHT)] = reasons.HIDDEN
    passed = why[locations.source] == ""
    locations = locations[passed]
    repeated = _repeated(locations, sigma[passed])
    why[locations.source[repeated]] = reasons.SECOND_DETECTION
    return locations[~repeated], why.tolist()


def _repeated(locations: Locations, sigma: Array) -> Array:
    """Which fruit share their place with one whose standard deviation is smaller."""
    position, diameter = locations.position, locations.diameter
    same = same_fruit(position[:, None], position, (diameter[:, None] + diameter) / 2)
    rank = sigma.argsort(kind="stable").argsort()
    return (same & (rank[:, None] > rank)).any(1)

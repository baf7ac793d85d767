"""Place each fruit: its outline gives a direction and an angular size, its skin a range."""

import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.matching import same_fruit
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate.fit import fit_fruit, no_locations
from fruit_perception.stages.locate.spokes import trace_spokes
from fruit_perception.stages.outputs import Detections, Inspections, Locations

_IMPOSSIBLE_SIZE = "Its depth gives it a size that its crop never has."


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
        return no_locations(), ["The frame has no depth."] * len(detections)
    species, stems = detections.species, inspections.stem_direction
    spokes, rotation_facing_to_camera = trace_spokes(frame, inspections)
    locations, measured = fit_fruit(
        frame, spokes, rotation_facing_to_camera, species, stems, crops, settings.depth_error
    )
    smallest, largest = crops.column(species, "min_diameter"), crops.column(species, "max_diameter")
    possible = (measured >= smallest) & (measured <= largest)
    reasons = np.full(len(detections), "", object)
    reasons[~possible] = _IMPOSSIBLE_SIZE
    reasons[np.isnan(measured)] = "Its skin has no depth."
    locations = locations[possible[locations.source]]

    sigma = np.sqrt(locations.covariance.trace(axis1=1, axis2=2))
    certain = sigma <= settings.max_uncertainty
    reasons[locations.source[~certain]] = (
        "Its position is more uncertain than locate.max_uncertainty."
    )

    # Of two detections of one fruit, the more certain is kept.
    position, diameter = locations.position, locations.diameter
    same = same_fruit(position[:, None], position, (diameter[:, None] + diameter) / 2)
    rank = sigma.argsort(kind="stable").argsort()
    repeated = certain & (same & (rank[:, None] > rank)).any(1)
    reasons[locations.source[repeated]] = "It is a second detection of a located fruit."
    return locations[certain & ~repeated], reasons.tolist()

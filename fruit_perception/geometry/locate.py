"""Place each fruit: its outline gives a direction and an angular size, its skin a range."""

import numpy as np

from fruit_perception.crops import Crops
from fruit_perception.frame import Frame
from fruit_perception.geometry.settings import LocateSettings
from fruit_perception.stages import Detections, Inspections, Locations


def locate(
    frame: Frame,
    detections: Detections,
    inspections: Inspections,
    crops: Crops,
    settings: LocateSettings,
) -> tuple[Locations, list[str]]:
    """The fruit that can be placed, and warnings about the frame's depth."""
    skin = (inspections.visible > 0.5) & np.isfinite(inspections.depth)
    usable = (skin.sum((1, 2)) >= 4) & (inspections.whole > 0.5).any((1, 2))
    source = np.flatnonzero(usable)
    if frame.camera is None or not len(source):
        return _no_locations(), []
    seen, species = inspections[source], detections.species[source]
    size = seen.whole.shape[1]
    inside, steps = seen.whole > 0.5, (np.arange(size) + 0.5) / size
    area, side = inside.sum((1, 2)), seen.windows[:, 2] - seen.windows[:, 0]
    middle = np.stack([inside.sum(1) @ steps, inside.sum(2) @ steps], 1) / area[:, None]
    rays = frame.camera.rays(seen.windows[:, :2] + middle * side[:, None] - 0.5)
    stretch = np.linalg.norm(rays, axis=1)
    elongation = crops.column(species, "elongation")
    slope = np.sqrt(area / np.pi / elongation / stretch) * side / size / frame.camera.fx
    surface = np.nanmedian(np.where(skin[source], seen.depth, np.nan), (1, 2))
    depth = surface / np.maximum(1 - 0.7 * slope / stretch, 0.2)
    position, diameter = rays * depth[:, None], 2 * slope * depth
    spread = diameter * (0.05 + 0.15 * (1 - seen.visible_fraction))
    cut = crops.column(species, "detach") == "cut_stem"
    reach = diameter * elongation / 2 + crops.column(species, "cut_offset")
    locations = Locations(
        source=source,
        position=position,
        covariance=spread[:, None, None] ** 2 * np.eye(3),
        diameter=diameter,
        diameter_variance=spread**2,
        length=diameter * elongation,
        axis=np.tile(frame.up, (len(source), 1)),
        cut_point=position + np.where(cut, reach, np.nan)[:, None] * frame.up,
    )
    possible = (diameter >= crops.column(species, "min_diameter")) & (
        diameter <= crops.column(species, "max_diameter")
    )
    return locations[possible], []


def _no_locations() -> Locations:
    scalars, vectors = np.empty(0), np.empty((0, 3))
    return Locations(
        np.empty(0, int), vectors, np.empty((0, 3, 3)), scalars, scalars, scalars, vectors, vectors
    )

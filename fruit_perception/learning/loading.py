"""Give the stages their trained networks. Torch is imported only to convert a model."""

from typing import NamedTuple

import numpy as np

from fruit_perception.core.target import PART_KINDS
from fruit_perception.inference.detector_model import NETWORK_FILE
from fruit_perception.learning.conversion import converted_by_torch
from fruit_perception.learning.model_files import open_model
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import class_meanings
from fruit_perception.stages.detect.detector import Detector
from fruit_perception.stages.detect.round_crops import for_species
from fruit_perception.stages.inspect.inspector import Inspector
from fruit_perception.stages.surfaces.finder import SurfaceFinder


def open_detector(settings: Settings | None = None) -> Detector:
    """The detect stage on `settings.model`. Raises InputError if that cannot be opened."""
    settings = settings or Settings()
    model = open_model(settings.model)
    if settings.device not in ("cpu", "openvino") and model.network_name != NETWORK_FILE:
        # A folder of release 0.1.0 has its network in a form that only OpenVINO reads.
        model = converted_by_torch(model)
    return Detector(settings, model)


class ReportedClass(NamedTuple):
    """`name` is what labels call it."""

    name: str
    species: str


def reported_classes(detector: Detector, settings: Settings) -> dict[int, ReportedClass]:
    """By the model's class number, the fruit and parts that `find` gives under `settings`."""
    own = class_meanings(detector.model, settings.class_map)
    reported = for_species(own, settings.species, detector.crops).species.tolist()
    # A class that stands in for another crop takes that crop's name.
    names = np.where(own.species == reported, detector.model.class_names, reported).tolist()
    return {
        row: ReportedClass(names[row], species)
        for row, species in enumerate(reported)
        if species in (*(settings.species or detector.species), *PART_KINDS)
    }


def open_inspector(settings: Settings, crops: Crops) -> Inspector:
    """The inspect stage on `settings.device`, judging ripeness by the profiles in `crops`."""
    return Inspector(settings, crops)


def open_surface_finder(settings: Settings) -> SurfaceFinder:
    """The surfaces stage. It uses the shipped network, whatever `settings.model` is."""
    return SurfaceFinder(settings, open_model(""))

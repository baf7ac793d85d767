"""Give the stages their trained networks. Torch is imported only for a GPU or a .pt file."""

from typing import Any, NamedTuple

import numpy as np

from fruit_perception.core.target import PART_KINDS
from fruit_perception.learning.model_files import open_model
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.detect.class_map import class_meanings
from fruit_perception.stages.detect.detector import Detector
from fruit_perception.stages.detect.round_crops import for_species
from fruit_perception.stages.inspect.inspector import Inspector
from fruit_perception.stages.inspect.weights import WEIGHTS_FILE
from fruit_perception.stages.surfaces.finder import SurfaceFinder


def open_detector(settings: Settings | None = None) -> Detector:
    """The detect stage on `settings.model`. Raises InputError if that cannot be opened."""
    settings = settings or Settings()
    return Detector(settings, open_model(settings.model))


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

    def build_module() -> Any:
        from fruit_perception.learning.networks.inspector import load_inspector

        return load_inspector(WEIGHTS_FILE)

    return Inspector(settings, crops, build_module)


def open_surface_finder(settings: Settings) -> SurfaceFinder:
    """The surfaces stage. It uses the shipped network, whatever `settings.model` is."""
    return SurfaceFinder(settings, open_model(""))

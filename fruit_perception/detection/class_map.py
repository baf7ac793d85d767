"""What each of a model's classes means: a species or a part, and perhaps ripeness or occlusion."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.arrays import Array, Rows
from fruit_perception.detection.model_file import DetectorModel


@dataclass(eq=False)
class ClassMeanings(Rows):
    """One row of strings a class. "" says nothing; a class with no species is dropped."""

    species: Array
    ripeness: Array
    occlusion: Array


def class_meanings(model: DetectorModel, class_map_path: str) -> ClassMeanings:
    silent = np.full(len(model.class_names), "")
    return ClassMeanings(np.array(model.class_names), silent, silent)

"""Measure a model on labelled photos, through the detector that the pipeline runs."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PART_KINDS
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.evaluation.metrics import (
    RECALL_STEPS,
    SCORE_STEPS,
    ClassCurves,
    Predictions,
    class_curves,
    coco_results,
    confusion_matrix,
    mean_figures,
)
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.learning.loading import open_detector
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.class_map import ClassMap, class_map_of
from fruit_perception.stages.detect.class_words import guess_class_map

TABLE_FILES = ("metrics.json", "labels.coco.json", "predictions.coco.json")
_LEAST_SCORE = 0.001


@dataclass(eq=False)
class Evaluation:
    """A model's detections on labelled photos. Precision, recall and F1 are at `min_score`."""

    dataset: Dataset
    """Its classes are those that both the labels and the model can tell apart."""
    predictions: list[Predictions]
    min_score: float

    @cached_property
    def curves(self) -> dict[str, ClassCurves]:
        return class_curves(self.dataset, self.predictions)

    def means(self) -> dict[str, float]:
        """Each figure's mean over the classes, from 0 to 1."""
        return mean_figures(self.curves, self.min_score)

    def confusion(self) -> Array:
        return confusion_matrix(self.dataset, self.predictions, self.min_score)

    def write_tables(self, folder: Path) -> None:
        """Write TABLE_FILES into a folder that exists."""
        contents = self._metrics(), self.dataset.as_coco(), coco_results(self.predictions)
        for name, content in zip(TABLE_FILES, contents, strict=True):
            (folder / name).write_text(json.dumps(content) + "\n")

    def _metrics(self) -> dict[str, Any]:
        classes, curves = {}, {}
        for name, curve in self.curves.items():
            classes[name] = {"objects": curve.objects, **curve.figures(self.min_score)}
            precision, recall, f1 = (each.tolist() for each in curve.by_score(SCORE_STEPS))
            curves[name] = {
                "by_score": {"precision": precision, "recall": recall, "f1": f1},
                "precision_by_recall": curve.precision_by_recall[0].tolist(),
            }
        return {
            "format": 1,
            "photos": len(self.dataset.photos),
            "min_score": self.min_score,
            "mean": self.means(),
            "classes": classes,
            "confusion": {
                "classes": [*self.dataset.class_names, "background"],
                "labelled_by_detected": self.confusion().tolist(),
            },
            "score_steps": SCORE_STEPS.round(2).tolist(),
            "recall_steps": RECALL_STEPS.round(2).tolist(),
            "curves": curves,
        }


def evaluate(
    settings: Settings,
    dataset: Dataset,
    label_map: ClassMap | None = None,
    progress: Callable[[list[LabelledPhoto]], Iterable[LabelledPhoto]] = iter,
) -> Evaluation:
    """Run the detector of `settings` on every photo.

    `label_map` tells the species of labels that are not classes of the model. Raises InputError
    if the model reports none of the labelled classes.
    """
    detector = open_detector(settings.changed({"min_score": _LEAST_SCORE}))
    reported = {
        name: meaning["species"]
        for name, meaning in class_map_of(detector.model, settings.class_map).items()
        if meaning["species"] in (*(settings.species or detector.species), *PART_KINDS)
    }
    if label_map is None:
        only_species = settings.species[0] if len(settings.species) == 1 else ""
        label_map = guess_class_map(dataset.class_names, only_species)
    dataset, judged_as = _in_common_terms(dataset, label_map, reported)
    index_of = {name: index for index, name in enumerate(dataset.class_names)}
    lookup = np.array([index_of.get(judged_as.get(n, ""), -1) for n in detector.model.class_names])
    predictions = []
    for photo in progress(dataset.photos):
        boxes, scores, classes = detector.find(Frame(read_photo(photo.path)))
        predictions.append(Predictions(boxes, scores, lookup[classes]))
    return Evaluation(dataset, predictions, settings.min_score)


def _in_common_terms(
    dataset: Dataset, label_map: ClassMap, reported: dict[str, str]
) -> tuple[Dataset, dict[str, str]]:
    """The labels in classes that the model can be judged on, and those classes for the model's.

    A species is judged class by class if the model has all its labels' classes, else as one.
    """
    used = np.array(dataset.class_names)[dataset.class_counts().any(axis=0)].tolist()
    species_of = {n: reported.get(n) or label_map.get(n, {}).get("species", "") for n in used}
    known = {name: kind for name, kind in species_of.items() if kind in reported.values()}
    if not known:
        raise InputError(
            f"The model reports none of the labelled classes ({', '.join(used):.200}), only "
            f"{', '.join(reported):.200}. If they are all one species, name it with --species."
        )
    merged = {species for name, species in known.items() if name not in reported}
    judged_as = {
        name: species if species in merged else name
        for name, species in {**reported, **known}.items()
    }
    # The class without a name collects the labels that are left out.
    new_names = [judged_as[name] if name in known else "" for name in dataset.class_names]
    names = list(dict.fromkeys(judged_as.values()))
    dataset = dataset.renamed(new_names, order=names)
    photos = [photo.with_objects(photo.classes < len(names)) for photo in dataset.photos]
    notes = list(dataset.notes)
    if unknown := [name for name in used if name not in known]:
        notes.append(f"Labels left out, as the model does not report them: {', '.join(unknown)}.")
    return replace(dataset, class_names=names, photos=photos, notes=notes), judged_as

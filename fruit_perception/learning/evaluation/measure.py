"""Measure a model on labelled photos, through the detector that the pipeline runs."""

import json
from collections import ChainMap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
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
from fruit_perception.learning.loading import open_detector, reported_classes
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.class_map import ClassMap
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
        """By name, for each class that has objects."""
        return class_curves(self.dataset, self.predictions)

    def means(self) -> dict[str, float]:
        """Each figure's mean over the classes, from 0 to 1."""
        return mean_figures(self.curves, self.min_score)

    def confusion(self) -> Array:
        """As `confusion_matrix`, at `min_score`."""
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


def evaluate(settings: Settings, dataset: Dataset, label_map: ClassMap | None = None) -> Evaluation:
    """Run the detector of `settings` on every photo. See `evaluate_together`."""
    return evaluate_together([settings], dataset, label_map)[0]


def evaluate_together(
    models: Sequence[Settings],
    dataset: Dataset,
    label_map: ClassMap | None = None,
    progress: Callable[[list[LabelledPhoto]], Iterable[LabelledPhoto]] = iter,
) -> list[Evaluation]:
    """Judge one or two detectors on the same photos, labels and classes.

    `label_map` tells the species of labels that are not classes of a model. Raises InputError
    if a model reports none of the labelled classes.
    """
    detectors = [open_detector(each.changed({"min_score": _LEAST_SCORE})) for each in models]
    reported = list(map(reported_classes, detectors, models))
    if label_map is None:
        species = models[0].species
        label_map = guess_class_map(dataset.class_names, species[0] if len(species) == 1 else "")
    dataset, lookups = _in_common_terms(dataset, label_map, [dict(r.values()) for r in reported])
    evaluations = [Evaluation(dataset, [], each.min_score) for each in models]
    for photo in progress(dataset.photos):
        frame = Frame(read_photo(photo.path))
        for index, detector in enumerate(detectors):
            boxes, scores, rows = detector.find(frame)
            classes = np.array([lookups[index][reported[index][row].name] for row in rows], int)
            is_judged = ~np.isin(dataset.class_names, list(photo.unlabelled))[classes]
            evaluations[index].predictions.append(Predictions(boxes, scores, classes)[is_judged])
    return evaluations


def _in_common_terms(
    dataset: Dataset, label_map: ClassMap, reported: list[dict[str, str]]
) -> tuple[Dataset, list[dict[str, int]]]:
    """The labels in classes that the models can be judged on, and each model's classes in those.

    A species is judged class by class if each model that reports it has all its labels' classes,
    and so has each data set that labels it. Otherwise it is judged as one.
    """
    used = np.array(dataset.class_names)[dataset.class_counts().any(axis=0)].tolist()
    of_any = dict(ChainMap(*reported))
    species_of = {n: of_any.get(n) or label_map.get(n, {}).get("species", "") for n in used}
    notes, merged = list(dataset.notes), set()
    known = {name: kind for name, kind in species_of.items() if kind in of_any.values()}
    for title, own in zip(("The model", "The other model"), reported, strict=False):
        lacking = [name for name, kind in known.items() if kind not in own.values()]
        if len(lacking) == len(known):
            raise InputError(
                f"{title} reports none of the labelled classes ({', '.join(used):.200}), only "
                f"{', '.join(own):.200}. If they are all one species, name it with --species."
            )
        if lacking:
            notes.append(f"{title} does not report {', '.join(lacking)}, and scores 0 there.")
        merged |= {kind for name, kind in known.items() if name not in (*own, *lacking)}
    for unlabelled in {photo.unlabelled for photo in dataset.photos}:
        has = {kind for name, kind in known.items() if name not in unlabelled}
        merged |= {kind for name, kind in known.items() if name in unlabelled} & has
    if unknown := [name for name in used if name not in known]:
        notes.append(f"Labels left out, as the model does not report them: {', '.join(unknown)}.")

    *judged_as, labelled_as = (
        {name: kind if kind in merged else name for name, kind in each.items()}
        for each in (*reported, known)
    )
    names = list(dict.fromkeys(name for each in judged_as for name in each.values()))
    # The class without a name collects the labels that are left out.
    dataset = dataset.renamed([labelled_as.get(name, "") for name in dataset.class_names], names)
    photos = [photo.with_objects(photo.classes < len(names)) for photo in dataset.photos]
    lookups = [{own: names.index(name) for own, name in each.items()} for each in judged_as]
    return Dataset(names, photos, notes), lookups

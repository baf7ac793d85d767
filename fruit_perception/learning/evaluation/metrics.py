"""Detection metrics by COCO's rules, in NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.boxes import box_areas
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALL_STEPS = np.linspace(0, 1, 101)
SCORE_STEPS = np.linspace(0, 1, 101)
_COCO_LIMIT = 100  # Detections of one class in one photo.


@dataclass(eq=False)
class Predictions(Rows):
    """For one photo, in the terms of its labels."""

    boxes: Array
    scores: Array
    classes: Array


@dataclass(eq=False)
class ClassCurves:
    """One class's detections in all photos, best first, judged at each IoU threshold."""

    objects: int
    scores: Array  # (D,)
    hit: Array  # (thresholds, D)
    miss: Array  # (thresholds, D): a detection on a crowd is neither

    def precision_by_recall(self) -> Array:
        """The best precision at or beyond each of RECALL_STEPS: (thresholds, steps)."""
        hits, misses = self.hit.cumsum(axis=1), self.miss.cumsum(axis=1)
        precision = np.pad(hits / np.maximum(hits + misses, 1), ((0, 0), (0, 1)))
        envelope = np.maximum.accumulate(precision[:, ::-1], axis=1)[:, ::-1]
        steps = [np.searchsorted(row / self.objects, RECALL_STEPS) for row in hits]
        return np.take_along_axis(envelope, np.array(steps), axis=1)

    def by_score(self, min_scores: Array) -> tuple[Array, Array, Array]:
        """Precision, recall and F1 at IoU 0.5, for each least score."""
        kept = np.searchsorted(-self.scores, -min_scores, side="right")
        hits = np.append(0, self.hit[0].cumsum())[kept]
        found = hits + np.append(0, self.miss[0].cumsum())[kept]
        return hits / np.maximum(found, 1), hits / self.objects, 2 * hits / (found + self.objects)

    def figures(self, min_score: float) -> dict[str, float]:
        precision, recall, f1 = (float(each[0]) for each in self.by_score(np.array([min_score])))
        average = self.precision_by_recall().mean(axis=1)
        return {
            "precision": precision,
            "recall": recall,
            "f1": f1,
            "mAP50": float(average[0]),
            "mAP75": float(average[5]),
            "mAP50-95": float(average.mean()),
        }


def class_curves(dataset: Dataset, predictions: Sequence[Predictions]) -> dict[str, ClassCurves]:
    """For each class that has objects."""
    counts = dataset.class_counts()
    # COCO's limit would cap the recall of a tree with more fruit than that.
    limit = _COCO_LIMIT if counts.max() <= _COCO_LIMIT else None
    curves = {}
    for index in np.flatnonzero(counts.any(axis=0)):
        judged = []
        for photo, found in zip(dataset.photos, predictions, strict=True):
            own = _best_first(found[found.classes == index])[:limit]
            labelled = photo.classes == index
            matches, on_crowd = _match(own.boxes, photo.boxes[labelled], photo.crowd[labelled])
            judged.append((own.scores, matches >= 0, (matches < 0) & ~on_crowd))
        scores, hit, miss = (np.concatenate(each, axis=-1) for each in zip(*judged, strict=True))
        order = np.argsort(-scores, kind="stable")
        curves[dataset.class_names[index]] = ClassCurves(
            int(counts[:, index].sum()), scores[order], hit[:, order], miss[:, order]
        )
    return curves


def mean_figures(curves: dict[str, ClassCurves], min_score: float) -> dict[str, float]:
    rows = [curve.figures(min_score) for curve in curves.values()]
    return {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}


def confusion_matrix(
    dataset: Dataset, predictions: Sequence[Predictions], min_score: float
) -> Array:
    """Counts at IoU 0.5 by [labelled, detected] class. The last of each is the background."""
    background = len(dataset.class_names)
    matrix = np.zeros((background + 1, background + 1), int)
    for photo, found in zip(dataset.photos, predictions, strict=True):
        _count_confusions(matrix, photo, _best_first(found[found.scores >= min_score]))
    return matrix


def _count_confusions(matrix: Array, photo: LabelledPhoto, found: Predictions) -> None:
    matches, on_crowd = (each[0] for each in _match(found.boxes, photo.boxes, photo.crowd))
    labelled = np.append(photo.classes, -1)[matches]
    np.add.at(matrix, (labelled[~on_crowd], found.classes[~on_crowd]), 1)
    missed = ~photo.crowd & ~np.isin(np.arange(len(photo.crowd)), matches)
    np.add.at(matrix, (photo.classes[missed], -1), 1)


def _best_first(found: Predictions) -> Predictions:
    return found[np.argsort(-found.scores, kind="stable")]


def _match(found: Array, labelled: Array, crowd: Array) -> tuple[Array, Array]:
    """By threshold and detection: the label that it takes or -1, and whether a crowd has it."""
    overlaps = _overlaps(found.astype(float), labelled, crowd)
    thresholds = IOU_THRESHOLDS[:, None]
    matches = np.full((len(thresholds), len(found)), -1)
    free = np.tile(~crowd, (len(thresholds), 1))
    for row in np.flatnonzero((overlaps >= thresholds[0]).any(axis=1)):
        offers = np.where(free & (overlaps[row] >= thresholds), overlaps[row], 0)
        taking = np.flatnonzero(offers.any(axis=1))
        taken = len(labelled) - 1 - offers[taking, ::-1].argmax(axis=1)  # Ties go to the last.
        matches[taking, row] = taken
        free[taking, taken] = False
    return matches, (matches < 0) & (overlaps[:, crowd].max(axis=1, initial=0) >= thresholds)


def _overlaps(found: Array, labelled: Array, crowd: Array) -> Array:
    """IoU, or for a crowd the share of the detection that lies in it."""
    low = np.maximum(found[:, None, :2], labelled[:, :2])
    shared = (np.minimum(found[:, None, 2:], labelled[:, 2:]) - low).clip(0).prod(axis=2)
    own = box_areas(found)[:, None]
    return shared / np.where(crowd, own, own + box_areas(labelled) - shared).clip(1e-12)

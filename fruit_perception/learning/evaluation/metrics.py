"""Detection metrics. pycocotools matches the boxes and gives the average precision."""

from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.learning.labels.dataset import Dataset, coco_boxes

RECALL_STEPS = SCORE_STEPS = np.linspace(0, 1, 101)
_COCO_LIMIT = 100  # Detections of one class in one photo.


@dataclass(eq=False)
class Predictions(Rows):
    """For one photo, in the terms of its labels."""

    boxes: Array
    scores: Array
    classes: Array


@dataclass(eq=False)
class ClassCurves:
    """How one class's detections in all photos were judged."""

    objects: int
    scores: Array  # (D,) but for detections on a crowd, which are neither right nor wrong
    is_hit: Array  # (D,) at IoU 0.5
    precision_by_recall: Array  # (10, 101): for IoU 0.5 to 0.95, at each of RECALL_STEPS

    def by_score(self, min_scores: Array) -> tuple[Array, Array, Array]:
        """Precision, recall and F1 at IoU 0.5, for each least score."""
        kept = self.scores >= min_scores[:, None]
        found, hits = kept.sum(axis=1), kept[:, self.is_hit].sum(axis=1)
        return hits / np.maximum(found, 1), hits / self.objects, 2 * hits / (found + self.objects)

    def figures(self, min_score: float) -> dict[str, float]:
        """Precision, recall and F1 from `min_score`, and the average precisions. From 0 to 1."""
        at_score = np.ravel(self.by_score(np.array([min_score])))
        average = self.precision_by_recall.mean(axis=1)
        values = map(float, (*at_score, average[0], average[5], average.mean()))
        names = "precision", "recall", "f1", "mAP50", "mAP75", "mAP50-95"
        return dict(zip(names, values, strict=True))


def class_curves(dataset: Dataset, predictions: Sequence[Predictions]) -> dict[str, ClassCurves]:
    """For each class that has objects. `predictions` has an entry for each photo."""
    counts = dataset.class_counts()
    # COCO's limit would cap the recall of a tree with more fruit than that.
    limit = {"maxDets": [_COCO_LIMIT]} if counts.max() <= _COCO_LIMIT else {}
    judge = _judged(dataset, predictions, **limit)
    curves = {}
    for index in np.flatnonzero(counts.any(axis=0)):
        photos = [each for each in judge.evalImgs if each and each["category_id"] == index + 1]
        scores, matches, on_crowd = (
            np.concatenate([np.atleast_2d(each[key])[0] for each in photos])
            for key in ("dtScores", "dtMatches", "dtIgnore")
        )
        precision = judge.eval["precision"][:, :, index, 0, 0]
        curves[dataset.class_names[index]] = ClassCurves(
            int(counts[:, index].sum()), scores[~on_crowd], matches[~on_crowd] > 0, precision
        )
    return curves


def mean_figures(curves: dict[str, ClassCurves], min_score: float) -> dict[str, float]:
    """The mean of each figure over the classes."""
    rows = [curve.figures(min_score) for curve in curves.values()]
    return {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}


def confusion_matrix(
    dataset: Dataset, predictions: Sequence[Predictions], min_score: float
) -> Array:
    """Counts at IoU 0.5 by [labelled, detected] class. The last of each is the background."""
    sure = [found[found.scores >= min_score] for found in predictions]
    judge = _judged(dataset, sure, useCats=0, iouThrs=[0.5])
    # COCO's ids count from 1, and 0 stands for no match.
    labelled = np.concatenate([[-1], *(photo.classes for photo in dataset.photos)])
    detected = np.concatenate([[-1], *(found.classes for found in sure)])
    matrix = np.zeros((len(dataset.class_names) + 1,) * 2, int)
    for each in filter(None, judge.evalImgs):
        rows, columns = labelled[each["dtMatches"][0].astype(int)], detected[each["dtIds"]]
        np.add.at(matrix, (rows, columns), ~each["dtIgnore"][0])
        missed = (each["gtMatches"][0] == 0) & (each["gtIgnore"] == 0)
        np.add.at(matrix, (labelled[each["gtIds"]], -1), missed)
    return matrix


def coco_results(predictions: Sequence[Predictions]) -> list[dict[str, Any]]:
    """In COCO's result format, with the ids of `Dataset.as_coco`."""
    return [
        {"image_id": image_id, "category_id": int(row) + 1, "bbox": box, "score": float(score)}
        for image_id, each in enumerate(predictions, 1)
        for box, score, row in zip(coco_boxes(each.boxes), each.scores, each.classes, strict=True)
    ]


def _judged(dataset: Dataset, predictions: Sequence[Predictions], **params: Any) -> COCOeval:
    """Boxes of all sizes count, and all detections unless `params` set a limit."""
    truth, found = COCO(), COCO()
    results = [{**r, "id": i, "area": 0} for i, r in enumerate(coco_results(predictions), 1)]
    truth.dataset, found.dataset = dataset.as_coco(), {"annotations": results}
    with redirect_stdout(None):
        truth.createIndex()
        found.createIndex()
        judge = COCOeval(truth, found, "bbox")
        vars(judge.params).update({"areaRng": [[0, np.inf]], "maxDets": [len(results)], **params})
        judge.evaluate()
        judge.accumulate()
    return judge

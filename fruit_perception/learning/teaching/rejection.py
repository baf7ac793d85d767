"""Fit what withholds false detections: the least score, and a linear rule on general features."""

from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.learning.teaching.observations import LEAST_SCORE, Found
from fruit_perception.settings.crops import Crop
from fruit_perception.settings.reject_rule import encode_rule

_SURE_SCORE, _MOST_UNLABELLED = 0.5, 0.1
_SCORES = np.arange(LEAST_SCORE, 0.61, 0.01).round(2)
_COST_OF_MOVING = 0.15  # In F1. So the score changes only as far as the labels ask.
LEAST_FRUIT, _LEAST_REJECTED = 20, 3
_SHARE_OF_FRUIT_KEPT = 0.98
_RIDGE = 1.0


def is_partly_labelled(found: Found) -> bool:
    """Whether too many sure detections lack a label for them to be the detector's errors."""
    sure = found.kind[found.is_verified & (found.score >= _SURE_SCORE)]
    return np.count_nonzero(sure == "unlabelled") > _MOST_UNLABELLED * len(sure)


def with_min_score(crop: Crop, found: Found, labelled: int) -> Crop:
    """The score with the best F1, where the photos have `labelled` fruit."""
    is_fruit = found.kind == "fruit"
    if is_fruit.sum() < LEAST_FRUIT:
        return crop
    is_kept = found.score >= _SCORES[:, None]
    f1 = 2 * (is_kept & is_fruit).sum(1) / (labelled + is_kept.sum(1))
    best = (f1 - _COST_OF_MOVING * np.abs(_SCORES - crop.min_score)).argmax()
    return replace(crop, min_score=_SCORES[best])


def reject_rule(found: Found, min_score: float, folds: Array) -> tuple[str, bool]:
    """A rule, and whether it withholds two false for each true fruit on unseen photos.

    `folds` has a number for each photo. Only what would otherwise pass counts as withheld.
    """
    found = found[found.kind != "misplaced"]
    is_false, fold = found.kind != "fruit", folds[found.photo]
    passes = found.is_verified & (found.score >= min_score)
    unseen = np.zeros(len(found))
    for number in np.unique(fold):
        terms = _ridge(found.features[fold != number], is_false[fold != number])
        unseen[fold == number] = found.features[fold == number] @ terms[:-1] + terms[-1]
    of_fruit = unseen[passes & ~is_false]
    threshold = max(np.quantile(of_fruit, _SHARE_OF_FRUIT_KEPT), 0) if len(of_fruit) else 0
    lost, gained = np.bincount(is_false[passes & (unseen > threshold)], minlength=2)
    terms = _ridge(found.features, is_false)
    terms[-1] -= threshold
    is_worth_it = len(of_fruit) >= LEAST_FRUIT and gained >= max(2 * lost, _LEAST_REJECTED)
    return encode_rule(terms), is_worth_it


def _ridge(features: Array, is_false: Array) -> Array:
    """Weights, then a bias, that give about 1 for false and -1 for true. Both weigh the same."""
    if is_false.all() or not is_false.any():
        return np.zeros(features.shape[1] + 1)
    roots = np.sqrt(0.5 / np.where(is_false, is_false.sum(), (~is_false).sum()))
    mean = roots**2 @ features
    rows = (features - mean) * roots[:, None]
    gram = rows.T @ rows
    gram[np.diag_indices_from(gram)] += _RIDGE * gram.trace() / len(rows) + 1e-9
    weights = np.linalg.solve(gram, rows.T @ (roots * np.where(is_false, 1, -1)))
    return np.append(weights, -mean @ weights)

import json
from pathlib import Path

import numpy as np
import pytest
from support.coco_oracle import coco_figures

from fruit_perception.learning.evaluation.measure import Evaluation
from fruit_perception.learning.evaluation.metrics import Predictions
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto


def photo_with(boxes, classes, crowd=None):
    crowd = np.zeros(len(classes), bool) if crowd is None else crowd
    return LabelledPhoto(Path("a.jpg"), 640, 640, np.array(boxes, float), np.array(classes), crowd)


def random_case(random):
    """Crowded boxes, crowds, duplicates, tied scores, empty photos and over 100 detections."""
    photos, predictions = [], []
    for count in (0, 1, 6, 25, 40):
        corners = random.uniform(0, 200, (count + 1, 2))
        boxes = np.hstack([corners, corners + random.uniform(20, 80, (count + 1, 2))])
        classes = random.integers(3, size=count + 1)
        photos.append(photo_with(boxes[:count], classes[:count], random.random(count) < 0.15))
        rows = random.integers(count + 1, size=random.integers(1, 12 * count + 3))
        found = boxes[rows] + random.uniform(-9, 9, (len(rows), 4)) * random.random((len(rows), 1))
        guessed = np.where(random.random(len(rows)) < 0.8, classes[rows], 0)
        predictions.append(Predictions(found, random.random(len(rows)).round(2), guessed))
    return Evaluation(Dataset(["a", "b", "c", "unused"], photos), predictions, 0.4)


@pytest.mark.parametrize("seed", range(8))
def test_average_precision_agrees_with_its_definition(seed, tmp_path):
    random_case(np.random.default_rng(seed)).write_tables(tmp_path)
    ours = json.loads((tmp_path / "metrics.json").read_text())
    for name, figures in coco_figures(tmp_path).items():
        own = ours["mean"] if name == "mean" else ours["classes"][name]
        assert {key: own[key] for key in figures} == pytest.approx(figures, abs=1e-9)


def test_counts_at_a_score():
    boxes = [[x, 0, x + 10, 10] for x in (0, 20, 40, 60)]
    found = Predictions(
        # A hit, its duplicate, the wrong class, a hit under the score, and empty ground.
        np.array([boxes[0], boxes[0], boxes[3], boxes[1], [0, 50, 10, 60]], float),
        np.array([0.9, 0.8, 0.7, 0.3, 0.6]),
        np.array([0, 0, 0, 0, 1]),
    )
    evaluation = Evaluation(Dataset(["a", "b"], [photo_with(boxes, [0, 0, 0, 1])]), [found], 0.5)
    figures = evaluation.curves["a"].figures(0.5)
    assert [figures[key] for key in ("precision", "recall", "f1")] == pytest.approx([1 / 3] * 3)
    assert evaluation.confusion().tolist() == [[1, 0, 2], [1, 0, 0], [1, 1, 0]]


@pytest.mark.parametrize(("found_count", "expected"), [(150, 1.0), (0, 0.0)])
def test_a_tree_with_over_100_fruit_can_score_in_full(found_count, expected):
    boxes = np.array([[x, 0, x + 3, 3] for x in range(0, 600, 4)], float)
    classes = np.zeros(150, int)
    found = Predictions(boxes, np.ones(150), classes)[:found_count]
    evaluation = Evaluation(Dataset(["a"], [photo_with(boxes, classes)]), [found], 0.5)
    assert list(evaluation.means().values()) == pytest.approx([expected] * 6)
    assert evaluation.confusion().tolist() == [[found_count, 150 - found_count], [0, 0]]

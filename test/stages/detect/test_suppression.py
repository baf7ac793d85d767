import cv2
import numpy as np
import pytest

from fruit_perception.core.boxes import box_iou
from fruit_perception.stages.detect.suppression import suppress


def crowd(seed, count):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 500, (count, 2))
    boxes = np.hstack([corners, corners + rng.uniform(20, 90, (count, 2))])
    return boxes.astype(np.float32), rng.uniform(0.1, 1, count).astype(np.float32)


def as_sizes(boxes):
    return np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])


@pytest.mark.parametrize("seed", range(5))
def test_iou_equals_counted_pixels(seed):
    boxes = (crowd(seed, 12)[0] / 6).round().astype(int)
    masks = np.zeros((12, 100, 100), bool)
    for mask, (x0, y0, x1, y1) in zip(masks, boxes, strict=True):
        mask[y0:y1, x0:x1] = True
    counted = (masks[:, None] & masks).sum((2, 3)) / (masks[:, None] | masks).sum((2, 3))
    np.testing.assert_allclose(box_iou(boxes, boxes), counted)


@pytest.mark.parametrize("count", [0, 1, 30, 257, 900])
def test_greedy_keeps_what_opencv_keeps(count):
    boxes, scores = crowd(count, count)
    kept, kept_scores = suppress(boxes, scores, "greedy", 0.4, 0.05, 1000)
    assert kept.tolist() == list(cv2.dnn.NMSBoxes(as_sizes(boxes), scores, 0.05, 0.4))
    np.testing.assert_array_equal(kept_scores, scores[kept])


@pytest.mark.parametrize("seed", range(3))
def test_soft_scores_equal_opencv(seed):
    boxes, scores = crowd(seed, 150)
    boxes = boxes.round()
    expected, order = cv2.dnn.softNMSBoxes(as_sizes(boxes).astype(int), scores, 0.2, 0.5)
    kept, kept_scores = suppress(boxes, scores, "soft", 0.5, 0.2, 1000)
    assert kept.tolist() == list(order)
    np.testing.assert_allclose(kept_scores, expected, rtol=1e-4)


def test_mo_nms_spares_a_touching_fruit_and_drops_a_duplicate():
    boxes = np.array([[0, 0, 100, 100], [2, 0, 102, 100], [25, 0, 125, 100], [90, 0, 190, 100]])
    scores = np.array([0.95, 0.9, 0.85, 0.6])
    assert suppress(boxes, scores, "greedy", 0.55, 0.3, 10)[0].tolist() == [0, 3]
    kept, decayed = suppress(boxes, scores, "mo", 0.55, 0.3, 10)
    assert kept.tolist() == [0, 2, 3]
    np.testing.assert_allclose(decayed, [0.95, 0.85 * 2 / (1 + np.exp(10 * (0.6 - 0.55))), 0.6])


@pytest.mark.parametrize("method", ["greedy", "soft", "mo"])
def test_the_limit_keeps_the_best(method):
    boxes, scores = crowd(0, 400)
    everything = suppress(boxes, scores, method, 0.5, 0.1, 1000)[0]
    assert suppress(boxes, scores, method, 0.5, 0.1, 7)[0].tolist() == everything[:7].tolist()

import numpy as np

from fruit_perception.stages.detect.stems import with_detected_stems
from fruit_perception.stages.outputs import Detections

UNKNOWN = [np.nan, np.nan]


def detections(*named_boxes):
    silent = np.full(len(named_boxes), "")
    boxes = np.array([box for _, box in named_boxes], np.float32).reshape(-1, 4)
    names = np.array([name for name, _ in named_boxes], str)
    return Detections(boxes, np.ones(len(boxes)), names, silent, silent)


def test_parts_point_out_the_stems_of_their_own_fruit():
    fruit = detections(*(("pear", [x, 100, x + 40, 140]) for x in range(0, 600, 100)))
    parts = detections(
        ("stem", [38, 117, 70, 123]),  # To the right of the first.
        ("calyx", [116, 132, 124, 140]),  # At the bottom of the second.
        ("stem", [216, 40, 224, 70]),  # Far above the third.
        ("calyx", [317, 118, 325, 126]),  # Facing the camera.
        ("flower", [410, 80, 430, 100]),
        ("stem", [538, 117, 560, 123]),  # On a fruit whose stem is known.
    )
    directions = with_detected_stems(np.array([UNKNOWN] * 5 + [[0, -1]]), fruit, parts)
    expected = [[1, 0], [0, -1], UNKNOWN, UNKNOWN, UNKNOWN, [0, -1]]
    assert np.allclose(directions, expected, equal_nan=True)


def test_no_fruit_or_no_parts():
    stem, pear = detections(("stem", [0, 0, 5, 5])), detections(("pear", [0, 0, 9, 9]))
    assert with_detected_stems(np.empty((0, 2)), detections(), stem).shape == (0, 2)
    assert np.isnan(with_detected_stems(np.array([UNKNOWN]), pear, detections())).all()

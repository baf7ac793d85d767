from dataclasses import replace

import numpy as np
import pytest
from support.spheroids import CROPS, Spheroid, View

from fruit_perception import Frame
from fruit_perception.settings.check import CheckSettings
from fruit_perception.stages.check.checker import Checker

APPLES = [Spheroid((x, 0, 0.7)) for x in (-0.2, 0, 0.2)]
MIXED = [
    Spheroid((-0.2, 0, 0.7)),
    Spheroid((0, 0, 0.7), 0.065, 0.09, species="pear"),
    Spheroid((0.1, 0, 0.3), 0.03, 0.036, species="strawberry"),
]


def findings(view):
    """These views have exact depth and no picture."""
    frame = Frame(np.zeros((*view.depth.shape, 3), np.uint8), view.depth, view.camera)
    checker = Checker(CheckSettings(skip=("blind",)), is_video=False)
    return checker.check(frame, view.detections, view.inspections, view.locate()[0], CROPS, 0.0)


def scaled(fruit, counts_a_metre, kind):
    view = View(*fruit)
    depth = view.depth * counts_a_metre
    view.depth = (depth.round() if kind is np.uint16 else depth).astype(kind)
    return findings(view)


@pytest.mark.parametrize("fruit", [APPLES, APPLES[:1], MIXED], ids=["apples", "one", "mixed"])
@pytest.mark.parametrize(
    ("counts_a_metre", "kind", "named"),
    [
        (10_000, np.uint16, "probably 0.1 mm"),
        (100, np.uint16, "probably centimetres"),
        (1, np.uint16, "probably metres"),
        (1000, np.float32, "probably millimetres"),
        (100, np.float32, "probably centimetres"),
        (10_000, np.float32, "probably 0.1 mm"),
        (0.001, np.float32, "divided by 1000"),
        (10, np.float32, "probably decimetres"),
        (0.1, np.float32, "times their usual size"),
    ],
)
def test_a_wrong_unit_is_named_and_gives_no_targets(fruit, counts_a_metre, kind, named):
    assert named in scaled(fruit, counts_a_metre, kind).fault


@pytest.mark.parametrize("counts_a_metre", [2000, 4000])
def test_a_scale_of_no_usual_unit_is_reported_too(counts_a_metre):
    assert "times their usual size" in scaled(APPLES, counts_a_metre, np.uint16).fault


def test_a_scale_that_makes_apples_as_small_as_berries_is_reported_without_blame():
    assert "times their usual size" in scaled(APPLES, 250, np.uint16).warnings[0]


def test_a_misnamed_fruit_that_the_wrong_scale_makes_possible_is_withheld_too():
    misnamed = Spheroid((0, 0.15, 0.7), 0.095, species="strawberry")
    assert scaled([*APPLES, misnamed], 100, np.uint16).fault


def test_false_detections_do_not_condemn_good_depth():
    huge = [Spheroid((x, 0, 8), 0.75) for x in (-3, 3)]
    found = findings(View(APPLES[1], *huge, wall=10))
    assert (found.warnings, found.vetoes.strategy.tolist()) == ([], [""])


def test_nor_does_one_alone_unless_the_detector_is_very_sure():
    view = View(Spheroid((0, 0, 3), 0.75), wall=4)
    view.detections = replace(view.detections, scores=np.array([0.7]))
    assert findings(view).warnings == []


def test_apples_that_a_model_calls_strawberries_are_blamed_on_the_model():
    small = Spheroid((0, 0.15, 0.7), 0.04, species="strawberry")
    found = findings(View(*(replace(each, species="strawberry") for each in APPLES), small))
    (warning,) = found.warnings
    assert "model" in warning and "depth" not in warning.lower()
    assert found.vetoes.strategy.tolist() == ["look_again"]


def test_fruit_without_depth_say_nothing_of_its_scale():
    assert scaled(APPLES, 0, np.uint16).warnings == []

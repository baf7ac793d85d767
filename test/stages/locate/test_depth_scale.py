import numpy as np
import pytest
from support.spheroids import Spheroid, View

APPLES = [Spheroid((x, 0, 0.7)) for x in (-0.2, 0, 0.2)]
MIXED = [
    Spheroid((-0.2, 0, 0.7)),
    Spheroid((0, 0, 0.7), 0.065, 0.09, species="pear"),
    Spheroid((0.1, 0, 0.3), 0.03, 0.036, species="strawberry"),
]


def scaled(fruit, counts_a_metre, kind):
    view = View(*fruit)
    depth = view.depth * counts_a_metre
    view.depth = (depth.round() if kind is np.uint16 else depth).astype(kind)
    return view.locate()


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
    locations, warnings = scaled(fruit, counts_a_metre, kind)
    assert not len(locations)
    assert len(warnings) == 1
    assert named in warnings[0]


@pytest.mark.parametrize("counts_a_metre", [250, 2000, 4000])
def test_a_scale_of_no_usual_unit_is_reported_too(counts_a_metre):
    locations, warnings = scaled(APPLES, counts_a_metre, np.uint16)
    assert not len(locations)
    assert "times their usual size" in warnings[0]


def test_a_misnamed_fruit_that_the_wrong_scale_makes_possible_is_withheld_too():
    misnamed = Spheroid((0, 0.15, 0.7), 0.095, species="strawberry")
    locations, warnings = scaled([*APPLES, misnamed], 100, np.uint16)
    assert (len(locations), len(warnings)) == (0, 1)


def test_false_detections_do_not_condemn_good_depth():
    huge = [Spheroid((x, 0, 8), 0.75) for x in (-3, 3)]
    locations, warnings = View(APPLES[1], *huge, wall=10).locate()
    assert (locations.source.tolist(), warnings) == ([0], [])


def test_fruit_without_depth_say_nothing_of_its_scale():
    locations, warnings = scaled(APPLES, 0, np.uint16)
    assert (len(locations), warnings) == (0, [])

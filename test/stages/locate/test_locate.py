import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
from support.spheroids import CAMERA, CROPS, Spheroid, View

from fruit_perception.core.camera import Camera
from fruit_perception.settings.locate import LocateSettings
from fruit_perception.stages.locate.maths import weighted_median

APPLE = Spheroid((0, 0, 0.6))
INSIDE_95 = 7.815


def only(view, **options):
    locations, reasons = view.locate(**options)
    assert len(locations) == reasons.count("") == 1
    return locations[0]


def error(found, fruit):
    return np.linalg.norm(found.position - fruit.centre)


def is_covered(found, fruit):
    gap = found.position - fruit.centre
    return gap @ np.linalg.solve(found.covariance, gap) < INSIDE_95


def spread(found):
    return np.sqrt(np.trace(found.covariance))


def degrees_between(first, second):
    return np.degrees(np.arccos(np.dot(first, second) / np.linalg.norm(second)))


@pytest.mark.parametrize(
    "camera",
    [
        CAMERA,
        replace(CAMERA, distortion=(-0.2, 0.05, 0.002, -0.001, 0)),
        Camera(640, 480, 300, 360, 300, 250),
    ],
    ids=["pinhole", "barrel", "wide with oblong pixels"],
)
def test_spheres_anywhere_in_the_image(camera):
    random = np.random.default_rng(1)
    for _ in range(12):
        ray = camera.rays(random.uniform(0.15, 0.85, 2) * (camera.width, camera.height))
        fruit = Spheroid(ray * random.uniform(0.4, 0.9), random.uniform(0.06, 0.09))
        found = only(View(fruit, camera=camera))
        assert error(found, fruit) < 0.0015
        assert found.diameter == pytest.approx(fruit.diameter, rel=0.03)
        assert is_covered(found, fruit)
        assert np.linalg.eigvalsh(found.covariance).min() > 0


def test_a_fruit_that_fills_much_of_the_image():
    fruit = Spheroid((0.01, 0, 0.07), 0.032, species="strawberry")
    found = only(View(fruit))
    assert error(found, fruit) < 0.001
    assert found.diameter == pytest.approx(0.032, abs=0.001)


def test_a_well_seen_fruitlet_keeps_its_size_among_ripe_apples():
    apples = [Spheroid((x, 0.1, 0.6)) for x in (-0.2, -0.1, 0, 0.1, 0.2)]
    locations, _ = View(Spheroid((0, -0.1, 0.5), 0.035), *apples).locate()
    assert locations.diameter[0] == pytest.approx(0.035, abs=0.0015)


def test_millimetres_and_a_smaller_depth_image_give_the_same_place():
    view = View(APPLE)
    view.depth = (cv2.resize(view.depth, None, fx=0.5, fy=0.5) * 1000).round().astype(np.uint16)
    assert error(only(view), APPLE) < 0.0015


@pytest.mark.parametrize("tilt", [-35, 0, 25])
def test_a_pear_has_an_axis_and_a_length(tilt):
    axis = (np.sin(np.radians(tilt)), -np.cos(np.radians(tilt)), 0)
    pear = Spheroid((0.15, 0, 0.6), 0.06, 0.09, axis, "pear")
    found = only(View(pear))
    assert degrees_between(found.axis, axis) < 10
    assert (found.diameter, found.length) == pytest.approx((0.06, 0.09), abs=0.004)
    assert error(found, pear) < 0.002
    assert np.isnan(found.cut_point).all()


def test_a_hidden_neck_is_added_to_a_pear():
    view = View(Spheroid((0, 0, 0.6), 0.065, species="pear"))
    found = only(view.cover(lambda u, v: v < 166, 0.5))
    assert found.length > 0.08
    assert found.position[1] < -0.007
    assert found.covariance[1, 1] > 4 * found.covariance[0, 0]


def test_a_pear_seen_from_above_is_not_shortened():
    turn = np.eye(4)
    turn[:3, :3] = cv2.Rodrigues(np.radians([-135.0, 0, 0]))[0]
    pear = Spheroid((0, 0, 0.6), 0.065, 0.091, turn[2, :3], "pear")
    found = only(View(pear), transform_camera_to_target=turn)
    assert degrees_between(found.axis, pear.axis) < 3
    assert found.length == pytest.approx(0.091, abs=0.004)


@pytest.mark.parametrize("upside_down", [False, True])
def test_a_strawberry_is_cut_above_its_calyx(upside_down):
    berry = Spheroid((0, 0, 0.3), 0.03, 0.038, species="strawberry")
    found = only(View(berry), upside_down=upside_down)
    height = (0.019 + 0.015) * (1 if upside_down else -1)
    np.testing.assert_allclose(found.cut_point, (0, height, 0.3), atol=0.002)


def test_the_stem_tells_which_end_is_which():
    view = View(Spheroid((0, 0, 0.3), 0.03, 0.04, (1, 0, 0), "strawberry"))
    view.inspections.stem_direction[0] = (-1, 0)
    assert degrees_between(only(view).axis, (-1, 0, 0)) < 20


def half_behind_a_leaf():
    return View(APPLE).cover(lambda u, v: u > 320, 0.5)


def behind_a_leaf_taken_for_skin():
    return View(APPLE).cover(lambda u, v: u > 326, 0.52, noticed=False)


def full_of_holes():
    view = View(APPLE)
    view.depth[np.random.default_rng(0).random(view.depth.shape) < 0.9] = np.nan
    return view


def with_background_bleeding_in():
    view = View(APPLE)
    view.depth[cv2.dilate(view.depth, np.ones((21, 21), np.uint8)) > 1] = 0.75
    return view


@pytest.mark.parametrize(
    "spoiled",
    [half_behind_a_leaf, behind_a_leaf_taken_for_skin, full_of_holes, with_background_bleeding_in],
)
def test_a_poor_view_is_still_right_but_less_sure(spoiled):
    found = only(spoiled())
    assert error(found, APPLE) < 0.003
    assert spread(found) > 1.1 * spread(only(View(APPLE)))


def test_an_outline_that_stops_at_the_leaf_is_completed_from_its_seen_arc():
    view = View(APPLE).cover(lambda u, v: u > 326, 0.5)
    view.inspections.whole[:] = view.inspections.visible
    found = only(view)
    # The middle of what is seen is 12 mm from the centre.
    assert error(found, APPLE) < 0.007
    assert is_covered(found, APPLE)


def test_a_fruit_cut_by_the_border_is_less_sure():
    cut, inside = Spheroid((0.42, 0, 0.6)), Spheroid((0.35, 0, 0.64))
    found = only(View(cut))
    assert error(found, cut) < 0.003
    assert spread(found) > 1.3 * spread(only(View(inside)))


@pytest.mark.parametrize("nothing", [0, np.nan, np.inf, -np.inf])
def test_no_depth_on_the_skin_gives_no_position(nothing):
    view = View(APPLE, Spheroid((0.2, 0, 0.6)))
    view.depth[:, :400][view.depth[:, :400] < 1] = nothing
    assert only(view).source == 1
    assert view.locate()[1][0] == "Its visible skin has no depth, or too little."


def test_a_fruit_beyond_the_corner_of_a_round_depth_image_is_outside_its_coverage():
    view = View(Spheroid((0.2, 0.19, 0.6)), APPLE, Spheroid((-0.15, 0, 0.6)))
    v, u = np.indices(view.depth.shape)
    view.depth[(np.hypot(u - 320, v - 180) > 175) | ((u < 260) & (view.depth < 1))] = 0
    outside, located, in_a_hole = view.locate()[1]
    assert (outside, located) == ("It is outside the part of the picture that has depth.", "")
    assert "skin has no depth" in in_a_hole
    view.depth[:] = 0
    assert view.locate()[1] == [outside] * 3


def test_a_hidden_fruit_is_not_blamed_on_the_depth():
    reasons = View(APPLE).cover(lambda u, v: u > 295, 0.5).locate()[1]
    assert reasons == ["Too little of its skin is visible to read its depth."]


def numbers(sentence):
    return list(map(float, re.findall(r"\d+(?:\.\d+)?", sentence)))


@pytest.mark.parametrize("diameter", [0.012, 0.018, 0.14, 0.3])
def test_an_impossible_size_is_no_target(diameter):
    view = View(Spheroid((-0.2, 0, 0.8), diameter), Spheroid((0.2, 0, 0.6)))
    assert only(view).source == 1
    reason, apple = view.locate()[1][0], CROPS["apple"]
    assert "mm wide, but the profile for apple allows" in reason
    expected = 1000 * np.array([diameter, apple.min_diameter, apple.max_diameter])
    assert numbers(reason) == pytest.approx(expected, rel=0.03, abs=1)


def test_of_one_fruit_detected_twice_the_better_view_is_the_target():
    view = View(APPLE, APPLE)
    view.inspections.visible[0, :, 16:] = 0
    assert error(only(view), APPLE) < 0.002
    assert view.locate()[1] == ["It is a second detection of a located fruit.", ""]


def test_touching_fruit_are_two_targets():
    assert len(View(APPLE, Spheroid((0.075, 0, 0.6))).locate()[0]) == 2


def test_too_uncertain_a_fruit_is_withheld():
    view = half_behind_a_leaf()
    locations, (reason,) = view.locate(LocateSettings(max_uncertainty=0.002))
    assert not len(locations)
    assert "locate.max_uncertainty" in reason
    assert numbers(reason) == [np.ceil(1000 * spread(only(view))), 2]


def test_a_photo_has_no_depth():
    view = View(APPLE)
    view.depth = None
    assert view.locate()[1] == ["The frame has no depth."]


def test_the_weighted_median_is_the_median_of_repeated_values():
    random = np.random.default_rng(0)
    for values, counts in random.integers(0, 9, (50, 2, 12)):
        repeated = np.sort(values.repeat(counts))
        assert weighted_median(values, counts) == repeated[(len(repeated) - 1) // 2]


def test_arrays_of_any_type_and_layout_give_the_same_place():
    view = View(APPLE, Spheroid((0.2, 0, 0.6)))
    expected = view.locate()[0].position
    for name in ("windows", "whole", "visible", "stem_direction"):
        array = np.asfortranarray(getattr(view.inspections, name), np.float64)
        array.flags.writeable = False
        setattr(view.inspections, name, array)
    np.testing.assert_array_equal(view.locate()[0].position, expected)


def test_no_detections():
    locations, reasons = View().locate()
    assert (locations.covariance.shape, reasons) == ((0, 3, 3), [])


@pytest.mark.filterwarnings("error")
def test_any_maps_and_depth_give_finite_results_or_none():
    random = np.random.default_rng(2)
    view = View(
        APPLE, Spheroid((0.2, 0, 0.6), species="pear"), Spheroid((-0.2, 0, 0.6), species="x")
    )
    placed = 0
    for _ in range(150):
        coarse = random.random((2, 3, *random.integers(1, 9, 2))) > random.random()
        for maps, values in zip((view.inspections.whole, view.inspections.visible), coarse):  # noqa: B905
            maps[:] = [cv2.resize(each.astype(np.float32), (32, 32)) for each in values]
        levels = random.choice([0, np.nan, 0.001, 0.3, 0.6, 0.62, 60, np.inf], (9, 16))
        view.depth = cv2.resize(levels, (640, 360), interpolation=cv2.INTER_NEAREST)
        found, reasons = view.locate()
        assert [row for row, reason in enumerate(reasons) if not reason] == found.source.tolist()
        placed += len(found)
        for column in (found.position, found.diameter, found.length, found.axis):
            assert np.isfinite(column).all()
        assert (found.diameter > 0).all()
        assert (np.linalg.eigvalsh(found.covariance) > 0).all()
    assert placed > 20

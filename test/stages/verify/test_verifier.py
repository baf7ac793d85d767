"""The stage inside the pipeline, with the shipped networks, on rendered and repainted fruit."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from fruit_perception import Camera, Perception, Settings
from fruit_perception.core.target import DRIVABLE, NOT_A_FRUIT
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.reject_rule import encode_rule
from fruit_perception.simulation import Scene, build_scene, grow_fruit, look_at, render
from fruit_perception.stages.outputs import Detections
from fruit_perception.stages.verify import verifier
from fruit_perception.stages.verify.features import WIDTH

CAMERA = Camera(480, 360, 500, 500, 239.5, 179.5)
# One fruit before a flat backdrop has too few depth edges to be checked against colour.
DEFAULTS = Settings(threads=1, crops=("green_apple",)).changed({"check.skip": "alignment"})


@cache
def _shared():
    return Perception(DEFAULTS)


def pipeline(**changes):
    _shared().configure(DEFAULTS.changed(changes))
    _shared().reset()
    return _shared()


@cache
def one_apple(height=1.0):
    """Seen from the side if it hangs, and from above if it is low."""
    centre = np.array([0.5, 0, height])
    fruit = grow_fruit(np.random.default_rng(4), "apple", centre, diameter=0.075)
    return render(Scene([fruit]), CAMERA, look_at(np.array([0, 0, max(height, 0.5)]), centre))


@cache
def tree(species):
    return render(build_scene(11, species, 10, foliage=0.3, ripe=1.0)).frame


def hint(perception, view, color=None, score=0.7, **changes):
    """The fruit's true box is given as a detection, whatever is painted in it."""
    frame = replace(view.frame, color=view.frame.color if color is None else color, **changes)
    box, blank = np.array([view.fruit[0].whole_box], np.float32), np.array([""])
    found = Detections(box, np.array([score]), np.array(["apple"]), blank, blank)
    (target,) = perception.process(frame, (found, [], [])).targets
    return target.hint


def as_tennis_ball(view):
    x0, y0, x1, y1 = np.rint(view.fruit[0].whole_box).astype(int).tolist()
    felt = np.random.default_rng(0).normal(0, 9, (360, 480, 1)) + np.array([200, 225, 60])
    felt = felt.clip(0, 255).astype(np.uint8)
    for x in (x0 - 8, x1 + 8):
        cv2.circle(felt, (x, (y0 + y1) // 2), (x1 - x0) * 2 // 5, (245, 245, 235), 3, cv2.LINE_AA)
    return np.where((view.instances == 0)[..., None], felt, view.frame.color)


@pytest.fixture
def looks(monkeypatch):
    """How many patches each call of the network has had."""
    counts, real = [], verifier.patch_features

    def counted(backbone, color, seen):
        counts.append(len(seen))
        return real(backbone, color, seen)

    monkeypatch.setattr(verifier, "patch_features", counted)
    return counts


def cleared(result):
    return {target.box for target in result.targets if target.hint.strategy in DRIVABLE}


@pytest.mark.parametrize("species", ["apple", "pear", "strawberry"])
def test_rendered_fruit_stay_cleared(species):
    gripper = "stem_cutter" if species == "strawberry" else "suction_cup"
    before = cleared(pipeline(gripper=gripper, **{"verify.enabled": False}).process(tree(species)))
    assert len(before) >= 2
    assert cleared(pipeline(gripper=gripper).process(tree(species))) == before


@pytest.mark.parametrize("bias", [-1000, 1000])
def test_a_taught_rule_can_only_withhold(bias, tmp_path):
    rule = encode_rule(np.append(np.zeros(3 * WIDTH), bias))
    (tmp_path / "mine.yaml").write_text(f"extends: green_apple\nreject_rule: {rule}")
    view, crops = one_apple(), tmp_path / "mine.yaml"
    assert (hint(pipeline(crops=crops), view).strategy in DRIVABLE) == (bias < 0)
    assert hint(pipeline(crops=crops), view, as_tennis_ball(view)).strategy not in DRIVABLE


def test_a_ball_that_takes_a_fruit_s_place_and_id_is_not_cleared(looks):
    perception, view = pipeline(), one_apple()
    for frame in range(5):
        assert hint(perception, view, stamp=0.0).strategy in DRIVABLE, frame
    assert looks == [1]
    veto = hint(perception, view, as_tennis_ball(view))
    assert veto.strategy not in DRIVABLE and "another kind of object" in veto.reason


def test_a_rotten_fruit_is_skipped():
    view, rng = one_apple(), np.random.default_rng(0)
    x, y = np.reshape(view.fruit[0].whole_box, (2, 2)).mean(0).astype(int) + 6
    color = cv2.circle(view.frame.color.copy(), (x, y), 24, (85, 50, 25), cv2.FILLED)
    for dx, dy in rng.integers(-14, 15, (30, 2)).tolist():
        cv2.circle(color, (x + dx, y + dy), 1, (215, 205, 180), cv2.FILLED)
    veto = hint(pipeline(), view, cv2.GaussianBlur(color, (0, 0), 0.7))
    assert (veto.strategy, veto.reason) == ("skip", "It looks rotten or damaged.")


def test_a_fruit_on_grass_is_skipped_and_one_on_a_table_is_not():
    view = one_apple(height=0.036)
    assert hint(pipeline(), view).reason == "It lies on the ground."
    on_table = np.where((view.instances == 0)[..., None], view.frame.color, np.uint8(190))
    assert hint(pipeline(), view, on_table).strategy != "skip"


@pytest.mark.parametrize(
    ("score", "tracking", "expected"), [(0.7, True, []), (0.45, False, []), (0.45, True, [1])]
)
def test_a_fruit_not_worth_picking_gets_one_look_if_in_doubt(looks, score, tracking, expected):
    perception = pipeline(tracking=tracking, **{"advise.reach": 0.1})
    for _ in range(3):
        assert hint(perception, one_apple(), score=score).reason.startswith("Out of reach")
    assert looks == expected


def test_a_doubtful_thing_is_called_no_fruit_though_nobody_would_pick_it():
    perception, view = pipeline(**{"advise.reach": 0.1}), one_apple()
    assert hint(perception, view, as_tennis_ball(view), score=0.45).reason.startswith(NOT_A_FRUIT)


def test_many_new_fruit_are_spread_over_frames_and_wait_uncleared(looks):
    everything = cleared(pipeline(tracking=False, **{"verify.max_new": 2}).process(tree("apple")))
    perception, count = pipeline(**{"verify.max_new": 2}), looks.pop()
    results = [perception.process(tree("apple")) for _ in range(count)]
    assert len(cleared(results[0])) <= 2 < len(everything)
    assert any("Not verified yet" in target.hint.reason for target in results[0].targets)
    assert cleared(results[-1]) == everything
    assert sum(looks) == count and max(looks) == 2


@pytest.mark.parametrize("classes", [["apple", "kiwi"], ["apple"]])
def test_a_species_that_only_the_user_s_model_knows_is_left_alone(monkeypatch, classes):
    perception, view = pipeline(), one_apple()
    monkeypatch.setattr(perception, "_verifier", verifier.Verifier(DEFAULTS, classes, Crops()))
    box, blank = np.array([view.fruit[0].whole_box], np.float32), np.array([""])
    found = Detections(box, np.array([0.7]), np.array(["kiwi"]), blank, blank)
    frame = replace(view.frame, color=as_tennis_ball(view))
    (target,) = perception.process(frame, (found, [], [])).targets
    is_doubted = target.hint.reason.startswith(("Not a fruit", "Not shown to be a fruit"))
    assert is_doubted == ("kiwi" not in classes)


def test_the_network_is_loaded_only_for_depth_or_by_warm_up(monkeypatch):
    loads, real = [], verifier.load_network
    monkeypatch.setattr(verifier, "load_network", lambda *given: loads.append(1) or real(*given))
    perception = Perception(DEFAULTS)
    assert perception.process(replace(tree("apple"), depth=None)).detections and not loads
    perception.warm_up()
    assert loads == [1]
    assert cleared(perception.process(tree("apple"))) and loads == [1]

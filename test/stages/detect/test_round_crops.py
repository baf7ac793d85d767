"""A round crop needs a profile and no code."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.labelled import write

from fruit_perception import InputError, Perception
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings.crops import Crops
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.detect.class_map import ClassMeanings
from fruit_perception.stages.detect.class_words import guess_class_map
from fruit_perception.stages.detect.round_crops import for_species

PEACH = "species: peach\nmax_diameter: 0.11\npick: all\ndetach: lift_and_tilt"


@cache
def view():
    return render(build_scene(52, "apple", 8, foliage=0.1))


def meanings(*names):
    return ClassMeanings.of(names, guess_class_map(names))


def test_a_profile_alone_gives_targets_of_a_new_species(tmp_path):
    perception = Perception(species="peach", crops=write(tmp_path / "p.yaml", PEACH))
    targets = perception.process(view().frame).targets
    assert {(each.species, each.ripeness) for each in targets} == {("peach", "unknown")}
    cleared = [each for each in targets if each.hint.strategy in DRIVABLE]
    assert cleared and all(each.hint.detach == "lift_and_tilt" for each in cleared)
    truth = np.array([fruit.centre_world for fruit in view().fruit])
    assert all(np.linalg.norm(truth - each.position, axis=1).min() < 0.015 for each in cleared)


@pytest.mark.parametrize("species", ["apple", "strawberry"])
def test_a_profile_s_least_score_serves_its_species_and_follows_the_setting(species, tmp_path):
    frame = replace(render(build_scene(3, species, 12)).frame, depth=None)
    perception = Perception(min_score=0.1, species=species, tracking=False)

    def scores(**changes):
        perception.configure(perception.settings.changed(changes))
        return sorted(each.score for each in perception.process(frame).detections)

    every = scores()
    least = (every[len(every) // 2] + every[len(every) // 2 - 1]) / 2
    profile = write(tmp_path / "p.yaml", f"extends: {species}\nmin_score: {least}")
    assert scores(crops=profile, min_score=0.3) == every[len(every) // 2 :]
    assert scores(min_score=0.3 * 0.1 / least) == every
    write(profile, "extends: pear\nmin_score: 0.9")
    assert scores(min_score=0.1) == every


def test_the_shipped_round_crops_are_reported_only_when_asked_for():
    perception = Perception(tracking=False)
    for asked, expected in ((("tomato",), "tomato"), (("orange",), "orange"), ((), "apple")):
        perception.configure(replace(perception.settings, species=asked))
        assert {each.species for each in perception.process(view().frame).detections} == {expected}


def test_a_class_that_stands_in_keeps_its_defect_but_not_its_ripeness():
    own = meanings("unripe_apple", "rotten_pear", "banana", "stem")
    taken = for_species(own, ["orange"], Crops())
    assert taken.species.tolist() == ["orange", "orange", "banana", "stem"]
    assert (taken.ripeness.tolist(), taken.defect.tolist()) == ([""] * 4, ["", "rotten", "", ""])


def test_a_model_with_its_own_class_needs_no_stand_in():
    own = meanings("apple", "orange")
    assert for_species(own, ["apple", "orange"], Crops()).species.tolist() == ["apple", "orange"]


@pytest.mark.parametrize(
    ("classes", "asked", "cause"),
    [
        (["apple"], ["plum"], r"Unknown species 'plum'.*`species: plum`.*new_crops\.md"),
        (["apple"], ["tomatoe"], "Did you mean 'tomato'"),
        (["apple"], ["apple", "tomato"], "cannot tell it from apple"),
        (["apple"], ["orange", "tomato"], "cannot tell it from tomato"),
        (["apple"], ["pear"], "Unknown species 'pear'"),
        (["grape"], ["tomato"], "Unknown species 'tomato'"),
        (["apple"], [], "Set species to peach"),
    ],
)
def test_what_the_model_cannot_tell_is_refused(classes, asked, cause, tmp_path):
    crops = Crops([str(write(tmp_path / "p.yaml", PEACH))], classes)
    with pytest.raises(InputError, match=cause):
        for_species(meanings(*classes), asked, crops)

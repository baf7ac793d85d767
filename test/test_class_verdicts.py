"""What a user's model says against picking a fruit decides its hint."""

import json
import shutil
from functools import cache

import numpy as np
import pytest

from fruit_perception import Frame, Perception
from fruit_perception.core.target import DRIVABLE
from fruit_perception.learning.model_files import SHIPPED_MODEL
from fruit_perception.settings.crops import Crops
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.detect.class_map import ClassMeanings
from fruit_perception.stages.detect.class_words import guess_class_map
from fruit_perception.stages.detect.species import ClassChooser


@cache
def pears():
    return render(build_scene(52, "pear", 8, foliage=0.1)).frame


def hints_with_pears_called(name, tmp_path):
    folder = shutil.copytree(SHIPPED_MODEL, tmp_path / "model")
    facts = json.loads((folder / "model.json").read_text())
    facts["classes"][facts["classes"].index("pear")] = name
    (folder / "model.json").write_text(json.dumps(facts))
    return [each.hint for each in Perception(model=folder, species="pear").process(pears()).targets]


def test_ripe_pears_are_picked(tmp_path):
    assert any(hint.strategy in DRIVABLE for hint in hints_with_pears_called("ripe_pear", tmp_path))


@pytest.mark.parametrize(("name", "cause"), [("rotten_pear", "rotten"), ("unripe_pear", "Unripe")])
def test_others_are_skipped_with_the_cause(name, cause, tmp_path):
    hints = hints_with_pears_called(name, tmp_path)
    assert hints and all(hint.strategy == "skip" and cause in hint.reason for hint in hints)


def test_a_row_of_apples_does_not_outvote_a_rotten_or_unripe_fruit():
    names = ["apple", "pear", "rotten", "unripe"]
    meanings = ClassMeanings.of(names, guess_class_map(names))
    choose = ClassChooser(meanings, meanings.species == "apple", Crops())
    scores = np.array([[0.9, 0, 0, 0]] * 5 + [[0.3, 0.5, 0, 0], [0.3, 0, 0.5, 0], [0.3, 0, 0, 0.5]])
    chosen = choose(Frame(np.zeros((8, 8, 3), np.uint8)), np.zeros((8, 4)), scores)
    assert chosen[5:].tolist() == [0, 2, 3]

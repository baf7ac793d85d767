"""The fits of `teach`, on made-up measurements whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest

from fruit_perception.core.errors import InputError
from fruit_perception.learning.teaching.lesson import Lesson
from fruit_perception.learning.teaching.observations import Found, Fruit
from fruit_perception.learning.teaching.profile_text import profile_text
from fruit_perception.learning.teaching.rejection import is_partly_labelled, with_min_score
from fruit_perception.learning.teaching.ripeness import with_ripeness
from fruit_perception.settings.colors import hue_of
from fruit_perception.settings.crops import Crop, Crops
from fruit_perception.settings.reject_rule import encode_rule
from fruit_perception.stages.verify.features import WIDTH

PHOTOS = 8


def fruit_of(**degrees_by_stage):
    """24 fruit of each stage, whose hues are spread round the given one."""
    stages = np.repeat(list(degrees_by_stage), 24)
    random = np.random.default_rng(0)
    degrees = [random.normal(degrees_by_stage[stage], 6, 200) % 360 for stage in stages]
    hues = np.array([np.histogram(each, 180, (0, 360))[0] / 200 for each in degrees])
    unknown = np.full(len(stages), np.nan)
    return Fruit(np.arange(len(stages)) % PHOTOS, stages, hues, unknown, unknown, unknown)


def found_of(false_score=0.7, false_offset=0.0, kind="unlabelled"):
    """48 fruit that score 0.7, and as many others."""
    is_false = np.arange(96) >= 48
    features = np.random.default_rng(0).normal(size=(96, 3 * WIDTH)).astype(np.float32)
    features[is_false] += false_offset
    scores, kinds = np.where(is_false, false_score, 0.7), np.where(is_false, kind, "fruit")
    return Found(np.arange(96) % PHOTOS, scores, kinds, ~is_false, np.ones(96, bool), features)


def lesson_of(found, is_complete=True):
    return Lesson(fruit_of(unripe=80, ripe=45), found, np.arange(PHOTOS) % 3, is_complete)


@pytest.mark.parametrize("ripe", [45, 0, 300])
def test_colours_are_found_anywhere_on_the_circle(ripe):
    fruit = fruit_of(unripe=80, ripe=ripe)
    crop = with_ripeness(Crop("plum"), fruit)
    assert abs((hue_of(crop.ripe_colors[0]) - ripe + 180) % 360 - 180) < 3
    counts = replace(lesson_of(found_of()), fruit=fruit).counts(crop)
    assert counts["Ripe called ripe"] == counts["Unripe called unripe"] == 24
    assert crop.pick == "ripe"


def test_a_profile_stays_if_it_is_right_or_colour_tells_nothing():
    assert with_ripeness(Crops()["tomato"], fruit_of(unripe=80, ripe=3)) == Crops()["tomato"]
    assert with_ripeness(Crops()["pear"], fruit_of(unripe=80, ripe=78)) == Crops()["pear"]


def test_the_score_rises_just_past_the_false_detections():
    assert with_min_score(Crop(), found_of(false_score=0.445), 48).min_score == 0.45


def test_the_table_shows_a_real_difference_and_none_in_noise():
    real, noise = (
        lesson_of(found_of(0.7, offset)).cross_validated(Crop(), True) for offset in (0.5, 0)
    )
    assert (real["Fruit passed"], real["False detections passed"]) == (48, 0)
    assert noise["False detections passed"] >= noise["Fruit passed"] - 6 >= 36


def test_unlabelled_fruit_teach_nothing_but_named_things_do():
    assert is_partly_labelled(found_of()) and not is_partly_labelled(found_of(false_score=0.4))
    crop = lesson_of(found_of(0.55, 0.5), is_complete=False).fitted(Crop())
    assert (crop.min_score, crop.reject_rule) == (0.3, "")
    assert lesson_of(found_of(0.55, 0.5, "named"), is_complete=False).fitted(Crop()).reject_rule


def test_a_profile_reads_back_whole_and_a_cut_one_is_refused(tmp_path):
    rule = encode_rule(np.random.default_rng(0).normal(size=3 * WIDTH + 1))
    crop = replace(Crops()["tomato"], species='no: "é" #1', min_score=0.2, reject_rule=rule)
    file, text = tmp_path / "mine.yaml", profile_text(Crop(), crop, ["A note."])
    file.write_text(text, "utf-8")
    read = Crops([str(file)])[crop.species]
    assert replace(read, reject_rule=read.reject_rule.replace(" ", "")) == crop
    file.write_text(text[:-200], "utf-8")
    with pytest.raises(InputError, match="reject_rule is damaged"):
        Crops([str(file)])

"""How looks add up to a decision, and how long an id keeps them."""

from dataclasses import replace

import pytest

from fruit_perception.core.clock import Clock
from fruit_perception.settings.verify import VerifySettings
from fruit_perception.stages.verify.evidence import Evidence, Look
from fruit_perception.stages.verify.memory import Memory

SETTINGS = VerifySettings()
SOUND = Look(0.6, 5.0, 5.0, is_flat=False, is_rotten=False, is_fallen=False)
RED, GREEN = [0.6, 0.2, 0.2, 0.8], [0.35, 0.45, 0.2, 0.8]


def after(support=0.0, **changes):
    evidence = Evidence()
    evidence.add_frame(support)
    evidence.add_look(replace(SOUND, **changes), 0.0)
    return evidence


@pytest.mark.parametrize(
    ("changes", "strategy", "words"),
    [
        ({"not_thing": -6}, "skip", "another kind of object"),
        ({"not_foliage": -6}, "skip", "leaf"),
        ({"not_thing": -1}, "look_again", "another kind of object"),
        ({"not_foliage": 1, "support": -2}, "look_again", "detector is unsure"),
        ({"not_foliage": 0.5, "is_flat": True}, "look_again", "not round"),
        ({"is_rotten": True}, "skip", "rotten"),
        ({"is_fallen": True}, "skip", "ground"),
    ],
)
def test_a_veto_names_what_is_lacking(changes, strategy, words):
    veto = after(**changes).decide(SETTINGS)
    assert veto[0] == strategy and words in veto[1]


def test_a_plain_fruit_passes_even_if_depth_smears_it_flat():
    assert after(is_flat=True).decide(SETTINGS) is None


def test_settings_change_what_passes():
    lenient = VerifySettings(strictness=-2, skip_rotten=False, skip_fallen=False)
    assert after(not_thing=-1, is_rotten=True, is_fallen=True).decide(lenient) is None
    assert after().decide(VerifySettings(strictness=6))


def test_one_lucky_look_does_not_clear_a_doubtful_thing_but_a_far_better_view_does():
    evidence = after(not_foliage=-1.5)
    evidence.add_look(replace(SOUND, not_foliage=0.5), 1.0)
    assert evidence.decide(SETTINGS)
    evidence = after(not_foliage=-1.5, quality=0.3)
    evidence.add_look(replace(SOUND, not_foliage=0.5, quality=1), 1.0)
    assert evidence.decide(SETTINGS) is None


def test_a_sound_side_does_not_undo_a_rotten_one():
    evidence = after(is_rotten=True)
    evidence.add_look(replace(SOUND, quality=1), 1.0)
    assert "rotten" in evidence.decide(SETTINGS)[1]


@pytest.mark.parametrize(("log_odds", "least", "most"), [(5, 0, 0), (-6, 0, 0), (-1, 5, 12)])
def test_only_doubt_gets_more_looks_from_the_same_view_and_few(log_odds, least, most):
    evidence, looks = after(not_thing=log_odds), 0
    for frame in range(30 * 60):
        if evidence.wants_look(SOUND.quality, frame / 30, SETTINGS):
            evidence.add_look(replace(SOUND, not_thing=log_odds), frame / 30)
            looks += 1
    assert least <= looks <= most
    assert evidence.wants_look(1.0, 60, SETTINGS)


@pytest.mark.parametrize(
    ("stamps", "color", "is_kept"),
    [
        ([0.03], RED, True),
        ([0.03, 0.06, 0.1], RED, True),  # A missed detection
        ([5.0], RED, True),  # A slow camera
        ([0.03], GREEN, False),
        ([0.5, 1.0], RED, False),
        ([0.0] * 30, RED, False),  # No stamps
    ],
)
def test_an_id_keeps_its_evidence_unless_another_object_may_have_taken_it(stamps, color, is_kept):
    memory, clock = Memory(), Clock()
    evidence = memory.recall(7, RED, "wrist", clock.tick("wrist", 0.0))
    ticks = [clock.tick("wrist", stamp) for stamp in stamps]
    assert (memory.recall(7, color, "wrist", ticks[-1]) is evidence) == is_kept


def test_cameras_that_see_other_colours_add_to_the_same_evidence():
    memory, clock = Memory(), Clock()
    evidence = memory.recall(7, RED, "wrist", clock.tick("wrist", 0.0))
    for stamp in (0.1, 0.2):
        assert memory.recall(7, GREEN, "mast", clock.tick("mast", stamp)) is evidence
        assert memory.recall(7, RED, "wrist", clock.tick("wrist", stamp)) is evidence
    assert memory.recall(7, RED, "mast", clock.tick("mast", 0.3)) is not evidence

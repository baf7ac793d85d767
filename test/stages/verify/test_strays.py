"""A weak detection among fruit of another species."""

import numpy as np

from fruit_perception.settings.verify import VerifySettings
from fruit_perception.stages.verify.evidence import Evidence, Look
from fruit_perception.stages.verify.verifier import strays


def test_only_unsure_fruit_of_a_rarer_species_are_strays():
    species = np.array(["apple", "apple", "apple", "pear", "pear", "pear", "pear"])
    scores = np.array([0.8, 0.7, 0.35, 0.8, 0.4, 0.35, 0.35])
    assert strays(species, scores) == [False] * 4 + [True] * 3
    assert not any(strays(species[3:], scores[3:])) and not any(strays(species, scores / 2))


def test_a_near_tie_between_species_trusts_the_weak_fruit_of_neither():
    for pears in (6, 7, 8):
        species = np.array(["apple", "pear", *["apple"] * 7, *["pear"] * pears])
        scores = np.array([0.4, 0.4, *[0.7] * (7 + pears)])
        assert strays(species, scores) == [True] * 2 + [False] * (7 + pears)


def test_a_stray_is_withheld_until_it_has_passed_once():
    evidence, settings = Evidence(), VerifySettings()
    evidence.add_look(Look(1.0, 5.0, 5.0, False, False, False), 0.0)
    strategy, reason = evidence.decide(settings, is_stray=True)
    assert strategy == "look_again" and "another species" in reason
    assert evidence.decide(settings) is None
    assert evidence.decide(settings, is_stray=True) is None

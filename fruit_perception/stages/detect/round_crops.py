"""Report a round crop that the model never saw, through the fruit classes that it has."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fruit_perception.core.errors import InputError, unknown_name
from fruit_perception.core.target import PART_KINDS
from fruit_perception.settings.crops import PROFILED_SPECIES, SHIPPED_SPECIES, Crops
from fruit_perception.stages.detect.class_map import ClassMeanings

_HOW_TO_ADD = (
    "A new round crop needs only a profile: a YAML file with `species: {name}` and its sizes and "
    "colours, named in the setting `crops`. See docs/new_crops.md."
)


def for_species(meanings: ClassMeanings, asked_for: Sequence[str], crops: Crops) -> ClassMeanings:
    """What a model's classes mean when these species are asked for.

    A model that knows apples also finds other round fruit, as apples, pears or strawberries. So
    a species with a profile and no class takes those classes. Raises InputError if it is not
    asked for alone, or if a species is unknown.
    """
    own = sorted(set(meanings.species.tolist()) - {"", *PART_KINDS})
    foreign = [name for name in crops.species if name not in (*own, *SHIPPED_SPECIES)]
    for name in foreign:
        if not asked_for and name not in PROFILED_SPECIES:
            raise InputError(
                f"The model has no class for {name}, so its profile would do nothing. "
                f"Set species to {name} to have round fruit reported as that."
            )
    round_crops = foreign if "apple" in own else []
    for name in asked_for:
        if name not in (*own, *round_crops):
            advice = _HOW_TO_ADD.format(name=name) if "apple" in own else ""
            raise InputError(f"{unknown_name('species', name, own + round_crops)} {advice}".strip())
    crop = next((name for name in asked_for if name not in own), None)
    if crop is None:
        return meanings
    if other := next((name for name in asked_for if name != crop), None):
        raise InputError(
            f"The model has no class for {crop}, and cannot tell it from {other}. Ask for {crop} "
            "alone, or train a model on both: fruit-perception train DATA"
        )
    stands_in = np.isin(meanings.species, SHIPPED_SPECIES)
    return replace(
        meanings,
        species=np.where(stands_in, crop, meanings.species),
        # What is unripe for an apple need not be for this crop.
        ripeness=np.where(stands_in, "", meanings.ripeness),
    )

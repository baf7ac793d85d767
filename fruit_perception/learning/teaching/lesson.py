"""Fit a whole profile, and judge the fit on photos that it has not seen."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.learning.teaching.observations import Found, Fruit
from fruit_perception.learning.teaching.rejection import reject_rule, with_min_score
from fruit_perception.learning.teaching.ripeness import STAGES, ripe_share, with_ripeness
from fruit_perception.settings.crops import Crop, Crops
from fruit_perception.settings.reject_rule import rejection
from fruit_perception.stages.inspect.ripeness import ripeness_of


@dataclass(eq=False)
class Lesson:
    """What the photos show. `folds` has a number for each; photos that look alike share one."""

    fruit: Fruit
    found: Found
    folds: Array
    is_complete: bool
    """Whether every fruit has a label, so that a detection without one is false."""

    def part(self, photos: Array) -> "Lesson":
        """Only what the photos in a mask show."""
        fruit, found = self.fruit[photos[self.fruit.photo]], self.found[photos[self.found.photo]]
        return Lesson(fruit, found, self.folds, self.is_complete)

    def fitted(self, crop: Crop, needs_rule: bool = False) -> Crop:
        """`crop` with its colours and thresholds fitted, and a rule if that helps or is needed."""
        crop = with_ripeness(crop, self.fruit)
        if self.is_complete:
            crop = with_min_score(crop, self.found, len(self.fruit))
        rule, is_worth_it = reject_rule(self._judged(), crop.min_score, self.folds)
        return replace(crop, reject_rule=rule) if is_worth_it or needs_rule else crop

    def counts(self, crop: Crop) -> Counter[str]:
        """How a profile does here. "Passed" is reported, verified and not rejected."""
        found, truth = self._judged(), self.fruit.ripeness
        is_fruit, reported = found.kind == "fruit", found.score >= crop.min_score
        passed = reported & found.is_verified & (rejection(crop.reject_rule, found.features) <= 0)
        species, crops = np.full(len(truth), crop.species), Crops().with_profile(crop)
        said = ripeness_of(ripe_share(crop, self.fruit), species, crops)
        rows = {
            "Fruit reported": reported & is_fruit,
            "Fruit passed": passed & is_fruit,
            "Ripe fruit passed": passed & found.is_ripe,
            "False detections reported": reported & ~is_fruit,
            "False detections passed": passed & ~is_fruit,
        }
        for stage in STAGES:
            for answer in dict.fromkeys((stage, "ripe")):
                rows[f"{stage.title()} called {answer}"] = (truth == stage) & (said == answer)
        return Counter({name: int(mask.sum()) for name, mask in rows.items()})

    def cross_validated(self, crop: Crop, has_rule: bool) -> Counter[str]:
        """The `counts` of all folds, each under a profile that was fitted to the others.

        If the fit to all photos `has_rule`, so has each of these: else its cost would not show.
        """
        total: Counter[str] = Counter()
        for number in np.unique(self.folds):
            held_out = self.folds == number
            fitted = self.part(~held_out).fitted(crop, has_rule)
            total.update(self.part(held_out).counts(fitted))
        return total

    def _judged(self) -> Found:
        return self.found[self.is_complete | (self.found.kind != "unlabelled")]

"""What is known of a crop before it is seen: its size, its ripening and how it comes off."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError, unknown_name
from fruit_perception.core.target import DETACHMENTS
from fruit_perception.settings.colors import HUES, check_colors
from fruit_perception.settings.declaration import Group, setting
from fruit_perception.settings.profiles import load_profile
from fruit_perception.settings.reject_rule import decode_rule

SHIPPED_SPECIES = ("apple", "pear", "strawberry")
"""What the shipped networks were trained on."""
PROFILED_SPECIES = (*SHIPPED_SPECIES, "orange", "tomato")
"""What has a shipped profile."""
USUAL_MIN_SCORE = 0.3
"""The default of `min_score`, in the settings and in a profile."""
_COLORS = f'{", ".join(HUES)}, or one like `"#e8c840"`'
_SIZE: dict[str, Any] = {"unit": "m", "limits": (0.001, 0.5)}


@dataclass(frozen=True)
class Crop(Group):
    """The defaults serve a user's species that has no profile: any size, ripeness unknown."""

    species: str = setting("", "The species that this profile describes.")
    min_diameter: float = setting(0.008, "Anything narrower is not this fruit.", **_SIZE)
    max_diameter: float = setting(0.3, "Anything wider is not this fruit.", **_SIZE)
    typical_diameter: float = setting(0.06, "Mean diameter at harvest.", **_SIZE)
    diameter_spread: float = setting(0.05, "Standard deviation of the diameter.", **_SIZE)
    elongation: float = setting(1.0, "Length along the stem axis over diameter.", limits=(0.5, 3))
    density: float = setting(
        900.0, "For fruit.csv: the mass over the volume of an ellipsoid of the fruit's size.",
        unit="kg/m³", limits=(100, 2000),
    )  # fmt: skip
    reddens: bool = setting(False, "Whether red skin tells ripeness, if no colours are named.")
    unripe_colors: tuple[str, ...] = setting((), f"The skin's colours when unripe: {_COLORS}.")
    ripe_colors: tuple[str, ...] = setting(
        (), "The skin's colours when ripe. Without these or `reddens`, ripeness is `unknown`."
    )
    turning_from: float = setting(
        0.3, "The share of ripe-coloured skin from which a fruit is `turning`.", limits=(0, 1)
    )
    ripe_from: float = setting(0.9, "The share from which a fruit is `ripe`.", limits=(0, 1))
    pick: str = setting(
        "all", "Which fruit to pick; `large` goes by `pick_diameter`.",
        choices=("ripe", "turning_or_ripe", "large", "all"),
    )  # fmt: skip
    pick_diameter: float = setting(0.06, "With `pick: large`, the least diameter.", **_SIZE)
    detach: str = setting("twist_and_pull", "How the fruit comes off.", choices=DETACHMENTS)
    detach_uncut: str = setting(
        "skip", "With `detach: cut_stem`: what a gripper without blades does instead.",
        choices=("skip", "twist_and_pull", "lift_and_tilt"),
    )  # fmt: skip
    cut_offset: float = setting(0.015, "How far above the fruit its stem is cut.", **_SIZE)
    min_score: float = setting(
        USUAL_MIN_SCORE,
        "The least score of this species. Changing the setting `min_score` scales it in step.",
        limits=(0.01, 1),
    )
    reject_rule: str = setting("", "What `teach` has learnt to reject. It only ever withholds.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.min_diameter <= self.typical_diameter <= self.max_diameter:
            raise InputError("typical_diameter must lie between min_diameter and max_diameter.")
        if self.turning_from > self.ripe_from:
            raise InputError("turning_from must not be above ripe_from.")
        check_colors(self.unripe_colors, self.ripe_colors)
        if self.reject_rule:
            decode_rule(self.reject_rule)
        if self.pick in ("ripe", "turning_or_ripe") and not self.color_tells_ripeness:
            raise InputError(
                "A crop that does not redden needs `pick: large` or `pick: all`, or else its "
                "unripe_colors and ripe_colors."
            )

    @property
    def color_tells_ripeness(self) -> bool:
        """Whether it reddens, or names its ripe colours."""
        return self.reddens or bool(self.ripe_colors)

    def is_too_unripe(self, ripeness: str) -> bool:
        """Whether a fruit of this ripeness is left on the plant.

        Where colour tells nothing, a ripeness comes from the model's class, and is obeyed.
        """
        if self.color_tells_ripeness and self.pick in ("large", "all"):
            return False
        return ripeness == "unripe" or (ripeness == "turning" and self.pick != "turning_or_ripe")


class Crops:
    """The profile of each species: the shipped ones, replaced by any that the user names."""

    def __init__(self, names: Iterable[str] = (), known: Sequence[str] = ()) -> None:
        """`known` are the model's species.

        Raises InputError for a profile that misspells one of those, and for two profiles that
        differ and have one species.
        """
        self._fallback = Crop()
        self._by_species = {name: load_profile(Crop(), "crop", name) for name in PROFILED_SPECIES}
        named: dict[str, str] = {}
        for name in names:
            crop = load_profile(self._fallback, "crop", name)
            if not crop.species:
                raise InputError(f"{name} needs a line such as `species: apple`.")
            if known:
                check_spelling(crop.species, known, name)
            if crop.species in named and crop != self[crop.species]:
                raise InputError(
                    f"{named[crop.species]} and {name} are both profiles for {crop.species}, and "
                    "a species has only one. Remove one of them from `crops`."
                )
            named[crop.species], self._by_species[crop.species] = name, crop

    @property
    def species(self) -> list[str]:
        """Those that have a profile."""
        return list(self._by_species)

    @property
    def reject_rules(self) -> dict[str, str]:
        """By species, for those that have one."""
        return {name: c.reject_rule for name, c in self._by_species.items() if c.reject_rule}

    def __getitem__(self, species: str) -> Crop:
        return self._by_species.get(species, self._fallback)

    def with_profile(self, crop: Crop) -> "Crops":
        """A copy in which `crop` is the profile of its species."""
        crops = copy(self)
        crops._by_species = {**self._by_species, crop.species: crop}
        return crops

    def column(self, species: Array, name: str) -> Array:
        """One profile field for each fruit."""
        kind = type(getattr(self._fallback, name))
        names = species.tolist()
        values = {each: getattr(self[each], name) for each in set(names)}
        return np.array([values[each] for each in names], kind)

    def least_scores(self, species: Array, min_score: float) -> Array:
        """For each fruit, the score from which it is reported under the setting `min_score`."""
        return self.column(species, "min_score") / USUAL_MIN_SCORE * min_score


def check_spelling(species: str, known: Sequence[str], source: str) -> None:
    """Raises InputError for near misses such as Strawberry and aple, but not for peach."""
    usual = (*known, *PROFILED_SPECIES)
    lower = [each.lower() for each in usual]
    if species not in usual and get_close_matches(species.lower(), lower, cutoff=0.85):
        raise InputError(f"{source}: {unknown_name('species', species, usual)}")

"""Withhold what is not shown to be a sound fruit on its plant."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.clock import Tick
from fruit_perception.core.frame import Frame
from fruit_perception.inference import Network, load_network
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import PROFILED_SPECIES, Crops
from fruit_perception.settings.reject_rule import rejection
from fruit_perception.stages.outputs import Candidates, Inspections, Locations, Vetoes
from fruit_perception.stages.verify.evidence import Evidence, Look
from fruit_perception.stages.verify.features import BACKBONE_FILE, PATCH_SIZE, patch_features
from fruit_perception.stages.verify.head import Head
from fruit_perception.stages.verify.memory import Memory, skin_colors
from fruit_perception.stages.verify.shape import is_flat, rests_on_level_surface

_MAX_FURTHER_LOOKS_A_FRAME = 2
# In a smaller window, rot and shade look alike.
LEAST_WINDOW_FOR_ROT_PIXELS = 64
_SURE_SCORE, _CERTAIN_SCORE = 0.5, 0.6
_CLEAR_SHARE = 2 / 3
_TREE_FRUIT = "apple", "pear", "orange"


class Verifier:
    """It runs on the CPU whatever `device` is. `settings` may change between frames.

    Of `model_species`, the detector's classes, it leaves alone those that it does not know: they
    may look like anything. A round crop that is found as one of our species is verified.
    """

    def __init__(self, settings: Settings, model_species: Iterable[str], crops: Crops) -> None:
        self.settings, self._rules = settings, crops.reject_rules
        self._unknown_species = set(model_species) - set(PROFILED_SPECIES)
        self._head = Head.load()
        self.reset()

    def reset(self) -> None:
        """Forget all evidence. Call it whenever ids may come to mean other fruit."""
        self._memory = Memory()

    def set_crops(self, crops: Crops) -> None:
        """Take the profiles' taught rules. Evidence from other rules is forgotten."""
        if crops.reject_rules != self._rules:
            self._rules = crops.reject_rules
            self.reset()

    def warm_up(self) -> None:
        """Load the network now. Otherwise the first fruit to be verified waits for that."""
        self._backbone(np.zeros((1, PATCH_SIZE, PATCH_SIZE, 3), np.uint8))

    @cached_property
    def _backbone(self) -> Network:
        return load_network(BACKBONE_FILE, self.settings.device, self.settings.threads)

    def verify(
        self, frame: Frame, inspections: Inspections, locations: Locations,
        candidates: Candidates, tick: Tick, wanted: Array,
    ) -> Vetoes:  # fmt: skip
        """The vetoes for the rows of `locations` and `candidates`.

        `wanted` marks the rows that are worth picking. With tracking, another that the detector is
        in doubt about gets one look when there is time, so that a thing is not counted as a fruit.
        """
        settings, vetoes = self.settings.verify, Vetoes.none(len(locations))
        ids, species = candidates.id.tolist(), candidates.species.tolist()
        in_doubt = (candidates.score < _CERTAIN_SCORE) & self.settings.tracking
        rows = [
            row
            for row in range(len(ids))
            if (wanted[row] or in_doubt[row] or ids[row] in self._memory)
            and species[row] not in self._unknown_species
        ]
        if not rows or not settings.enabled:
            return vetoes

        seen = inspections[locations.source[rows]]
        colors = skin_colors(frame.color, seen.windows, seen.visible).tolist()
        support = self._head.support(candidates.score[rows], seen.is_fruit, seen.visible_fraction)
        evidence = [
            self._memory.recall(ids[row], color, frame.frame_id, tick, visible)
            for row, color, visible in zip(rows, colors, seen.visible_fraction, strict=True)
        ]
        for each, log_odds in zip(evidence, support.tolist(), strict=True):
            each.add_frame(log_odds)
        positions = locations.position[rows]
        chosen = self._worth_a_look(evidence, seen, wanted[rows], positions, tick.now_sec)
        idle = np.flatnonzero((in_doubt & ~wanted)[rows] & [each.best is None for each in evidence])
        chosen += idle[: max(_MAX_FURTHER_LOOKS_A_FRAME - len(chosen), 0)].tolist()
        if chosen:
            looked_at = np.array(rows)[chosen]
            looks = self._looks(
                frame, seen[np.array(chosen)], locations[looked_at], candidates.species[looked_at]
            )
            for index, look in zip(chosen, looks, strict=True):
                evidence[index].add_look(look, tick.now_sec)
        is_stray = strays(candidates.species, candidates.score)
        for row, each in zip(rows, evidence, strict=True):
            veto = each.decide(settings, is_stray[row])
            if veto and (wanted[row] or veto[0] == "skip"):
                vetoes.add(row, *veto)
        return vetoes

    def _worth_a_look(
        self, evidence: list[Evidence], seen: Inspections, wanted: Array, positions: Array,
        now_sec: float,
    ) -> list[int]:  # fmt: skip
        """New fruit, nearest first, and those of the others that have waited longest."""
        settings = self.settings.verify
        quality = view_quality(seen).tolist()
        due = [
            index
            for index in np.argsort(length(positions), kind="stable").tolist()
            if wanted[index] and evidence[index].wants_look(quality[index], now_sec, settings)
        ]
        new = [index for index in due if evidence[index].best is None]
        known = sorted(set(due) - set(new), key=lambda index: evidence[index].next_look_seconds)
        most_new = settings.max_new if self.settings.tracking else None
        return new[:most_new] + known[:_MAX_FURTHER_LOOKS_A_FRAME]

    def _looks(
        self, frame: Frame, seen: Inspections, locations: Locations, species: Array
    ) -> list[Look]:
        features = patch_features(self._backbone, frame.color, seen)
        answers = self._head.answers(features)
        looks = []
        for row, quality in enumerate(view_quality(seen).tolist()):
            not_thing, not_ball, not_foliage, rotten, outdoors = answers[row].tolist()
            window, centre = seen.windows[row], locations.position[row]
            radius = locations.diameter[row] / 2
            # Another crop's sound skin may be brown or rough.
            can_show_rot = species[row] in PROFILED_SPECIES
            can_show_rot &= bool(window[2] - window[0] >= LEAST_WINDOW_FOR_ROT_PIXELS)
            may_have_fallen = species[row] in _TREE_FRUIT and outdoors > 0
            looks.append(
                Look(
                    quality,
                    min(not_thing, not_ball),
                    not_foliage,
                    is_flat=is_flat(frame, window, seen.visible[row], centre, radius),
                    is_rotten=can_show_rot and rotten > 0,
                    is_fallen=may_have_fallen and rests_on_level_surface(frame, centre, radius),
                    rejection=rejection(self._rules.get(species[row], ""), features[row]).item(),
                )
            )
        return looks


def strays(species: Array, scores: Array) -> list[bool]:
    """Which fruit are unsure, and of a species that does not clearly have the most sure ones.

    A row holds one crop, so a weak pear among apples is most likely a leaf. Where leaves give
    about as many pears as there are apples, no weak fruit of either can be trusted.
    """
    sure = Counter(species[scores >= _SURE_SCORE].tolist())
    pairs = zip(species.tolist(), scores.tolist(), strict=True)
    total = sure.total()
    return [score < _SURE_SCORE and sure[name] < _CLEAR_SHARE * total for name, score in pairs]


def view_quality(seen: Inspections) -> Array:
    """From 0 to 1: how much of each fruit shows, and how much of the network's patch it fills."""
    sides = seen.windows[:, 2] - seen.windows[:, 0]
    return seen.visible_fraction * np.minimum(sides / PATCH_SIZE, 1)

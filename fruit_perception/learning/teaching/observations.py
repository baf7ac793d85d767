"""Run the stages on labelled photos, and keep what a profile is fitted to."""

from dataclasses import dataclass, replace

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.boxes import box_iou
from fruit_perception.core.frame import Frame
from fruit_perception.core.matching import best_pairs
from fruit_perception.core.patches import cut_patches
from fruit_perception.inference import load_network
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.dataset import LabelledPhoto
from fruit_perception.learning.labels.kept_depth import with_kept_depth
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import PROFILED_SPECIES, Crop, Crops, check_spelling
from fruit_perception.stages.detect.class_map import ClassMeanings
from fruit_perception.stages.inspect.ripeness import HUE_STEPS, skin_hues
from fruit_perception.stages.inspect.windows import GRID, PATCH_SIZE
from fruit_perception.stages.locate.locate import locate
from fruit_perception.stages.outputs import Detections, Inspections
from fruit_perception.stages.verify.evidence import Evidence, Look
from fruit_perception.stages.verify.features import BACKBONE_FILE, WIDTH, patch_features
from fruit_perception.stages.verify.head import Head

LEAST_SCORE = 0.15
_SAME, _APART = 0.5, 0.1  # IoU
_WELL_SEEN = 0.8  # The visible fraction from which a fruit is measured.


@dataclass(eq=False)
class Fruit(Rows):
    """The labelled fruit. A measure is NaN where the photo does not show it."""

    photo: Array  # (N,) int
    ripeness: Array  # (N,) str: what the label says, or ""
    hues: Array  # (N, HUE_STEPS): each hue's share of the coloured skin
    red_share: Array  # (N,)
    elongation: Array  # (N,)
    diameter: Array  # (N,) metres


@dataclass(eq=False)
class Found(Rows):
    """The detections from LEAST_SCORE."""

    photo: Array  # (N,) int
    score: Array  # (N,)
    kind: Array  # (N,) str: fruit, misplaced (a poor or second box on one), named or unlabelled
    is_ripe: Array  # (N,) whether it is a fruit whose label says ripe
    is_verified: Array  # (N,) whether its appearance passes the verify stage
    features: Array  # (N, F) the verifier's


class Observer:
    """`meanings` has a row for each class of the labels, and `is_fruit` marks those to pick."""

    def __init__(self, settings: Settings, crop: Crop, meanings: ClassMeanings, is_fruit: Array):
        self._settings = settings = replace(
            settings, species=(crop.species,), min_score=LEAST_SCORE
        )
        self._species, self._meanings, self._is_fruit = crop.species, meanings, is_fruit
        # Nothing that is to be fitted may limit what is seen.
        crops = Crops().with_profile(Crop(crop.species, elongation=crop.elongation))
        self._detector = open_detector(replace(settings, species=(), crops=()))
        check_spelling(crop.species, self._detector.species, "The labels")
        self._detector.configure(settings, crops)
        # The verify stage leaves a model's own crop alone, so no rule would be applied to it.
        self._is_left_alone = crop.species in set(self._detector.species) - set(PROFILED_SPECIES)
        self._inspector = open_inspector(settings, crops)
        self._backbone = load_network(BACKBONE_FILE, settings.device, settings.threads)
        self._head = Head.load()

    def observe(self, photo: LabelledPhoto, number: int) -> tuple[Fruit, Found]:
        """Raises InputError if the photo or its depth cannot be read."""
        frame = with_kept_depth(read_photo(photo.path), photo.path)
        is_fruit = self._is_fruit[photo.classes] & ~photo.crowd
        fruit = self._fruit(frame, photo.with_objects(is_fruit), number)
        # Without depth, so that the whole picture is searched.
        return fruit, self._found(Frame(frame.color), photo, is_fruit, number)

    def _fruit(self, frame: Frame, photo: LabelledPhoto, number: int) -> Fruit:
        count = len(photo.boxes)
        species, blank = np.full(count, self._species), np.full(count, "")
        labels = Detections(photo.boxes.astype(np.float32), np.ones(count), species, blank, blank)
        seen = self._inspector.inspect(frame, labels)
        hues = _hue_shares(frame.color, seen)
        located, _ = locate(frame, labels, seen, self._detector.crops, self._settings.locate)
        diameters = np.full(count, np.nan)
        diameters[located.source] = located.diameter
        shape = np.where(
            seen.visible_fraction >= _WELL_SEEN, [_elongations(seen), diameters], np.nan
        )
        ripeness = self._meanings.ripeness[photo.classes]
        return Fruit(np.full(count, number), ripeness, hues, seen.red_share, *shape)

    def _found(self, frame: Frame, photo: LabelledPhoto, is_fruit: Array, number: int) -> Found:
        found = self._detector.detect(frame)
        found = found[found.species == self._species]
        seen = self._inspector.inspect(frame, found)
        kinds, pairs = _kinds(found.boxes, photo, is_fruit)
        is_ripe = np.zeros(len(found), bool)
        is_ripe[list(pairs)] = (
            self._meanings.ripeness[photo.classes[list(pairs.values())]] == "ripe"
        )
        features = np.zeros((len(found), 3, WIDTH), np.float32)
        if len(found) and not self._is_left_alone:
            features = patch_features(self._backbone, frame.color, seen)
        is_verified = self._verified(features, found, seen) | self._is_left_alone
        columns = found.scores, kinds, is_ripe, is_verified, features.reshape(-1, 3 * WIDTH)
        return Found(np.full(len(found), number), *columns)[kinds != "crowd"]

    def _verified(self, features: Array, found: Detections, seen: Inspections) -> Array:
        """Whether one look shows each to be a fruit. Rot and depth play no part."""
        supports = self._head.support(found.scores, seen.is_fruit, seen.visible_fraction)
        passes = np.zeros(len(found), bool)
        for row, (not_thing, not_ball, not_foliage, *_) in enumerate(self._head.answers(features)):
            evidence = Evidence()
            evidence.add_frame(supports[row])
            evidence.add_look(
                Look(1, min(not_thing, not_ball), not_foliage, False, False, False), 0
            )
            passes[row] = evidence.decide(self._settings.verify) is None
        return passes


def _kinds(boxes: Array, photo: LabelledPhoto, is_fruit: Array) -> tuple[Array, dict[int, int]]:
    """Also the label of each fruit's box. Boxes come best first, and choose in that order."""
    overlaps = box_iou(boxes, photo.boxes)
    centres, crowds = (boxes[:, None, :2] + boxes[:, None, 2:]) / 2, photo.boxes[photo.crowd]
    kinds = np.full(len(boxes), "unlabelled")
    kinds[((centres > crowds[:, :2]) & (centres < crowds[:, 2:])).all(2).any(1)] = "crowd"
    kinds[(overlaps[:, is_fruit] > _APART).any(1)] = "misplaced"
    kinds[(overlaps[:, ~is_fruit & ~photo.crowd] >= _SAME).any(1)] = "named"
    cost = np.arange(len(boxes))[:, None] - overlaps / 2
    pairs = best_pairs(cost, (overlaps >= _SAME) & is_fruit & (kinds != "named")[:, None])
    kinds[list(pairs)] = "fruit"
    return kinds, pairs


def _hue_shares(color: Array, seen: Inspections) -> Array:
    if not len(seen):
        return np.empty((0, HUE_STEPS))
    patches, step = cut_patches(color, seen.windows, PATCH_SIZE), PATCH_SIZE // GRID
    rows = zip(*skin_hues(color, patches[:, ::step, ::step], seen.visible), strict=True)
    return np.array([np.bincount(hues[counts], None, HUE_STEPS) / n for hues, counts, n in rows])


def _elongations(seen: Inspections) -> Array:
    """Each outline's length along its stem's direction, over its width across that."""
    ratios = np.full(len(seen), np.nan)
    for row, (x, y) in enumerate(seen.stem_direction.tolist()):
        if len(cells := np.argwhere(seen.whole[row] > 0.5)):
            along, across = np.ptp(cells @ [[y, x], [x, -y]], axis=0) + 1
            ratios[row] = along / across
    return ratios

"""Read a real photo with COCO boxes and masks, and cut all its sprites."""

import numpy as np

from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import object_mask
from fruit_perception.learning.labels.dataset import LabelledPhoto
from recipes import CLASSES, SPECIES
from recipes.supply.cutouts import cut_fruit
from recipes.supply.photos import IN_BOX, UNLABELLED, Photo, Place, enclosing
from recipes.supply.scenery import cut_scenery
from recipes.supply.sprites import Sprite
from recipes.supply.unlabelled import find_unlabelled

# Below this, the masks' own score, they often follow a leaf.
_TRUSTED_MASK_SCORE = 0.88


def real_photo(labelled: LabelledPhoto, names: list[str]) -> tuple[Photo, list[Sprite]]:
    """`names` are the classes of the photo's objects, and must be among CLASSES."""
    color = read_photo(labelled.path)
    labels = np.column_stack([[CLASSES.index(name) for name in names], labelled.boxes])
    rows = [row for row, name in enumerate(names) if name in SPECIES]
    fruit_map = np.zeros(color.shape[:2], np.uint8)
    photo = Photo(color, labels, fruit_map, names[rows[0]] if rows else "no fruit")
    for box in labelled.boxes[rows]:
        # The people's boxes are loose.
        x0, y0, x1, y1 = (0.92 * box + 0.08 * np.roll(box, 2)).clip(0).astype(int)
        fruit_map[y0:y1, x0:x1] = IN_BOX
    sprites: list[Sprite] = []
    for count, row in enumerate(rows):
        record, number = labelled.object_fields[row], 1 + count % (IN_BOX - 1)
        mask = object_mask(record, color.shape)
        fruit_map[mask] = number
        if record.get("mask_score", 1) < _TRUSTED_MASK_SCORE or not mask.any():
            continue
        place = Place(photo, *enclosing(mask), number)
        sprites += cut_fruit(place, mask, names[row], record)
        # Draw the box towards a mask in one piece. A berry's box often takes in its calyx.
        if len(record["segmentation"]) == 1:
            pixels = np.argwhere(mask)[:, ::-1]
            gap = np.concatenate([pixels.min(0), pixels.max(0) + 1]) - labels[row, 1:]
            labels[row, 1:] += gap * (0.8 if names[row] == "strawberry" else 0.3)
    if rows:
        fruit_map[find_unlabelled(photo)] = UNLABELLED
    rng = np.random.default_rng(list(labelled.path.name.encode()))
    return photo, [*sprites, *cut_scenery(photo, labelled.fields.get("source", ""), rng)]

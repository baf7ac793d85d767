"""Photos from beyond the four farms, and single leaves and balls that are cut out of photos.

A hundred photos could not teach a class for tomatoes, but they are the only real close-ups of
smooth fruit. So a tomato must be found, as an apple or as a pear.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
from joblib import Memory

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.labels.coco import read_coco
from fruit_perception.learning.labels.dataset import LabelledPhoto
from fruit_perception.simulation.textures import ramp
from recipes import HELD_OUT_EVERY
from recipes.detector.labels import LABEL_NAMES
from recipes.supply.color_rule import plainly_red
from recipes.supply.photos import IN_BOX, UNLABELLED, Photo, Place, enclosing
from recipes.supply.regions import stable_regions, tennis_balls
from recipes.supply.sprites import RADIUS, Sprite, blurred, cut, cut_sprite
from recipes.supply.stock import Stock
from recipes.supply.unlabelled import find_unlabelled

# The farm that each folder's photos join.
FOLDERS = {
    "field_strawberries": "field strawberry",
    "indoor_tomatoes": "close tomato",
    "field_tomatoes": "far tomato",
    "no_fruit_lab": "lab",
    "no_fruit_people_a": "people",
    "no_fruit_people_b": "people",
}
# Leaves are cut from one in so many photos of a farm.
_LEAF_FARMS = {"no fruit": 1, "field strawberry": 2, "strawberry": 6, "pear": 10, "apple": 16}
_LEAVES_A_PHOTO = 8
_LEAST_SOLIDITY = 0.94
# Degrees: the lamps' blue and purple become green, and the fruit's red and yellow stay.
_LAMP_HUES = (0, 70, 170, 290, 325, 345, 360), (0, 70, 115, 95, 30, -15, 0)


def add_more_photos(stock: Stock, folder: Path, cache: Path) -> None:
    """Add the FOLDERS in `folder` as farms, and the groups "cut leaf" and "cut ball"."""
    memory = Memory(cache, verbose=0)
    read, leaves = memory.cache(_read), memory.cache(_leaves)
    for name, farm in FOLDERS.items():
        photos = read_coco(folder / name / "labels.json").photos
        stock.farms[farm] += [
            read(each, farm) for n, each in enumerate(photos) if n % HELD_OUT_EVERY
        ]
    under_lamps = stock.farms["close tomato"]
    under_lamps += [replace(each, color=in_daylight(each.color)) for each in under_lamps] * 2
    for farm, step in _LEAF_FARMS.items():
        for photo in stock.farms.get(farm, [])[::step]:
            stock.groups["cut leaf"] += filter(_is_compact, leaves(photo))
    for photo in stock.farms["lab"]:
        for _, mask in tennis_balls(photo.color):
            stock.groups["cut ball"] += _cut_out("cut ball", photo, mask > 0)


def in_daylight(color: Array) -> Array:
    """A photo taken under purple lamps, with the colours that it would roughly have in the sun."""
    means = np.array(cv2.mean(color)[:3])
    gains = (means.mean() / means) ** 0.7 * (1, 1, 0.82)
    hsv = cv2.cvtColor(cv2.transform(color, np.diag(gains)), cv2.COLOR_RGB2HSV_FULL)
    hues = np.interp(np.arange(256) * 360 / 256, *_LAMP_HUES) % 360 * 256 / 360
    hsv[..., 0] = cv2.LUT(hsv[..., 0], hues.astype(np.uint8))
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB_FULL)


def _read(labelled: LabelledPhoto, farm: str) -> Photo:
    color, boxes = read_photo(labelled.path), labelled.boxes
    is_berries = farm == "field strawberry"
    if is_berries:
        boxes = np.reshape([_round_the_skin(color, box) for box in boxes], (-1, 4))
    kinds = np.full(len(boxes), LABEL_NAMES.index("strawberry" if is_berries else "tomato"))
    photo = Photo(color, np.column_stack([kinds, boxes]), np.zeros_like(color[..., 0]), farm)
    if len(boxes) or is_berries:
        photo.fruit_map[find_unlabelled(photo)] = UNLABELLED
    if is_berries:
        photo.fruit_map[_may_be_berry(color)] = UNLABELLED
    for x0, y0, x1, y1 in boxes.clip(0).astype(int):
        photo.fruit_map[y0:y1, x0:x1] = IN_BOX
    return photo


def _round_the_skin(color: Array, box: Array) -> Array:
    """These authors' boxes leave a wide margin. Draw one towards the red in it."""
    x0, y0, x1, y1 = box.clip(0).astype(int)
    red = plainly_red(color[y0:y1, x0:x1]) > 0.5
    if red.mean() < 0.12:
        return 0.87 * box + 0.13 * np.roll(box, 2)
    x, y, width, height = cv2.boundingRect(red.view(np.uint8))
    return 0.2 * box + 0.8 * np.array([x0 + x, y0 + y, x0 + x + width, y0 + y + height])


def _may_be_berry(color: Array) -> Array:
    """Only red berries have labels. The others are paler and yellower than any leaf."""
    red, green, blue = cv2.split(blurred(color, 1))
    is_pale = (red > 0.87 * green) & (red > blue + 20) & (red > 110)
    spots = cv2.erode(is_pale.view(np.uint8), np.ones((3, 3), np.uint8))
    return cv2.dilate(spots, np.ones((11, 11), np.uint8)) > 0


def _leaves(photo: Photo) -> list[Sprite]:
    regions = stable_regions(photo.color, np.random.default_rng(0), green=True)
    masks = (mask > 0 for _, mask in regions if not photo.fruit_map[mask > 0].any())
    sprites = (sprite for mask in masks for sprite in _cut_out("cut leaf", photo, mask))
    return list(islice(sprites, _LEAVES_A_PHOTO))


def _is_compact(sprite: Sprite) -> bool:
    """A ragged region is only a piece of a leaf, and would never pass for a fruit."""
    points = cv2.findNonZero(sprite.rgba[..., 3] // 128)
    return len(points) > _LEAST_SOLIDITY * cv2.contourArea(cv2.convexHull(points))


def _cut_out(kind: str, photo: Photo, mask: Array) -> Iterator[Sprite]:
    """With a smooth outline. Nothing if the thing is too thin to keep one."""
    place = Place(photo, *enclosing(mask))
    opacity = ramp(blurred(cut(place, mask), 2), 0.4, 0.7)
    if opacity.mean() > 0.2:
        sprite = cut_sprite(kind, place, opacity, zoom=max(place.radius / RADIUS, 1))
        yield replace(sprite, place=None)  # The cache would store the photo with it.

"""Training pictures: photos and renders, layered, with rods and hands, in any light."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from joblib import Memory
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.io.pictures import read_photo
from fruit_perception.learning.light import exposed
from recipes.light import relight
from recipes.supply.chance import any_color, any_of, any_pose, by_share, log_uniform, smooth_noise
from recipes.supply.renders import rendered_prop
from recipes.surfaces.labels import Label, Picture
from recipes.surfaces.renders import rendered_plants
from recipes.surfaces.rods import paint_rod
from recipes.surfaces.teacher import labelled_photos

SIDE = 192
_WALL = (0, 360), (0, 0.3), (0.1, 1)


@dataclass
class Supply:
    """What the examples are made from. A prop is UNKNOWN outside its outline."""

    photos: list[Picture]
    renders: list[Picture]
    indoors: list[Picture]
    props: list[Picture]


def gather_supply(data: Path, cache: Path, scenes: int) -> Supply:
    """`data` holds orchard/ and more_training/. Renders so many `scenes`, and some props."""
    cached = Memory(cache, verbose=0).cache
    indoors = map(read_photo, sorted(data.glob("more_training/no_fruit_*/images/*")))
    props = (
        cached(rendered_prop)(kind, index).rgba
        for kind in ("hand", "hardware")
        for index in range(1 + scenes // 8)
    )
    return Supply(
        cached(labelled_photos)(data),
        [cached(rendered_plants)(index) for index in range(scenes)],
        [Picture(each, np.full(each.shape[:2], Label.INDOORS, np.uint8)) for each in indoors],
        [
            Picture(
                each[..., :3].copy(),
                np.where(each[..., 3] > 127, Label.INDOORS, Label.UNKNOWN).astype(np.uint8),
            )
            for each in props
        ],
    )


def compose_example(supply: Supply, rng: Generator) -> Picture:
    """A square of SIDE pixels."""
    ground = by_share(rng, {"photos": 0.58, "renders": 0.22, "indoors": 0.12, "wall": 0.08})
    picture = _wall(rng) if ground == "wall" else _square(any_of(rng, vars(supply)[ground]), rng)
    if ground != "indoors" and rng.random() < 0.25:
        _shade_plants(picture, rng)
    if rng.random() < {"wall": 1, "indoors": 0.4}.get(ground, 0.15):
        plants = _square(any_of(rng, any_of(rng, (supply.photos, supply.renders))), rng)
        _lay_over(picture, plants, plants.labels <= Label.WOOD)
    elif rng.random() < 0.08:  # A bare tree.
        plants = _square(any_of(rng, supply.renders), rng)
        _lay_over(picture, plants, plants.labels == Label.WOOD)
    if rng.random() < 0.07:
        prop = _square(any_of(rng, supply.props), rng, zoom=log_uniform(rng, 0.3, 0.8))
        _lay_over(picture, prop, prop.labels != Label.UNKNOWN)
    for _ in range(any_of(rng, (0, 0, 1, 1, 2, 3))):
        paint_rod(picture, rng)
    if rng.random() < 0.12:  # Leaves that hide the rods in part.
        plants = _square(any_of(rng, supply.renders), rng)
        _lay_over(picture, plants, plants.labels == Label.LEAF)
    return picture


def varied(picture: Picture, rng: Generator) -> tuple[Array, Array]:
    """The colour in another light, and the labels of its cells of 2 x 2 pixels."""
    turns, step = int(rng.integers(4)), any_of(rng, (1, -1))
    color, labels = (np.ascontiguousarray(np.rot90(each[::step], turns)) for each in picture)
    if rng.random() < 0.4:  # Towards grey, and a little round the circle of hues.
        turn = cv2.Rodrigues(np.full(3, rng.normal(0, 0.2)))[0]
        saturation = rng.uniform(0.15, 1.1)
        color = cv2.transform(color, saturation * turn + (1 - saturation) / 3)
    if rng.random() < 0.35:
        color = _harsh(color, rng)
    elif rng.random() < 0.75:
        color = relight(color, rng)
    row, column = rng.integers(2, size=2)
    return color, labels[row::2, column::2].copy()


def _harsh(color: Array, rng: Generator) -> Array:
    """As robots' cameras show a canopy: deep shade, bleached glare, and a blue or purple cast."""
    gains = np.exp(rng.normal((0, -0.04, 0.07), (0.05, 0.03, 0.09)) + rng.uniform(-0.1, 0.4))
    curves = (np.linspace(0, 1, 256)[:, None] * gains) ** rng.uniform(1.1, 2.2)
    curves += rng.uniform(0, 0.1) * gains**3
    return cv2.LUT(color, (255 * curves.clip(0, 1)).round().astype(np.uint8)[None])


def _square(picture: Picture, rng: Generator, zoom: float = 0.0) -> Picture:
    """A turned and scaled piece. It may pass the border only if a `zoom` is given."""
    size = np.array(picture.labels.shape[::-1])
    zoom = zoom or max(log_uniform(rng, 0.4, 2), 1.1 * SIDE / size.min())
    margin = np.minimum(0.55 * SIDE / zoom, size / 2)
    pose = any_pose(rng, zoom)
    warp = np.c_[pose, SIDE / 2 - pose @ rng.uniform(margin, size - margin)]
    color = cv2.warpAffine(picture.color, warp, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT)
    labels = cv2.warpAffine(
        picture.labels, warp, (SIDE, SIDE), flags=cv2.INTER_NEAREST, borderValue=(Label.UNKNOWN,)
    )
    return Picture(color, labels)


def _wall(rng: Generator) -> Picture:
    shade = np.exp(smooth_noise(rng, int(rng.integers(2, 6)), (SIDE, SIDE)) * rng.uniform(0, 0.15))
    if rng.random() < 0.5:  # Soft bands of gloss and shade.
        bands = smooth_noise(rng, int(rng.integers(4, 12)), (SIDE, SIDE))[:, :1]
        shade *= np.exp(bands * rng.uniform(0, 0.25))
    color = cv2.convertScaleAbs(shade * any_color(rng, _WALL))
    return Picture(color, np.full((SIDE, SIDE), Label.HARD, np.uint8))


def _shade_plants(picture: Picture, rng: Generator) -> None:
    """As against the light: the sky and the distance stay bright, and all else is dark."""
    is_far = (picture.labels == Label.SKY) | (picture.labels == Label.DISTANT)
    is_near = cv2.blur((~is_far).astype(np.float32), (3, 3))
    dapples = smooth_noise(rng, 6, is_far.shape) * rng.uniform(0, 0.35)
    darkness = (rng.uniform(0.4, 1.5) + dapples) * is_near[..., None]
    picture.color[:] = exposed(picture.color, np.exp(-darkness))


def _lay_over(picture: Picture, layer: Picture, mask: Array) -> None:
    cover = cv2.GaussianBlur(mask.astype(np.float32), (3, 3), 0.6)
    picture.color[:] = cv2.blendLinear(layer.color, picture.color, cover, 1 - cover)
    np.copyto(picture.labels, layer.labels, where=mask)

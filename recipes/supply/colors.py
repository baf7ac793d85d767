"""Give photos and their sprites the colours and skins of other cultivars."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.simulation.textures import TILE, mix, noise, ramp
from recipes.supply.chance import GROUND_SKIN, RED_SKIN, any_color, any_direction, log_uniform
from recipes.supply.sprites import RED, SKIN, Sprite

# Degrees: red, red-orange, yellow, green, cyan, blue, pink, red.
_HUES = np.array([0.0, 18, 55, 100, 170, 240, 335, 360])
_LEVELS = np.arange(256)


def recoloring(rng: Generator, any_cultivar: bool) -> Array:
    """Tables (3, 256) by hue: the new hue, and gains of saturation and value in 64ths.

    With `any_cultivar`, red may turn yellow or green, and green may turn yellow or red.
    """
    red, green = rng.normal(-4, 7), rng.normal(0, 14)
    if any_cultivar and rng.random() < 0.7:
        red = rng.uniform(-18, 80)
    elif any_cultivar:
        green = rng.uniform(-75, 10)
    shift = [red, red, (red + green) / 2 if red > 0 else green * 0.7, green, green / 2, 0, red, red]
    tables: list[Array] = [
        np.interp(_LEVELS * 360 / 256, _HUES, _HUES + np.array(shift)) % 360 * 256 / 360
    ]
    for means in ((0.1, -0.15), (-0.15, -0.12)):
        on_red, on_green = np.exp(rng.normal(means, 0.25))
        gains = [on_red, on_red, (on_red + on_green) / 2, on_green, on_green, 1, on_red, on_red]
        tables.append(np.interp(_LEVELS * 360 / 256, _HUES, gains) * 64)
    return np.clip(tables, 0, 255).astype(np.uint8)


def recolored(color: Array, tables: Array) -> Array:
    """RGB under `recoloring`. Red skin and green leaves change apart, and show no mask's edge."""
    hue, saturation, value = cv2.split(cv2.cvtColor(color, cv2.COLOR_RGB2HSV_FULL))
    # Grey has no true hue, so its brightness must not follow one.
    weight = cv2.convertScaleAbs(saturation, alpha=3).astype(np.float32) / 255
    gain = 1 + weight * (cv2.LUT(hue, tables[2]).astype(np.float32) / 64 - 1)
    channels = [
        cv2.LUT(hue, tables[0]),
        cv2.multiply(saturation, cv2.LUT(hue, tables[1]), scale=1 / 64),
        cv2.convertScaleAbs(value * gain),
    ]
    return cv2.cvtColor(cv2.merge(channels), cv2.COLOR_HSV2RGB_FULL)


def repainted(sprite: Sprite, rng: Generator) -> Sprite:
    """With any share of red skin, which its mask then states. Shading, texture and glare stay."""
    x, y = _radii_from_centre(sprite)
    towards_red = 0.6 * any_direction(rng) - sprite.stem
    blend = log_uniform(rng, 0.08, 0.6)
    red = ramp(x * towards_red[0] + y * towards_red[1] - rng.normal(-0.3, 1.3), -blend, blend)
    color, skin = sprite.rgba[..., :3].astype(np.float32), sprite.mask(SKIN)[..., None] / 255
    value, white = (pick.reduce(cv2.split(color))[..., None] for pick in (np.maximum, np.minimum))
    usual_value, usual_white = (
        (each * skin).sum() / (skin.sum() + 1e-3) for each in (value, white)
    )
    paint = mix(any_color(rng, GROUND_SKIN), any_color(rng, RED_SKIN), red[..., None])
    paint = paint * value / (usual_value + 5) + 0.6 * (white - usual_white).clip(0)
    if sprite.masks is not None:
        sprite = replace(sprite, masks=sprite.masks.copy())
        sprite.mask(RED)[:] = 255 * red
    return sprite.with_color(mix(color, paint, skin))


def flattened(sprite: Sprite, flatness: float) -> Sprite:
    """Drawn towards the deeper end of its own colours, as in open shade. 1 leaves one colour."""
    color = sprite.rgba[..., :3]
    inside = color[sprite.rgba[..., 3] == sprite.rgba[..., 3].max()]
    red, green, blue = np.percentile(inside, [45, 25], axis=0).T
    deep = [red[0], green[1], blue[1]] if red[0] > green[0] else [red[0], green[0], blue[0]]
    return sprite.with_color(mix(color, np.array(deep, np.float32), flatness))


def with_skin_detail(sprite: Sprite, rng: Generator) -> Sprite:
    """The simulator's lenticels and streaks: an enlarged photo has none, and a close-up has."""
    x, y = _radii_from_centre(sprite) * rng.uniform(60, 130) + rng.uniform(0, TILE, (2, 1, 1))
    _, _, grain, dots = noise().tiled(x, y)
    marks = np.dstack([dots, noise().tiled(x, 0.09 * y)[1], grain])
    strengths = rng.uniform(-25, 90), rng.uniform(0, 16) * rng.random(), rng.uniform(0, 5)
    mixing = np.array([[1, 0.4, 1], [0.9, 1, 1], [0.6, 0.5, 1]]) * strengths
    return sprite.with_color(sprite.rgba[..., :3] + cv2.transform(marks, mixing))


def _radii_from_centre(sprite: Sprite) -> Array:
    """x and y of each pixel, (2, height, width)."""
    pixels = np.indices(sprite.rgba.shape[:2], np.float32)[::-1]
    return (pixels - sprite.centre.astype(np.float32)[:, None, None]) / sprite.radius

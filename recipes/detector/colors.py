"""Recolour by hue, so that red skin and green leaves change apart and leave no mask edge."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array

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


def in_shade(color: Array, is_skin: Array, flatness: float) -> Array:
    """Draw a fruit's pixels towards the deeper end of its own colours."""
    red, green, blue = np.percentile(color[is_skin], [45, 25], axis=0).T
    deep = [red[0], green[1], blue[1]] if red[0] > green[0] else [red[0], green[0], blue[0]]
    return (color * (1 - flatness) + np.multiply(deep, flatness)).astype(np.uint8)


def recolored(color: Array, tables: Array) -> Array:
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

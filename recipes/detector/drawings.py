"""Drawn RGBA sprites: leaves, twigs, balls, hands and blossoms, and fruit with plain skin.

What is not fruit is pasted as the fruit are, so that a pasted edge tells the network nothing.
"""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.detector import APPLE, PEAR

SIDE = 192
_Y, _X = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j].astype(np.float32)  # type: ignore[misc]


def plain_fruit(species: int, rng: Generator) -> Array:
    """Shape and shading alone, as a robot simulator or an artificial fruit has them."""
    is_red = species != PEAR and rng.random() < 0.65
    hue = rng.normal(2, 7) % 360 if is_red else rng.uniform(40, 100)
    color = _color(hue, rng.uniform(0.5, 0.92), rng.uniform(0.5, 0.95))
    if species == APPLE:
        mask = np.hypot(_X, _Y / rng.uniform(0.86, 1)) < 0.95
    elif species == PEAR:
        neck = np.hypot(_X / (0.36 + 0.3 * (_Y + 0.3)).clip(0.1), (_Y + 0.25) / 0.7) < 1
        mask = neck | (np.hypot(_X, _Y - 0.32) < rng.uniform(0.56, 0.64))
    else:
        mask = np.hypot(_X / (0.72 - rng.uniform(0.15, 0.3) * _Y), _Y / 0.95) < 1
        seeds = np.cos(17 * (_X + _Y)) + np.cos(17 * (_X - _Y)) > rng.uniform(1.55, 1.85)
        color = np.where(seeds[..., None], _color(50, 0.6, rng.uniform(0.4, 0.9)), color)
    x, y = rng.normal((0, -0.15), 0.22)
    glint = np.exp(-((_X - x) ** 2 + (_Y - y) ** 2) / rng.uniform(0.005, 0.05))
    glint = glint * rng.uniform(0, 200)
    mottle = 1 + rng.choice([0, 0.04, 0.09]) * _noise(rng, rng.integers(8, 70))
    return _sprite(color + glint[..., None] * (rng.random() < 0.6), mottle, mask, rng)


def plain_leaf(rng: Generator) -> Array:
    color = _color(rng.uniform(80, 140), rng.uniform(0.4, 0.85), rng.uniform(0.2, 0.7))
    mottle = 1 + rng.uniform(0, 0.15) * _noise(rng, rng.integers(8, 50))
    mask = np.hypot(_X / rng.uniform(0.3, 0.75), _Y) < 0.97
    return _sprite(color, mottle, mask, rng, relief=0)


def leaf(rng: Generator) -> Array:
    along = np.clip(1 - _Y**2, 0, 1) ** rng.uniform(0.5, 1.1) * (1 + rng.uniform(0, 0.4) * _Y)
    teeth = 1 + rng.choice([0.01, 0.06]) * np.sin(_Y * rng.uniform(30, 70))
    across = _X - rng.normal(0, 0.12) * (1 - _Y**2)
    mask = np.abs(across) < along * teeth * rng.uniform(0.25, 0.72) - 0.01
    side_veins = np.cos((_Y + np.abs(across) * rng.uniform(0.5, 1.2)) * rng.uniform(14, 30))
    veins = np.exp(-((across / 0.018) ** 2)) + 0.5 * np.clip(side_veins * 12 - 11, 0, 1)
    fold = 1 + rng.normal(0, 0.12) * np.sign(across) + rng.uniform(0, 0.08) * side_veins
    hue = rng.uniform(65, 150) if rng.random() < 0.88 else rng.uniform(0, 60)
    color = _color(hue, rng.uniform(0.25, 0.85), rng.uniform(0.18, 0.8))
    return _sprite(color, fold * (1 + rng.uniform(0, 0.6) * veins), mask, rng, relief=0.3)


def twig(rng: Generator) -> Array:
    mask = np.abs(_X - rng.normal(0, 0.15) * (1 - _Y**2)) < rng.uniform(0.012, 0.06)
    color = _color(rng.uniform(10, 100), rng.uniform(0.05, 0.6), rng.uniform(0.15, 0.7))
    return _sprite(color, 1 + 0.2 * _noise(rng, 40), mask, rng)


def ball(rng: Generator) -> Array:
    """A felt ball with a seam, or a smooth one of a colour that no fruit has."""
    depth = np.sqrt(np.clip(0.92 - _X**2 - _Y**2, 0, 1))
    if rng.random() < 0.5:
        hue, saturation = [(0, 0.0), (rng.uniform(170, 280), 0.8)][rng.integers(2)]
        return _sprite(_color(hue, saturation, rng.uniform(0.4, 1)), 1.0, depth > 0, rng)
    turn = np.linalg.qr(rng.normal(size=(3, 3)))[0]
    x, y, z = np.moveaxis(np.dstack([_X, _Y, depth]) @ turn, -1, 0)
    seam = np.abs(z - 0.9 * (x * x - y * y)) < 0.07
    felt = _color(rng.uniform(60, 78), rng.uniform(0.6, 0.9), rng.uniform(0.8, 1))
    color = np.where(seam[..., None], 235.0, felt)
    return _sprite(color, 1 + 0.07 * _noise(rng, 110), depth > 0, rng, relief=0.6)


def hand(rng: Generator) -> Array:
    """Bare or gloved, open or in a fist."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    cv2.ellipse(mask, (96, 118), (36, 40), 0, 0, 360, [1], cv2.FILLED)
    cv2.line(mask, (96, 130), (96, 166), [1], 46)
    reach, fan = rng.uniform(15, 72), rng.uniform(0.02, 0.25)
    fingers = [((96 + 18 * k, 92), k * fan, reach * (1 - 0.08 * k * k)) for k in np.arange(-1.5, 2)]
    for (x, y), angle, length in [*fingers, ((68, 132), -rng.uniform(0.3, 1.2), 52)]:
        tip = int(x + length * np.sin(angle)), int(y - length * np.cos(angle))
        cv2.line(mask, (int(x), y), tip, [1], 15)
    color = _color(rng.uniform(6, 28), rng.uniform(0.2, 0.55), rng.uniform(0.3, 1))
    if rng.random() < 0.15:
        color = _color(rng.uniform(0, 360), rng.uniform(0, 0.9), rng.uniform(0.3, 1))
    return _sprite(color, 1 + 0.025 * _noise(rng, 50), mask > 0, rng, relief=0.7)


def blossom(rng: Generator) -> Array:
    """Five pale petals round a yellow-green heart, as on all three crops."""
    radius, petals = np.hypot(_X, _Y), np.abs(np.cos(2.5 * np.arctan2(_Y, _X)))
    mask = radius < 0.35 + 0.6 * petals ** rng.uniform(0.25, 0.7)
    heart = (radius < rng.uniform(0.2, 0.38))[..., None]
    stamens = _color(rng.uniform(45, 75), 0.8, 0.8) * (1 + 0.25 * _noise(rng, 45))[..., None]
    color = np.where(heart, stamens, _color(340, rng.uniform(0, 0.6) ** 2, 0.97))
    return _sprite(color, 0.85 + 0.15 * petals, mask, rng, relief=0.3)


def _color(hue: float, saturation: float, value: float) -> Array:
    hsv = np.array([[[hue, saturation, value]]], np.float32)
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0] * 255


def _noise(rng: Generator, cells: int) -> Array:
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)


def _sprite(
    color: Array, texture: Array | float, mask: Array, rng: Generator, relief: float = 1.0
) -> Array:
    """Inflate the mask like a cushion, and light it from a random side."""
    inside = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    height = cv2.GaussianBlur(np.sqrt(inside * (2 * inside.max() - inside)), (0, 0), 2) * relief
    down, right = np.gradient(height)
    light = np.append(rng.normal(0, 0.6, 2), 1)
    lit = (light[2] - light[0] * right - light[1] * down) / np.sqrt(1 + right**2 + down**2)
    ambient, direct = rng.uniform(0.2, 0.6), np.clip(lit / np.linalg.norm(light), 0, 1)
    shade = (ambient + (1 - ambient) * direct) * (1 + 0.07 * _noise(rng, 5))
    color = np.clip(color * (shade * texture)[..., None], 0, 255)
    return np.dstack([color, cv2.GaussianBlur(mask * 255.0, (0, 0), 0.9)]).astype(np.uint8)

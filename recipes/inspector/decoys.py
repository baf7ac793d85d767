"""Drawn patches of things that an arm meets and must not take for fruit."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from recipes.inspector.painting import (
    LEAF,
    Painter,
    X,
    Y,
    as_bytes,
    mix,
    polygons,
    strokes,
)
from recipes.inspector.patches import Kind, Patch, ramp, stacked


def _decoy(color: Array, opacity: Array, boxed: Array) -> Patch:
    return Patch(Kind.DECOY, stacked(as_bytes(color), visible=opacity, whole=boxed))


def tennis_ball(painter: Painter) -> Patch:
    """Only its seam, its print and its dye tell it from a yellow apple."""
    rng = painter.rng
    whole = ramp(np.hypot(X, Y), 1.03, 0.97)
    surface = np.dstack([X, Y, np.sqrt((1 - X**2 - Y**2).clip(0))])
    x, y, z = np.moveaxis(surface @ cv2.Rodrigues(rng.normal(0, 2, 3))[0].astype(np.float32), 2, 0)
    seam = ramp(np.abs(z - 1.3 * (x * x - y * y)), rng.uniform(0.08, 0.16), 0.03)
    dye = painter.color(((62, 88), (0.45, 0.9), (0.7, 1)))
    felt = dye * (1 + 0.03 * painter.noise(90))[..., None]
    rubber = painter.color(((40, 70), (0.05, 0.4), (0.55, 1)))
    albedo = mix(felt, rubber, seam * rng.uniform(0.5, 1))
    if rng.random() < 0.55:
        word = "".join(rng.choice(list("ABDEGHLNOPRSTUW"), rng.integers(4, 8)))
        corner = rng.integers((36, 50), (60, 84)).tolist()
        ink, scale = np.zeros(X.shape, np.uint8), rng.uniform(0.25, 0.42)
        cv2.putText(ink, word, corner, cv2.FONT_HERSHEY_DUPLEX, scale, (255,), 1, cv2.LINE_AA)
        albedo *= 1 - ink[..., None] / 290
    return _decoy(painter.shaded(albedo, whole, 0), whole, whole)


def hardware(painter: Painter) -> Patch:
    """Caps, clips, crates and tags: bright plastic with straight sides."""
    rng = painter.rng
    hues = (-15, 60) if rng.random() < 0.7 else (0, 360)
    color, opacity = np.zeros((*X.shape, 3), np.float32), np.zeros_like(X)
    for part in reversed(range(rng.integers(1, 4))):
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (rng.uniform(0.4, 0.95), 1)
        block = polygons(corners + rng.normal(0, 0.05, (4, 2)) + (0, 1.6 * part))
        palette = ((0, 360), (0, 0.4), (0.05, 1)) if part else (hues, (0.6, 1), (0.5, 1))
        across = np.cos((X - rng.normal(0, 0.3)) * rng.uniform(0, 1.1)).clip(0.3)
        color = mix(color, painter.color(palette) * across[..., None], np.ceil(block))
        opacity = np.maximum(opacity, block)
    return _decoy(color, opacity, block)


def hand(painter: Painter) -> Patch:
    """Open or closed, bare or gloved."""
    rng = painter.rng
    bare = rng.random() < 0.75
    albedo = painter.color(((8, 30), (0.2, 0.6), (0.3, 0.98)) if bare else ((160, 260), *LEAF[1:]))
    size, reach, spread = rng.uniform(0.8, 1.5), rng.uniform(0.3, 1), rng.uniform(0, 0.3)
    arm = np.array([[[0, 0.4], [rng.normal(0, 0.5), 3]]])
    opacity = np.maximum(
        strokes(arm * size, 0.7 * size), strokes(arm[:, :1].repeat(2, 1) * size / 2, 1.2 * size)
    )
    color = painter.shaded(albedo, opacity, 0.05)
    for place in (-1.5, -0.5, 0.5, 1.5, 2.4):
        knuckle = np.array([0.27 * place, 0.1 * place**2 - 0.2])
        angle = place * spread + rng.normal(0, 0.08) + 0.6 * (place > 2)
        tip = knuckle + reach * np.array([np.sin(angle), -np.cos(angle)])
        finger = strokes(np.array([[knuckle, tip]]) * size, 0.27 * size)
        color = mix(color, painter.shaded(albedo, finger, 0.08), finger)
        opacity = np.maximum(opacity, finger)
    return _decoy(color, opacity, opacity * (np.hypot(X, Y) < 1.1))

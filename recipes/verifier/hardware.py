"""Draw round things that people make: push buttons, caps, cans and mugs."""

import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from recipes.supply.chance import any_color
from recipes.verifier.paint import as_bytes, covered
from recipes.verifier.specimens import BOX, SIDE

_Y, _X = (np.indices((SIDE, SIDE), np.float32) - SIDE / 2) / (BOX / 2)


def with_hardware(background: Array, label: Array, rng: Generator) -> Array:
    """One thing in the box of `background`. `label` is a picture to print on a can."""
    hues = (-15, 15) if rng.random() < 0.55 else (10, 130)
    paint = any_color(rng, (hues, (0.6, 1), (0.45, 1)))
    color = background.astype(np.float32)
    if rng.random() < 0.5:
        return as_bytes(_button(color, paint, rng))
    radius, tilt = rng.uniform(0.55, 0.95), rng.uniform(0.1, 0.6)
    end, side = 1 - radius * tilt, np.broadcast_to(paint, color.shape)
    top = any_color(rng, ((0, 360), (0, 0.15), (0.3, 0.9))) if rng.random() < 0.5 else paint
    if is_mug := rng.random() < 0.5:
        handle = np.hypot((_X - radius * rng.choice([-1, 1])) / 0.5, (_Y - 0.1) / 0.55)
        color = covered(color, paint * 0.8, (0.18 - np.abs(handle - 0.85)) * 20)
    if not is_mug or rng.random() < 0.3:
        side = covered(side, label, (rng.uniform(0.2, 0.8) - np.abs(_Y - rng.normal(0, 0.3))) * 40)
    color = _cylinder(color, side, top, radius, -end, end, tilt, rng)
    inside = top * (0.6 + 0.25 * _X * rng.normal())[..., None]
    return as_bytes(covered(color, inside, _disc(radius * 0.9, -end, tilt)))


def _button(color: Array, paint: Array, rng: Generator) -> Array:
    tilt = rng.uniform(0.45, 1)
    rise = np.sqrt(1 - tilt**2)
    hues, saturation = ((42, 58), (0.7, 1)) if rng.random() < 0.5 else ((0, 360), (0, 0.15))
    case = any_color(rng, (hues, saturation, (0.3, 1)))
    if rng.random() < 0.6:
        half = rng.uniform(1.15, 1.9)
        across, below = (half - np.abs(_X)) * 30, _Y - rise
        color = covered(
            color, case * 0.6, np.minimum(across, (half * tilt - np.abs(below - rise)) * 30)
        )
        color = covered(color, case, np.minimum(across, (half * tilt - np.abs(below)) * 30))
    elif rng.random() < 0.7:
        color = _cylinder(color, case, case, rng.uniform(1.1, 1.6), rise, 1.4 * rise, tilt, rng)
    dark = np.full(3, rng.uniform(10, 90))
    color = _cylinder(color, dark, dark, rng.uniform(0.6, 1.1), 0.3 * rise, rise, tilt, rng)
    dome = 1 + rng.uniform(0, 0.2) * (_X * rng.normal() - _Y) - rng.uniform(0, 0.2) * _X**2
    top = paint * dome[..., None]
    if rng.random() < 0.5:  # The arrows that show how to release it.
        arcs = np.cos(3 * np.arctan2(_Y / tilt + 0.25 * rise, _X) + rng.uniform(0, 6)) > -0.3
        ring = np.abs(np.hypot(_X, (_Y + 0.25 * rise) / tilt) - 0.62) < 0.06
        top = covered(top, np.full(3, rng.choice([40, 240])), arcs * ring * rng.uniform(0.3, 1))
    return _cylinder(color, paint * 0.8, top, 1, -0.25 * rise, 0.25 * rise, tilt, rng)


def _cylinder(
    color: Array, side: Array, top: Array, radius: float, upper: float, lower: float, tilt: float,
    rng: Generator,
) -> Array:  # fmt: skip
    """Between two heights in the picture. `tilt` is the width of its ends over their length."""
    body = np.minimum((radius - np.abs(_X)) * 30, (upper < _Y) & (lower > _Y))
    from_light = _X / radius - rng.normal(0, 0.35)
    lit = side * np.cos(from_light * 0.9).clip(0.3)[..., None]
    lit = lit + (rng.uniform(0, 110) * np.exp(-((from_light / 0.08) ** 2)))[..., None]
    color = covered(color, lit, np.maximum(body, _disc(radius, lower, tilt)))
    return covered(color, top, _disc(radius, upper, tilt))


def _disc(radius: float, height: float, tilt: float) -> Array:
    return (radius - np.hypot(_X, (_Y - height) / tilt)) * 30

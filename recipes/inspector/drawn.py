"""Drawn patches of what the photos lack: sharp close-ups, hanging berries and half-red skin."""

import numpy as np

from fruit_perception.core.arrays import Array
from recipes.inspector import decoys
from recipes.inspector.painting import (
    BARK,
    GROUND_SKIN,
    RED_SKIN,
    Painter,
    X,
    Y,
    as_bytes,
    mix,
    polygons,
    strokes,
)
from recipes.inspector.patches import Kind, Patch, blurred, ramp, stacked

_ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)


def drawn_patches(seed: int) -> list[Patch]:
    rng = np.random.default_rng(seed)
    makers = (
        *[_strawberry] * 6,
        *[_apple] * 4,
        _plain_fruit,
        _pear,
        *[decoys.tennis_ball] * 2,
        decoys.hand,
        decoys.hardware,
    )
    return [make(Painter(rng)) for make in makers]


def _outline(rng: np.random.Generator, taper: float, aspect: float, neck: float = 0.0) -> Array:
    """A lumpy egg with its stem end up, which fills -1 to 1 along its longer side."""
    lumps = sum(
        rng.normal(0, 0.03 / k) * np.cos(k * _ANGLES + rng.uniform(0, 7)) for k in (2, 3, 4, 5)
    )
    x, y = np.sin(_ANGLES) * (1 + lumps), -np.cos(_ANGLES) * (1 + lumps)
    x *= (1 - taper * y) * (1 - neck * np.exp(-(((y + 0.45) / 0.4) ** 2)))
    x *= 1 + rng.uniform(0, 0.18) * y**2  # Squarer shoulders.
    points = np.stack([x, y], 1)
    points = (points - points.min(0)) / np.ptp(points, axis=0) * 2 - 1
    return points * (1, aspect) / max(1, aspect)


def _redness(painter: Painter, field: Array, whole: Array, softness: float) -> Array:
    """None, all or any share of the skin, where `field` is highest."""
    share = painter.rng.uniform(-0.4, 1.45)
    if not 0 < share < 1:
        return np.full_like(whole, share >= 1)
    return ramp(field - np.quantile(field[whole > 0.5], 1 - share), -softness, softness)


def _stem(painter: Painter, foot: Array, length: float, width: float) -> Array:
    steps = np.linspace(0, 1, 6)[:, None]
    lean, bend = painter.rng.normal(0, 0.25, 2)
    return strokes(
        (foot + length * steps * np.array([lean, -1]) + steps**2 * (bend, 0))[None], width
    )


def _share_of(part: Array, whole: Array) -> Array:
    """A stem's share of each pixel's colour: all of it, where no fruit is behind its soft edge."""
    return np.minimum(part / np.maximum(whole, part + 1e-6), 1)


def _strawberry(painter: Painter) -> Patch:
    rng = painter.rng
    upright = np.cos(min(abs(rng.normal(0, 0.55)), 1.5))
    aspect = 1 + upright**2 * rng.uniform(-0.1, 0.55)
    outline = _outline(rng, upright**2 * rng.uniform(0.2, 0.62), aspect)
    whole = polygons(outline)
    field = Y + rng.normal(0, 0.45) * X + 0.12 * painter.noise(10)
    red = _redness(painter, field, whole, rng.uniform(0.1, 0.55))
    ripe = painter.color(((-14, 13), (0.65, 0.97), (0.45, 1)))
    albedo = mix(painter.color(((38, 90), (0.12, 0.7), (0.55, 0.98))), ripe, red)
    pitch = rng.uniform(0.16, 0.3)
    rows, columns = np.mgrid[-7:8, -7:8].reshape(2, -1)
    seeds = np.stack([columns + rows % 2 / 2, rows], 1) * pitch
    seeds += rng.normal(0, 0.02, seeds.shape)
    seeds = np.sin(seeds[np.abs(seeds).max(1) < 1.4]) * 1.05  # They crowd towards the rim.
    achenes = strokes(seeds[:, None] + ((0, -0.02), (0, 0.02)), pitch * rng.uniform(0.12, 0.3))
    achene = painter.color(((0, 70), (0.5, 0.9), (0.35, 0.85)))
    albedo = mix(albedo, achene, achenes * rng.uniform(0.4, 1))
    pits = blurred(achenes, 1.2) * -rng.uniform(0.5, 4)
    color = painter.shaded(albedo, whole, rng.uniform(0, 0.8) ** 2, pits)

    foot = np.array([rng.normal(0, 0.06), outline[:, 1].min() * upright**2 * rng.uniform(0.85, 1)])
    # A young berry is small beside its calyx.
    young = not red.any() and rng.random() < 0.35
    calyx = polygons(*_sepals(rng, foot, upright, rng.uniform(0.45, 1) * (1 + 0.8 * young)))
    calyx = np.maximum(calyx, _stem(painter, foot, rng.uniform(1, 2.5), rng.uniform(0.05, 0.13)))
    green = painter.color(((45, 115), (0.25, 0.8), (0.2, 0.8)))
    color *= 1 - rng.uniform(0, 0.6) * blurred(calyx, 2)[..., None]
    color = mix(color, green * (1 + 0.2 * painter.noise(36))[..., None], _share_of(calyx, whole))
    planes = stacked(as_bytes(color), np.maximum(whole, calyx), whole, whole * (1 - calyx), red)
    return Patch(Kind.DRAWN_STRAWBERRY, planes, stem=(0.0, -upright), stem_weight=1.0)


def _sepals(rng: np.random.Generator, foot: Array, upright: float, length: float) -> list[Array]:
    count, droop = rng.integers(7, 13), rng.uniform(-0.5, 0.6)
    sepals = []
    for angle in (np.arange(count) + rng.uniform(0, 1, count)) * 2 * np.pi / count:
        along = np.array([np.cos(angle), np.sin(angle) * (1.1 - 0.7 * upright) + droop * upright])
        across = np.array([-along[1], along[0]]) / np.linalg.norm(along)
        across = across * rng.uniform(0.08, 0.2) * length
        along *= length * rng.uniform(0.7, 1.15)
        corners = across / 2, along / 2 + across, along, along / 2 - across, -across / 2
        sepals.append(foot + np.array(corners))
    return sepals


def _apple(painter: Painter) -> Patch:
    rng = painter.rng
    upright = np.cos(min(abs(rng.normal(0, 0.7)), 1.5))
    outline = _outline(rng, upright * rng.uniform(0, 0.16), 1 + upright * rng.uniform(-0.18, 0.08))
    outline[:, 1] *= 1 - upright**8 * rng.uniform(0, 0.12) * np.exp(-((outline[:, 0] / 0.25) ** 2))
    return _smooth_fruit(painter, Kind.DRAWN_APPLE, outline, upright, upright**2 * 0.85)


def _pear(painter: Painter) -> Patch:
    rng = painter.rng
    outline = _outline(rng, -rng.uniform(0.2, 0.5), rng.uniform(1.1, 1.7), rng.uniform(0, 0.28))
    return _smooth_fruit(painter, Kind.DRAWN_PEAR, outline, 1.0, 0.97)


def _smooth_fruit(
    painter: Painter, kind: Kind, outline: Array, upright: float, stem_at: float
) -> Patch:
    rng = painter.rng
    whole = polygons(outline)
    stripes = painter.noise(rng.integers(30, 90), 9) * rng.uniform(0, 1) ** 2
    field = (
        rng.normal() * X + rng.normal() * Y + rng.uniform(0, 0.5) * painter.noise(9) + stripes / 2
    )
    red = _redness(painter, field, whole, np.exp(rng.uniform(-3, 0)))
    if kind == Kind.DRAWN_PEAR and rng.random() < 0.8:
        red[:] = 0
    blush = painter.color(RED_SKIN) * (1 + 0.15 * stripes + 0.05 * painter.noise(14))[..., None]
    albedo = mix(painter.color(GROUND_SKIN), blush, red)
    lenticels = strokes(rng.uniform(-1, 1, (rng.integers(1, 150), 1, 2)).repeat(2, 1), 0.025)
    albedo = mix(albedo, painter.color(((30, 60), (0.1, 0.5), (0.4, 1))), lenticels * rng.random())
    foot = np.array([rng.normal(0, 0.05), outline[:, 1].min() * stem_at])
    hollow = np.exp(
        -((X - foot[0]) ** 2 + ((Y - foot[1]) * (1 + upright)) ** 2) / rng.uniform(0.01, 0.09)
    )
    albedo = mix(albedo, painter.color(((30, 80), (0.4, 0.8), (0.1, 0.6))), hollow * rng.random())
    color = painter.shaded(albedo, whole, rng.uniform(0, 0.95) ** 2)
    stem = _stem(painter, foot, rng.uniform(0.25, 0.9) * upright, rng.uniform(0.04, 0.09))
    color = mix(color, painter.color(BARK) * 0.7, _share_of(stem, whole))
    skin = whole * (1 - stem) * ramp(hollow, 0.6, 0.4)
    planes = stacked(as_bytes(color), np.maximum(whole, stem), whole, skin, red)
    return Patch(kind, planes, stem=(0.0, -upright), stem_weight=1.0)


def _plain_fruit(painter: Painter) -> Patch:
    """A bare spheroid, as simple simulators draw a fruit."""
    rng = painter.rng
    whole = polygons(np.stack([np.sin(_ANGLES), np.cos(_ANGLES) * rng.uniform(0.85, 1)], 1))
    red = _redness(painter, X, whole, np.exp(rng.uniform(-4, 0)))
    albedo = mix(painter.color(GROUND_SKIN), painter.color(RED_SKIN), red)
    color = albedo if rng.random() < 0.2 else painter.shaded(albedo, whole, rng.random() ** 3)
    planes = stacked(as_bytes(color), visible=whole, whole=whole, skin=whole, red=red)
    return Patch(Kind.DRAWN_APPLE, planes, stem_weight=1.0)

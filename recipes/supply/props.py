"""Leaves, twigs, blossoms, balls, hands and hardware, built from the simulator's parts.

They are drawn and pasted as the fruit are, so that neither tells a network anything.
Each is built round the origin and seen along x.
"""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.simulation import Fruit, Leaves, Scene, grow_fruit
from fruit_perception.simulation.fruit import frames_along
from fruit_perception.simulation.growth import UP, Grower, curve
from fruit_perception.simulation.scene import OUTLINES
from fruit_perception.simulation.shapes import Shape
from fruit_perception.simulation.skins import CULTIVARS, Skin
from fruit_perception.simulation.textures import linear, mix, noise, ramp
from recipes.supply.chance import Palette, any_color, any_of, log_uniform

_GREEN, _WITHERED = ((55, 150), (0.2, 0.85), (0.2, 0.8)), ((0, 60), (0.25, 0.85), (0.2, 0.8))
_SAP, _BARK = ((28, 95), (0.1, 0.65), (0.4, 1)), ((10, 50), (0.05, 0.6), (0.15, 0.7))
_BARE, _BLUE = ((6, 30), (0.2, 0.6), (0.3, 0.98)), ((170, 280), (0.5, 0.9), (0.4, 1))
_FELT, _RUBBER = ((60, 88), (0.45, 0.9), (0.7, 1)), ((40, 70), (0.0, 0.4), (0.55, 1))
_WARM, _GREY = ((-15, 60), (0.6, 1), (0.5, 1)), ((0, 360), (0, 0.1), (0.1, 1))
_ANY = ((0, 360), (0, 1), (0.2, 1))
_TO_CAMERA = np.array([-1.0, 0, 0])
_POLAR = np.linspace(0, np.pi, 200)
_SPHERE = Shape(np.c_[np.sin(_POLAR), np.cos(_POLAR)])


class _PlainSkin(Skin):
    """Two colours and no marks, as artificial fruit and simple simulators have them."""

    def paint(
        self, points: Array, meridian: Array, threshold: float, detail: float
    ) -> tuple[Array, Array, Array, Array]:
        score, grain, _ = self.redness(points, meridian)
        albedo = mix(self.ground, self.red, ramp(score - threshold, -self.softness, self.softness))
        albedo *= 1 + self.mottling * grain[2]
        return albedo, np.full_like(score, self.gloss), 0 * grain[:2], score > threshold


class _Felt(_PlainSkin):
    """A tennis ball's second colour is that of its seam."""

    def redness(self, points: Array, meridian: Array) -> tuple[Array, Array, Array]:
        x, y, z = points
        return -np.abs(z - 1.1 * (x * x - y * y)), noise().tiled(80 * (x + z), 80 * (y - z)), z


def plain_fruit(rng: Generator, fruit: Fruit) -> Fruit:
    """The fruit without marks. An apple becomes a bare spheroid."""
    skin = _PlainSkin(rng, fruit.species, CULTIVARS["apple"]["red"], 1)
    skin.mottling *= any_of(rng, (0, 1))
    skin.gloss *= any_of(rng, (0, 1))
    return replace(fruit, skin=skin, shape=_SPHERE if fruit.species == "apple" else fruit.shape)


def _albedo(rng: Generator, *palettes: Palette) -> Array:
    return linear(*any_color(rng, *palettes))[:, 0]


def _leaf(rng: Generator, size: float) -> Scene:
    rotation = frames_along(UP, rng.normal(any_of(rng, (1, 1, -1)) * _TO_CAMERA, 0.35))
    width, fold, curl = 2 * size * rng.uniform(0.18, 0.75), rng.uniform(0, 0.7), rng.normal(0, 0.15)
    outline, color = rng.integers(len(OUTLINES)), _albedo(rng, *[_GREEN] * 7, _WITHERED)
    blade = (-size * UP, rotation, 2 * size, width, fold, curl, outline, color, -1)
    return Scene([], leaves=Leaves(*(np.array([each]) for each in blade)))


def _twig(rng: Generator, size: float) -> Scene:
    """A wire, a stalk or a branch."""
    grower = Grower(rng, "apple", [])
    points = curve(-size * UP, np.array([0, rng.normal(0, 0.2 * size), 0]), size * UP, 12)
    radius = size * log_uniform(rng, 0.011, 0.04)
    if rng.random() < 0.4:
        radius *= rng.uniform(1, 3.5)
        grower.rod(points, (radius, 0.8 * radius), "twig", _albedo(rng, _BARK))
    else:
        grower.rod(points, (radius, radius), "stalk", _albedo(rng, _SAP, _SAP, _GREY))
    return Scene([], *grower.finish())


def _blossom(rng: Generator, size: float) -> Scene:
    """Five white or pink petals, as on all three crops."""
    grower = Grower(rng, "strawberry", [])
    grower.flower(np.zeros(3), rng.normal(_TO_CAMERA, 0.3))
    wood, petals = grower.finish()
    petals.color[:] = _albedo(
        rng, ((330, 350), (0, 0.1), (0.85, 1)), ((330, 350), (0, 0.4), (1, 1))
    )
    return Scene([], wood, petals)


def _ball(rng: Generator, size: float) -> Scene:
    """A tennis ball, or a smooth ball of a colour that no fruit has."""
    ball = plain_fruit(rng, grow_fruit(rng, "apple", np.zeros(3)))
    skin, seam_share, colors = ball.skin, 0.0, _albedo(rng, _BLUE, _GREY)
    if rng.random() < 0.7:
        skin, seam_share = (
            _Felt(rng, "apple", CULTIVARS["apple"]["red"], 1),
            rng.uniform(0.05, 0.12),
        )
        skin.gloss, skin.softness, colors = 0, 0.03, _albedo(rng, _FELT)
    skin.ground, skin.red = colors[:, None], _albedo(rng, _RUBBER)[:, None]
    turn = cv2.Rodrigues(rng.normal(0, 2, 3))[0]
    return Scene([replace(ball, skin=skin, red_share=seam_share, stretch=size * turn)])


def _hand(rng: Generator, size: float) -> Scene:
    """Open or closed, bare or gloved."""
    grower, color = Grower(rng, "apple", []), _albedo(rng, *[_BARE] * 6, _BLUE, _ANY)
    reach, spread = rng.uniform(0.3, 1.1), rng.uniform(0, 0.3)
    wrist = np.array([0.2, 0, -0.7])
    parts = [(wrist, wrist + np.array([0, rng.normal(0, 0.3), -rng.uniform(0.3, 2)]), 0.4)]
    for place in (-1.5, -0.5, 0.5, 1.5, 2.2):
        is_thumb = place > 2
        knuckle = np.array([0, 0.27 * place, 0.35 - (0.13 if is_thumb else 0.05) * place**2])
        angle = place * spread + rng.normal(0, 0.08) + 0.5 * is_thumb
        tip = knuckle + reach * np.array([-0.3, np.sin(angle), np.cos(angle)])
        parts += [
            (np.array([0.1, 0.1 * place, -0.7]), knuckle, 0.22),
            (knuckle, tip, 0.135),
        ]
    for start, end, radius in parts:
        grower.rod(size * np.array([start, end]), (size * radius,) * 2, "wire", color)
    return Scene([], *grower.finish())


def _hardware(rng: Generator, size: float) -> Scene:
    """Caps, clips, cans and crates: plastic that the sprite's frame cuts off straight."""
    grower = Grower(rng, "apple", [])
    axis, radius = size * np.array([UP, -UP]), size * rng.uniform(0.4, 1.4)
    grower.rod(1.5 * axis, (radius, radius), "wire", _albedo(rng, _WARM, _WARM, _ANY))
    if rng.random() < 0.4:  # A strap or a rim.
        band = axis[:, [0, 2, 1]] * 0.8 + (-1.2 * radius, 0, size * rng.uniform(-1, 1))
        grower.rod(band, (0.15 * size,) * 2, "wire", _albedo(rng, _GREY, _ANY))
    return Scene([], *grower.finish())


# For each kind: what builds it, its radius in metres, and how far its sprite reaches in radii.
PROPS = {
    "leaf": (_leaf, 0.04, 1.1),
    "twig": (_twig, 0.1, 1.1),
    "blossom": (_blossom, 0.014, 1.3),
    "ball": (_ball, 0.033, 1.0),
    "hand": (_hand, 0.06, 1.9),
    "hardware": (_hardware, 0.04, 0.93),
}

"""Cultivars, and the colour of their skin at each point."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import unknown_name
from fruit_perception.simulation.textures import TILE, achenes, linear, mix, noise, ramp

Rgb = tuple[int, int, int]
_GREEN, _LIME, _GOLD, _CREAM = (128, 168, 58), (172, 192, 78), (224, 196, 78), (222, 208, 128)
_FULL = (0.95, 1.08)  # Most are red all over.
_GLOSS = {
    "apple": (0.4, 1.2), "pear": (0.2, 0.6), "strawberry": (0.9, 1.5), "tomato": (1.1, 1.6),
    "orange": (0.25, 0.5),
}  # fmt: skip
_RUSSET, _STRAW, _SCAR = linear(142, 110, 64), linear(222, 200, 140), linear(62, 50, 34)


@dataclass(frozen=True)
class Cultivar:
    """The ground colour lies between `young` and `ripe`. `blush` is the red share when ripe."""

    young: Rgb
    ripe: Rgb
    red: Rgb
    blush: tuple[float, float]
    stripes: float = 0.0
    russet: float = 0.0
    lenticels: float = 1.0


CULTIVARS = {
    "apple": {
        "red": Cultivar(_GREEN, _GOLD, (172, 32, 36), _FULL, stripes=0.25),
        "dark_red": Cultivar(_GREEN, _LIME, (112, 20, 34), _FULL, stripes=0.3),
        "striped": Cultivar(_LIME, _GOLD, (190, 42, 36), _FULL, stripes=1),
        "pink": Cultivar(_LIME, _CREAM, (200, 58, 68), _FULL, stripes=0.35),
        "blushed": Cultivar(_GREEN, _CREAM, (198, 58, 48), (0.3, 0.8), stripes=0.6),
        "yellow": Cultivar(_LIME, _GOLD, (224, 120, 60), (0, 0.03), russet=0.1),
        "green": Cultivar((104, 150, 56), (150, 188, 62), (170, 90, 60), (0, 0)),
        "russet": Cultivar(_GREEN, (190, 170, 70), (170, 66, 42), (0, 0.3), russet=0.7),
    },
    "pear": {
        "green": Cultivar((108, 142, 56), (156, 176, 66), (160, 80, 50), (0, 0), russet=0.25),
        "yellow": Cultivar(_LIME, (220, 194, 72), (206, 96, 52), (0, 0.05), russet=0.1),
        "russet": Cultivar(_GREEN, (170, 156, 62), (150, 76, 42), (0, 0), russet=0.8),
        "blushed": Cultivar(_GREEN, _LIME, (146, 72, 48), (0.1, 0.45), russet=0.1),
    },
    "strawberry": {
        "red": Cultivar((150, 180, 84), (228, 224, 168), (204, 28, 24), _FULL),
        "dark_red": Cultivar((150, 180, 84), (224, 216, 160), (156, 16, 24), _FULL),
        "orange_red": Cultivar((164, 188, 96), (232, 226, 184), (226, 54, 28), _FULL),
    },
    "tomato": {"red": Cultivar(_GREEN, _LIME, (206, 40, 24), _FULL, lenticels=0)},
    # An orange's ripe colour takes the place of red.
    "orange": {"orange": Cultivar((76, 124, 48), _GREEN, (240, 140, 24), _FULL, lenticels=0.3)},
}


def cultivar_of(species: str, name: str) -> Cultivar:
    """Raises InputError for a name that the species does not have."""
    if name not in CULTIVARS[species]:
        raise unknown_name(f"{species} cultivar", name, CULTIVARS[species])
    return CULTIVARS[species][name]


class Skin:
    """One fruit's own pattern. Points are (3, N) on its unit shape, with their `meridian`."""

    def __init__(
        self, rng: np.random.Generator, species: str, cultivar: Cultivar, maturity: float
    ) -> None:
        def varied(color: Array) -> Array:
            tint = rng.normal(0, (0.07, 0.07, 0.14))[:, None] + rng.normal(0, 0.1)
            return color * np.exp(tint).astype(np.float32)

        self.seeded = species == "strawberry"
        self.ground = varied(mix(linear(*cultivar.young), linear(*cultivar.ripe), maturity))
        self.red = varied(linear(*cultivar.red))
        self.stripes = cultivar.stripes * rng.uniform(0.6, 1.2)
        self.russet = cultivar.russet * rng.uniform(0.6, 1.3)
        self.lenticels = cultivar.lenticels * rng.uniform(0.25, 0.9)
        self.dark_lenticels = species == "pear" or (cultivar.blush[0] == 0 and rng.random() < 0.6)
        self.bloom = rng.uniform(0, 0.07) * (species == "apple") * (rng.random() < 0.6)
        self.gloss = rng.uniform(*_GLOSS[species])
        self.shininess = rng.uniform(14, 50) * self.gloss
        self.mottling = rng.uniform(0.03, 0.09)
        self.ribs = rng.uniform(0.02, 0.14)
        self.offset = rng.uniform(0, TILE, 2).tolist()
        self.seed_tiles = int(rng.choice([2, 3, 3]))
        # Strawberries redden from the tip, the others from their sunny cheek.
        cheek = np.array([*rng.normal(0, 1, 2), -4 if self.seeded else rng.uniform(-0.2, 0.7)])
        self.cheek = (cheek / np.linalg.norm(cheek)).astype(np.float32)
        self.softness = rng.uniform(0.25, 0.7) if self.seeded else rng.uniform(0.35, 0.8)

    def redness(self, points: Array, meridian: Array) -> tuple[Array, Array, Array]:
        """A score that is highest where red comes first, and the noise that it was made from."""
        x = np.arctan2(points[1], points[0]) * (TILE / 2 / np.pi) + self.offset[0]
        y = meridian * (TILE / 2 / np.pi) + self.offset[1]
        grain = noise().tiled(x, y)
        streaks = noise().tiled(x + grain[0], y * 0.09)
        streak = 0.75 * streaks[1] + 0.45 * streaks[2] + 0.3 * grain[1] + 0.25 * grain[2]
        score = self.cheek @ points + 0.12 * grain[0] + 0.025 * grain[1]
        return score + 0.2 * self.stripes * streak, grain, streak

    def paint(
        self, points: Array, meridian: Array, threshold: float, detail: float
    ) -> tuple[Array, Array, Array, Array]:
        """Albedo, gloss, slope (round, down) and whether it is red. `detail` fades fine marks."""
        score, grain, streak = self.redness(points, meridian)
        coarse, medium, fine, dots = grain
        score -= threshold
        cover = ramp(score, -self.softness, self.softness)
        cover *= 1 - 0.3 * min(self.stripes, 1) * ramp(streak, 0.5, -1.3)
        # Pigment absorbs, so it mixes in the logarithm: yellow passes through orange.
        depth = 0.92 * cover + 0.16 * ramp(score, 0.3, 2)
        depth *= 1 + 0.04 * coarse + (0.03 * detail) * fine + 0.07 * self.stripes * streak
        albedo = self.ground * np.exp(np.log(self.red / self.ground) * depth)
        albedo *= 1 + self.mottling * (coarse + 0.45 * medium + 0.35 * detail * fine)
        turn = np.arctan2(points[1], points[0])
        slope = np.stack([0.06 * coarse + 0.012 * fine, 0.02 * medium + 0.012 * fine])
        if self.seeded:
            scale = self.seed_tiles * 256 / 2 / np.pi
            seed, dimple, *pits = achenes().tiled(turn * scale + 2 * coarse, meridian * scale * 0.8)
            albedo *= 1 - 0.3 * dimple
            color = mix(linear(150, 130, 50), linear(214, 170, 62), cover)
            albedo = mix(albedo, color, seed * (0.45 + 0.55 * detail))
            slope += np.array(pits) * (0.25 + 0.4 * detail)
            return albedo, self.gloss * (1 - seed), slope, score > 0

        radius = np.sqrt(points[0] ** 2 + points[1] ** 2)
        stem_end = points[2] > 0
        slope[0] += self.ribs * np.sin(5 * turn + coarse * 0.6) * (0.3 + points[2] ** 2)
        cavity = ramp(radius + 0.05 * streak, 0.42, 0.14)
        cavity = cavity * np.where(stem_end, 0.9, 0.5).astype(np.float32)
        albedo = mix(albedo, self.ground * 0.7, cavity * cavity)
        patches = 0.5 * coarse + 0.35 * medium + 0.3 * fine * detail + 2.6 * cavity * stem_end
        russet = 0.8 * ramp(patches + 3.6 * self.russet, 1.3, 3.3)
        albedo = mix(albedo, _RUSSET * (1 + 0.1 * fine * detail), russet)
        lenticel = _RUSSET * 0.6 if self.dark_lenticels else _STRAW
        albedo = mix(albedo, lenticel, dots**2 * (self.lenticels * detail))
        albedo += self.bloom * ramp(coarse + 0.3 * medium, -1.5, 1.5) * linear(235, 230, 255)
        calyx = ramp(radius + 0.012 * np.sin(5 * turn) + 0.014 * medium, 0.13, 0.06) * ~stem_end
        albedo = mix(albedo, _SCAR * (1 + 0.3 * fine), calyx)
        shadowed = 1 - 0.6 * ramp(radius, 0.3, 0.03)
        gloss = self.gloss * (1 - russet) * (1 - cavity) * (1 + 0.12 * medium + 0.1 * fine * detail)
        return albedo * shadowed, gloss, slope, score > 0

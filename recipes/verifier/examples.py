"""Turn specimens into varied training pictures.

Fruit and other things are pasted alike and onto the same backgrounds, so that neither a pasted
edge nor a room tells which is which.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.learning.light import exposed
from fruit_perception.simulation.textures import mix
from recipes.light import relight
from recipes.supply.chance import any_color, any_of, by_share
from recipes.verifier.hardware import with_hardware
from recipes.verifier.paint import as_bytes, covered, noise
from recipes.verifier.rot import with_decay, with_rot
from recipes.verifier.specimens import BOX, ROOMS, SIDE, Specimen

PICTURE_SIDE = 112
PICTURE_BOX = 70
UNKNOWN = -1
FRUIT, FOLIAGE, THING = "fruit", "foliage", "thing"
# What to show, how, and the share of such examples.
Plan = Mapping[tuple[str, str], float]
BROAD: Plan = {
    ("fruit", "in place"): 13, ("fruit", "pasted"): 3, ("fruit", "rendered"): 3,
    ("fruit", "rotten"): 5,
    ("foliage", "in place"): 22, ("foliage", "pasted"): 6, ("foliage", "rendered"): 8,
    ("thing", "in place"): 24, ("thing", "pasted"): 2, ("thing", "rendered"): 2,
    ("thing", "hardware"): 4,
    ("ball", "in place"): 1.2, ("ball", "pasted"): 1.5, ("ball", "rendered"): 0.8,
}  # fmt: skip
# The pairs that are hardest to tell apart, all sharp enough to be told.
HARD: Plan = {
    ("fruit", "decayed"): 8, ("fruit", "close"): 6, ("fruit", "citrus"): 3,
    ("fruit", "in a tree"): 3, ("ball", "in a tree"): 7, ("foliage", "in a tree"): 6,
}  # fmt: skip
# A string or a wire across a fruit is like a ball's seam. Labs hang their fruit on strings.
TIED: Plan = {("fruit", "tied"): 1}
_TREES = "bbch76", "bbch81", "pear640", "cherry"
_LEAST_CUTOUT_PIXELS = {"fruit": 50, "ball": 36}
_SHARE_RECOLORED = {"fruit": 0.3, "foliage": 0.15, "thing": 0.4, "ball": 0.1}


@dataclass(eq=False)
class Example:
    picture: Array
    kind: str
    """FRUIT, FOLIAGE or THING."""
    rotten: int
    outdoors: int
    """Whether plants or soil surround it. Both are 1, 0 or UNKNOWN."""
    source: str
    style: str
    """How it was made."""


class ExampleMaker:
    def __init__(self, specimens: Sequence[Specimen], plan: Plan, rng: Generator) -> None:
        self._plan, self._rng = plan, rng
        self._pools: dict[str, dict[str, list[Specimen]]] = defaultdict(lambda: defaultdict(list))
        for each in specimens:
            kind = each.kind if each.kind in (FOLIAGE, THING, "ball", "background") else FRUIT
            pool = f"rendered {kind}" if each.source == "sprite" else kind
            self._pools[pool][each.source].append(each)
            if pool == "background" and each.source in ROOMS:
                self._pools["room"][each.source].append(each)
            if pool == "background" and each.source in _TREES:
                self._pools["tree"][each.source].append(each)
            if pool == kind and _can_be_cut_out(each, kind):
                self._pools[f"outlined {kind}"][each.source].append(each)

    def make(self) -> Example:
        """One example, of a kind and style drawn from the plan."""
        kind, style = by_share(self._rng, self._plan)
        make = self._hard if (kind, style) in (*HARD, *TIED) else self._broad
        picture, specimen, scene = make(kind, style)
        rotten = int(style in ("rotten", "decayed")) if kind == FRUIT else UNKNOWN
        label = THING if kind == "ball" else kind
        return Example(picture, label, rotten, _outdoors(scene), specimen.source, f"{kind} {style}")

    def _broad(self, kind: str, style: str) -> tuple[Array, Specimen, Specimen]:
        """The picture, its object, and the specimen that gave its background."""
        rng = self._rng
        pools = {"in place": kind, "hardware": kind, "rendered": f"rendered {kind}"}
        if style == "rotten" and rng.random() < 0.25:
            pools[style] = "rendered fruit"
        specimen = self._any(pools.get(style, f"outlined {kind}"))
        if (kind, style) == ("foliage", "rendered") and rng.random() < 0.6:
            specimen = self._with_real_texture(specimen)
        specimen = replace(specimen, color=_recolored(specimen, kind, rng))
        if style == "rotten" and specimen.mask is not None:
            specimen.color = with_rot(specimen.color, specimen.mask, specimen.pixels, rng)
        scene = specimen
        if style not in ("in place", "rotten") or specimen.source == "sprite":
            scene = self._background(kind)
            if style == "hardware":
                specimen.color = with_hardware(scene.color, specimen.color, rng)
            else:
                specimen.color = _pasted(specimen, scene.color, rng)
            if rng.random() < 0.15:
                specimen.color = self._behind_a_leaf(specimen.color)
        needs_detail = style == "rotten" or kind == "ball"
        return _photographed(_posed(specimen.color, rng), needs_detail, rng), specimen, scene

    def _hard(self, kind: str, style: str) -> tuple[Array, Specimen, Specimen]:
        """Likewise."""
        rng = self._rng
        specimen = self._any(f"{'rendered' if rng.random() < 0.4 else 'outlined'} {kind}")
        assert specimen.mask is not None
        color, mask = specimen.color, specimen.mask
        if style == "decayed":
            color = with_decay(color, mask, self._any("background").color, rng)
        elif style == "citrus":
            color = _as_citrus(color, mask, rng)
        elif kind == FRUIT:
            color = _recolored(specimen, kind, rng)
        elif kind == FOLIAGE and specimen.source == "sprite":
            color = self._with_real_texture(specimen).color
        scene = specimen = replace(specimen, color=color)
        if style == "in a tree":  # The sun bleaches what is brighter than the leaves.
            specimen.color = exposed(color, rng.uniform(0.7, 1.9))
        if style in ("in a tree", "tied") or specimen.source == "sprite":
            in_tree = style != "tied" and rng.random() < 0.75
            scene = self._any("tree") if in_tree else self._background(kind)
            color = _pasted(specimen, scene.color, rng)
            if rng.random() < 0.3:
                color = self._behind_a_leaf(color)
        if style == "tied":
            color = _behind_a_string(color, rng)
        return _photographed(_posed(color, rng), True, rng), specimen, scene

    def _any(self, pool: str) -> Specimen:
        """A large source is drawn more often than a small one, but not in proportion."""
        sources = self._pools[pool]
        shares = {name: len(specimens) ** 0.5 for name, specimens in sources.items()}
        return any_of(self._rng, sources[by_share(self._rng, shares)])

    def _with_real_texture(self, leaf: Specimen) -> Specimen:
        middle = slice(SIDE // 2 - BOX // 2, SIDE // 2 + BOX // 2)
        texture = cv2.resize(self._any("outlined foliage").color[middle, middle], (SIDE, SIDE))
        return replace(leaf, color=as_bytes(mix(leaf.color / 1.0, texture, self._rng.random())))

    def _background(self, kind: str) -> Specimen:
        rng = self._rng
        if rng.random() < 0.75:
            return self._any("room" if kind == THING and rng.random() < 0.6 else "background")
        plain = any_color(rng, ((0, 360), (0, 0.25), (0.03, 1)))
        shade = 1 + rng.uniform(0, 0.15) * noise(rng, rng.integers(2, 9))
        return Specimen(as_bytes(plain * shade[..., None]), None, "", "plain", False, SIDE, 0)

    def _behind_a_leaf(self, color: Array) -> Array:
        leaf, angle = self._any("outlined foliage"), self._rng.uniform(0, 2 * np.pi)
        assert leaf.mask is not None
        shift = np.c_[np.eye(2), 0.55 * BOX * np.array([np.cos(angle), np.sin(angle)])]
        moved = cv2.warpAffine(np.dstack([leaf.color, leaf.mask]), shift, (SIDE, SIDE))
        return _pasted(replace(leaf, color=moved[..., :3], mask=moved[..., 3]), color, self._rng)


def _outdoors(scene: Specimen) -> int:
    if scene.source in ("no_fruit_lab", "plain"):
        return 0
    return UNKNOWN if scene.source in (*ROOMS, "indoor_tomatoes", "render") else 1


def _can_be_cut_out(specimen: Specimen, kind: str) -> bool:
    if specimen.mask is None or specimen.pixels < _LEAST_CUTOUT_PIXELS.get(kind, 0):
        return False
    points = cv2.findNonZero(specimen.mask)
    if points is None or len(points) < (0.45 if kind == FRUIT else 0.25) * BOX**2:
        return False
    return len(points) > 0.9 * cv2.contourArea(cv2.convexHull(points))


def _recolored(specimen: Specimen, kind: str, rng: Generator) -> Array:
    """Other cultivars and oranges, autumn leaves, and things in the colours of fruit."""
    if rng.random() > _SHARE_RECOLORED[kind]:
        return specimen.color
    hsv: Array = cv2.cvtColor(specimen.color.astype(np.float32), cv2.COLOR_RGB2HSV)
    hues = np.exp(1j * np.radians(hsv[..., 0]))
    middle = slice(SIDE // 2 - BOX // 4, SIDE // 2 + BOX // 4)
    own = np.angle((hues * hsv[..., 1])[middle, middle].sum())
    alike = (2 - np.abs(np.angle(hues * np.exp(-1j * own))) / 0.5).clip(0, 1)
    if specimen.mask is not None:
        alike = cv2.GaussianBlur(specimen.mask / np.float32(255), (0, 0), 1.5)
    hue, gain = rng.uniform(-15, 80), 1.0
    if kind == FRUIT and rng.random() < 0.25:  # Russet and dark purple skins are sound too.
        hue, gain = any_of(rng, (rng.uniform(28, 42), rng.uniform(-60, -5))), rng.uniform(0.6, 0.9)
    hsv[..., 0] = (hsv[..., 0] - np.degrees(own) + hue) % 360
    hsv[..., 2] *= gain
    hsv[..., 1] **= rng.uniform(0.35, 1.1)
    return as_bytes(covered(specimen.color, cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), alike))


def _as_citrus(color: Array, mask: Array, rng: Generator) -> Array:
    """One strong colour and a pitted peel, in the fruit's own shading and glare."""
    light = cv2.GaussianBlur(color.max(2) / np.float32(255), (0, 0), 2.5)
    light = (light / light[mask > 0].mean()) ** 0.7 * (1 + rng.uniform(0, 0.04) * noise(rng, 110))
    peel = any_color(rng, ((20, 44), (0.75, 1), (0.75, 1))) * light[..., None]
    peel += rng.uniform(0, 0.5) * (color.min(2, keepdims=True) - 90.0).clip(0)
    return as_bytes(covered(color, peel, cv2.GaussianBlur(mask / np.float32(255), (0, 0), 1)))


def _behind_a_string(color: Array, rng: Generator) -> Array:
    along = np.linspace(-1, 1, 24)
    across = rng.uniform(-0.7, 0.7) * np.sqrt(1 - along**2) + rng.normal(0, 0.1)
    points = np.r_[[[across[0], -2]], np.c_[across, along]] * BOX / 2 + SIDE / 2
    shade = any_color(rng, ((0, 360), (0, 0.5), (0.05, 0.7))).tolist()
    width = int(rng.integers(1, 4))
    tied = cv2.polylines(color.copy(), [points.astype(np.int32)], False, shade, width, cv2.LINE_AA)
    return cv2.GaussianBlur(tied, (0, 0), rng.uniform(0.4, 1.2))


def _pasted(specimen: Specimen, background: Array, rng: Generator) -> Array:
    assert specimen.mask is not None
    # A photo's mask is ragged, and takes in some of the old background.
    smoothing = 0.5 if specimen.source == "sprite" else 3
    inner = (cv2.GaussianBlur(specimen.mask, (0, 0), smoothing) > 160).astype(np.float32)
    shadow = np.roll(cv2.blur(inner, (15, 15)), rng.integers(-9, 10, 2), (0, 1))
    shaded = background * (1 - rng.uniform(0, 0.6) * shadow)[..., None].astype(np.float32)
    return as_bytes(
        covered(shaded, specimen.color, cv2.GaussianBlur(inner, (0, 0), rng.uniform(0.5, 1.3)))
    )


def _posed(color: Array, rng: Generator) -> Array:
    """Turned, mirrored, and in a box that is a little off."""
    degrees = rng.uniform(0, 360) if rng.random() < 0.3 else rng.normal(0, 12)
    scale = PICTURE_BOX / BOX * np.exp(rng.normal(0.02, 0.08))
    linear = cv2.getRotationMatrix2D((0, 0), degrees, scale)[:, :2]
    linear = linear * (rng.choice([-1, 1]) * np.exp(rng.normal(0, 0.06)), 1)
    shift = PICTURE_SIDE / 2 + rng.normal(0, 2.5, 2) - linear @ (SIDE / 2, SIDE / 2)
    size = (PICTURE_SIDE, PICTURE_SIDE)
    return cv2.warpAffine(color, np.c_[linear, shift], size, borderMode=cv2.BORDER_REFLECT)


def _photographed(picture: Array, keep_detail: bool, rng: Generator) -> Array:
    """In another light, perhaps overexposed, dark, far away or at the picture's border."""
    if rng.random() < 0.5:
        picture = relight(picture, rng)
    if rng.random() < 0.25:
        picture = exposed(picture, np.exp(rng.uniform(-0.8, 0.7)))
    if rng.random() < 0.3:
        side = round(PICTURE_SIDE * rng.uniform(0.6 if keep_detail else 0.3, 0.9))
        small = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
        _, saved = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, rng.integers(55, 98)])
        picture = cv2.resize(cv2.imdecode(saved, cv2.IMREAD_COLOR), picture.shape[:2])
    if rng.random() < 0.06:
        np.rot90(picture, rng.integers(4))[: rng.integers(8, 28)] = 114
    return picture

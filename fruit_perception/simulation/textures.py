"""Tiling textures that all objects share, and the arithmetic of painting with them."""

from functools import cache

import cv2
import numpy as np

from fruit_perception.core.arrays import Array

TILE = 512


def lookup(table: Array, x: Array, y: Array, border: int = cv2.BORDER_REPLICATE) -> Array:
    """Bilinear samples, with channels first. `x` and `y` are one or two short axes."""
    columns, rows = (np.atleast_2d(np.asarray(each, np.float32)) for each in (x, y))
    found = cv2.remap(table, columns, rows, cv2.INTER_LINEAR, borderMode=border)
    if table.ndim == 2:
        return found.reshape(x.shape)
    return np.array(cv2.split(found)).reshape(-1, *x.shape)


class Texture:
    """Channels between -`limit` and `limit`, kept as bytes, which OpenCV samples twice as fast."""

    def __init__(self, channels: Array, limit: float) -> None:
        self._step = np.float32(limit / 127)
        self._bytes = (channels / self._step + 128).round().clip(0, 255).astype(np.uint8)

    def at(self, x: Array, y: Array) -> Array:
        """The channels, first, at texels inside the texture."""
        return (lookup(self._bytes, x, y, cv2.BORDER_WRAP).astype(np.float32) - 128) * self._step

    def tiled(self, x: Array, y: Array) -> Array:
        """The same anywhere, as the texture repeats."""
        # OpenCV would wrap too, but many times more slowly.
        height, width = self._bytes.shape[:2]
        return self.at(x - np.floor(x / width) * width, y - np.floor(y / height) * height)


def ramp(value: Array, start: float, end: float) -> Array:
    """0 at `start`, 1 at `end`, and level beyond them."""
    scaled = (value - float(start)) * float(1 / (end - start))
    return np.minimum(np.maximum(scaled, 0, out=scaled), 1, out=scaled)


def mix(under: Array, over: Array, share: Array | float) -> Array:
    """`under` where the share is 0, and `over` where it is 1."""
    return under + (over - under) * share


def linear(*srgb: float) -> Array:
    """An 8-bit colour as a column of linear light, with a gamma of 2."""
    return (np.array(srgb, np.float32)[:, None] / 255) ** 2


def fractal(rng: np.random.Generator, longest: float, shortest: float) -> Array:
    """Tiling noise of unit variance, with wavelengths between the two, in texels."""
    frequency = np.hypot(np.fft.fftfreq(TILE)[:, None], np.fft.rfftfreq(TILE))
    gain = np.exp(-((frequency * shortest) ** 2)) / (1 + (frequency * longest) ** 2) ** 0.6
    gain[0, 0] = 0
    field = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((TILE, TILE))) * gain)
    return (field / field.std()).astype(np.float32)


@cache
def noise() -> Texture:
    """Four channels: coarse, medium and fine noise, and scattered dots from 0 to 1."""
    return Texture(_noise(), 3.5)


@cache
def _noise() -> Array:
    rng = np.random.default_rng(0)
    dots = np.zeros((TILE, TILE), np.float32)
    dots[tuple(rng.integers(0, TILE, (2, 2200)))] = rng.uniform(0.3, 1, 2200)
    dots = np.minimum(cv2.GaussianBlur(dots, (0, 0), 0.75) * 4.5, 1)
    return np.dstack([fractal(rng, 260, 50), fractal(rng, 40, 7), fractal(rng, 5, 2.5), dots])


@cache
def achenes() -> Texture:
    """A strawberry's skin, 8 seeds across: seed, dimple, and the dimple's slope in x and y."""
    rng, size = np.random.default_rng(1), 256
    seeds = np.ones((3 * size, 3 * size), np.uint8)
    row, column = np.mgrid[:12, :8]
    x = ((column + row % 2 / 2 + rng.normal(0, 0.09, row.shape)) * size / 8).astype(int) % size
    y = ((row + rng.normal(0, 0.12, row.shape)) * size / 12).astype(int) % size
    seeds[y, x] = 0
    seeds = np.tile(seeds[:size, :size], (3, 3))
    distance = cv2.distanceTransform(seeds, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    dimple = cv2.GaussianBlur(np.exp(-((distance / 8) ** 2)), (0, 0), 1)
    seed = cv2.blur(ramp(distance, 3.8, 2.2), (1, 5))
    down, across = np.gradient(dimple * 9 - seed * 2)
    return Texture(np.dstack([seed, dimple, across, down])[size:-size, size:-size], 1.5)


@cache
def blades() -> Texture:
    """Four leaf blades side by side, base at the top: vein, tone, and slope along and across."""
    size = TILE // 2
    along, across = np.meshgrid(np.linspace(0, 1, size), np.linspace(-1, 1, size), indexing="ij")
    tiles = []
    for index, (count, sweep) in enumerate([(6, 0.24), (7, 0.2), (8, 0.17), (8, 0.36)]):
        coarse, medium, fine, dots = np.roll(_noise(), 100 * index, (0, 1))[:size, :size].T
        side = np.abs(across)
        phase = (along - sweep * side**1.2 + 0.008 * coarse) * count + 0.4 * (across > 0)
        between = np.abs(phase % 1 - 0.5) * 2
        midrib = np.exp(-((across / (0.035 - 0.02 * along)) ** 2))
        vein = np.maximum(midrib, np.exp(-((between / 0.1) ** 2)) * (0.55 - 0.35 * side))
        vein += 0.1 * np.exp(-((medium / 0.15) ** 2))
        relief = 1.5 * np.sin(between * np.pi / 2) * np.minimum(side * 5, 1) + 0.22 * medium
        relief += 3.5 * coarse * side + 2.5 * side**2 * np.sin(along * 17 + index + across * 2)
        slopes = np.gradient(cv2.GaussianBlur(relief, (0, 0), 1.5) * 1.3)
        tone = 1 + 0.09 * coarse + 0.04 * medium + 0.03 * fine - 0.5 * dots * (coarse > 1)
        tiles.append(np.dstack([vein, tone, *slopes]))
    return Texture(np.hstack(tiles), 1.5)

"""The recipes' mixture of light, weather and camera faults."""

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array
from fruit_perception.learning.light import exposed, rained_on, sharpened, veiled
from recipes.supply.chance import any_color, any_of, log_uniform, smooth_noise

_HAZE = ((180, 420), (0, 0.35), (0.5, 1))


def relight(picture: Array, rng: Generator, most_blur: float = 0.8) -> Array:
    """8-bit RGB under another sun, haze, lens and sensor. `most_blur` is a sigma in pixels."""
    strength, shape = rng.uniform(0, 1.2), picture.shape

    # Exposure and white balance, broad shade, and the hard-edged dapple of sun through leaves.
    dusk = rng.uniform(0.3, 1.2) * (rng.random() < 0.1)
    tint = rng.normal(0, 0.12) * np.array([1, 0, -1]) + rng.normal(0, 0.05, 3)
    gain = np.exp(strength * (min(rng.normal(0, 0.27), 0.4) + tint) - dusk).astype(np.float32)
    shade = smooth_noise(rng, 3, shape) * rng.uniform(0, 0.25) * strength
    if rng.random() < 0.22:
        dapples = smooth_noise(rng, rng.integers(4, 6 + len(picture) // 30), shape)
        shade += (np.tanh(dapples * log_uniform(rng, 1, 7)) - 0.5) * rng.uniform(0.05, 0.4)
    picture = exposed(picture, cv2.transform(np.exp(shade), gain[:, None]))

    # Fog, or the veil that a low sun throws across a lens, and rain.
    if rng.random() < 0.25:
        opacity = rng.uniform(0.03, 0.45) * (1 + 0.4 * smooth_noise(rng, 3, shape)).clip(0, 1.7)
        picture = veiled(picture, any_color(rng, _HAZE), opacity)
    if rng.random() < 0.07:
        picture = rained_on(picture, rng.integers(1, 2 + picture.size // 2000), rng)

    # The camera's tone curve, contrast and saturation.
    curve = np.linspace(0, 1, 256) ** np.exp(strength * rng.normal(0, 0.25))
    curve = 0.4 + (curve - 0.4) * (1 + strength * rng.uniform(-0.2, 0.25))
    saturation = np.exp(strength * rng.normal(-0.08, 0.24))
    picture = cv2.LUT(picture, (255 * curve.clip(0, 1)).round().astype(np.uint8))
    picture = cv2.transform(picture, saturation * np.eye(3) + (1 - saturation) / 3)

    # Noise comes before blur, since an enlarged small fruit has both as coarse as each other.
    blur = 0.2 + most_blur * rng.random() ** 2 * (rng.random() < 0.55)
    if rng.random() < 0.6:
        grain = rng.standard_normal((*shape[:2], any_of(rng, (1, 3))), np.float32)
        grain *= log_uniform(rng, 1, 9) * (1 + blur)
        picture = cv2.add(picture, np.broadcast_to(grain, shape), dtype=cv2.CV_8U)
    across, down = blur * np.exp(rng.normal(0, 0.25, 2))
    picture = cv2.GaussianBlur(picture, (0, 0), across, sigmaY=down)
    return sharpened(picture, rng.uniform(0, 0.4)) if rng.random() < 0.3 else picture

"""Light, weather and camera faults, applied to a whole batch on the training device."""

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, interpolate


def relight(pictures: Tensor) -> Tensor:
    """RGB (N, 3, H, W) from 0 to 1, each under its own sun, haze, lens and sensor."""
    count, _, height, width = pictures.shape

    def uniform(low: float, high: float, channels: int = 1) -> Tensor:
        return pictures.new_empty(count, channels, 1, 1).uniform_(low, high)

    def sometimes(chance: float) -> Tensor:
        return (uniform(0, 1) < chance).to(pictures.dtype)

    def field(rows: int, columns: int) -> Tensor:
        coarse = pictures.new_empty(count, 1, rows, columns).normal_()
        return interpolate(coarse, (height, width), mode="bilinear")

    # Exposure and white balance, broad shade, and the hard-edged dapple of sun through leaves.
    strength = uniform(0, 1.15).clamp(max=1)
    dusk = sometimes(0.1) * uniform(-1.2, -0.3)
    gain = strength * (uniform(-0.45, 0.4) + uniform(-0.16, 0.16, 3)) + dusk
    shade = field(4, 4) * uniform(0, 0.35) * strength
    shade += ((field(9, 9) + field(23, 23) / 2) * 4).tanh() * sometimes(0.12) * uniform(0.05, 0.3)
    pictures = pictures * gain.exp() * shade.exp()

    # Fog, and the veil that a low sun throws across a lens.
    veil = sometimes(0.25) * uniform(0.03, 0.45) * (1 + 0.5 * field(3, 3)).clamp(0, 1.7)
    pictures = torch.lerp(pictures, uniform(0.6, 1) * uniform(0.8, 1.1, 3), veil)
    rain = (field(height // 24, width // 2) - 1.6).clamp(0, 1) * sometimes(0.07) * uniform(0.3, 0.9)
    pictures = pictures + rain * (0.9 - pictures)

    # The camera's tone curve, colour, focus, sharpening and noise.
    pictures = pictures.clamp(1e-3, 1) ** (strength * uniform(-0.45, 0.5)).exp()
    grey = pictures.mean(1, keepdim=True)
    pictures = torch.lerp(grey, pictures, (strength * uniform(-0.65, 0.35)).exp())
    contrast = 1 + strength * uniform(-0.2, 0.3)
    pictures = torch.lerp(grey.mean((2, 3), keepdim=True), pictures, contrast)
    blurred = avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)
    pictures = torch.lerp(pictures, blurred, sometimes(0.6) * uniform(-1.3, 1))
    noise = torch.randn_like(pictures) * uniform(0, 0.2) ** 2 * sometimes(0.6)
    return (pictures + noise).clamp(0, 1)

"""Fit a profile's sizes and elongation."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.learning.teaching.observations import Fruit
from fruit_perception.settings.crops import Crop

LEAST_MEASURED = 8
# In typical diameters, as in the shipped profiles. Young fruit must be located too.
_LIMITS = 1 / 3, 1.7
_MARGIN = 1.25
_ELONGATION_ERROR = 0.1  # Outlines are coarse, and fruit lean. A smaller difference means nothing.
_SPREAD_OF_FEW, _LEAST_SPREAD = 0.2, 0.08


def with_sizes(crop: Crop, fruit: Fruit, stated_diameters: Sequence[float]) -> Crop:
    """Stated diameters, in metres, take the place of those from depth."""
    ratios = measured(fruit.elongation)
    if len(ratios) and abs(np.median(ratios) - crop.elongation) > _ELONGATION_ERROR:
        crop = replace(crop, elongation=round(float(np.median(ratios).clip(0.5, 3)), 2))
    diameters = np.array(stated_diameters) if stated_diameters else measured(fruit.diameter)
    if not len(diameters):
        return crop
    # Quantiles, because a wrong depth gives a diameter that is far off.
    least, low, typical, high, most = np.quantile(diameters, [0.05, 0.16, 0.5, 0.84, 0.95])
    floor = _LEAST_SPREAD if len(diameters) >= LEAST_MEASURED else _SPREAD_OF_FEW
    sizes = {
        "min_diameter": min(_LIMITS[0] * typical, least / _MARGIN),
        "max_diameter": max(_LIMITS[1] * typical, most * _MARGIN),
        "typical_diameter": typical,
        "diameter_spread": max((high - low) / 2, floor * typical),
    }
    return crop.changed({k: round(float(np.clip(v, 0.001, 0.5)), 4) for k, v in sizes.items()})


def measured(values: Array) -> Array:
    """Those that are not NaN, or none if they are too few."""
    known = values[np.isfinite(values)]
    return known if len(known) >= LEAST_MEASURED else known[:0]

"""Fit a profile's colours and ripeness thresholds to labels that state ripeness."""

import colorsys
from contextlib import suppress
from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.learning.teaching.observations import Fruit
from fruit_perception.settings.crops import Crop
from fruit_perception.stages.inspect.ripeness import HUE_STEPS, ripeness_by_hue

STAGES = "unripe", "turning", "ripe"
LEAST_OF_A_STAGE = 5
_THRESHOLDS = np.arange(1, 50) / 50
# In balanced accuracy. So a profile changes only as far as the labels ask.
_COST_OF_MOVING, _COST_OF_NEW_COLORS = 0.15, 0.02
_LEAST_MERIT = 0.6


def with_ripeness(crop: Crop, fruit: Fruit) -> Crop:
    """`crop` itself if the labels are too few, or if colour does not tell their stages apart."""
    is_ripe, is_unripe = fruit.ripeness == "ripe", fruit.ripeness == "unripe"
    if min(is_ripe.sum(), is_unripe.sum()) < LEAST_OF_A_STAGE:
        return crop
    choices = [(_LEAST_MERIT, crop)]
    if crop.color_tells_ripeness:
        choices.append(_with_thresholds(crop, fruit))
    with suppress(InputError):  # Both stages have one hue.
        unripe, ripe = _color(fruit.hues[is_unripe]), _color(fruit.hues[is_ripe])
        pick = "ripe" if crop.pick == "all" and not crop.color_tells_ripeness else crop.pick
        colored = replace(crop, unripe_colors=(unripe,), ripe_colors=(ripe,), pick=pick)
        merit, colored = _with_thresholds(colored, fruit)
        choices.append((merit - _COST_OF_NEW_COLORS, colored))
    return max(choices, key=lambda choice: choice[0])[1]


def ripe_share(crop: Crop, fruit: Fruit) -> Array:
    """What the inspect stage compares with the profile's thresholds."""
    if crop.ripe_colors:
        return fruit.hues @ ripeness_by_hue(crop.unripe_colors, crop.ripe_colors)
    return fruit.red_share


def _with_thresholds(crop: Crop, fruit: Fruit) -> tuple[float, Crop]:
    """The merit is the balanced accuracy, but calling an unripe fruit ripe counts twice."""
    turning_from, ripe_from = (
        np.append(_THRESHOLDS, crop.turning_from)[:, None],
        np.append(_THRESHOLDS, crop.ripe_from)[None],
    )
    shares = ripe_share(crop, fruit)

    def reach(stage: str, thresholds: Array) -> Array:
        return (shares[fruit.ripeness == stage] >= thresholds[..., None]).mean(-1)

    merit = reach("ripe", ripe_from) + 1 - 2 * reach("unripe", ripe_from)
    if "turning" in fruit.ripeness:
        merit = merit + reach("unripe", ripe_from) - reach("unripe", turning_from)
        merit = (merit + reach("turning", turning_from) - reach("turning", ripe_from)) / 3
    else:
        merit = merit / 2
    moved = np.abs(turning_from - crop.turning_from) + np.abs(ripe_from - crop.ripe_from)
    merit = np.where(turning_from <= ripe_from, merit - _COST_OF_MOVING * moved, -np.inf)
    row, column = np.unravel_index(merit.argmax(), merit.shape)
    return merit.max(), replace(
        crop, turning_from=turning_from[row, 0], ripe_from=ripe_from[0, column]
    )


def _color(hues: Array) -> str:
    """A colour with these fruit's median hue. The circle of hues is cut opposite the peak."""
    shares = np.nansum(hues, 0)
    start = shares.argmax() - HUE_STEPS // 2
    step = start + np.searchsorted(np.roll(shares, -start).cumsum(), shares.sum() / 2)
    rgb = colorsys.hsv_to_rgb(step / HUE_STEPS % 1, 0.75, 0.8)
    return "#" + bytes(round(255 * value) for value in rgb).hex()

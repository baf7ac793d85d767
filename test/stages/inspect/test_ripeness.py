"""Ripeness by a profile's colours, on drawn fruit whose skin is known."""

from functools import cache

import cv2
import numpy as np
import pytest
from support.labelled import write

from fruit_perception import Frame, InputError, Settings
from fruit_perception.learning.loading import open_inspector
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.outputs import Detections

GREEN, YELLOW, ORANGE, RED = (140, 190, 60), (225, 195, 70), (245, 135, 25), (200, 35, 25)
YELLOW_APPLE = "extends: apple\nunripe_colors: green\nripe_colors: yellow"
BICOLOR_APPLE = "extends: apple\nunripe_colors: [Green]\nripe_colors: [red, '#e1c346']"


@cache
def inspector():
    return open_inspector(Settings(threads=1), Crops())


def inspected(species, top, bottom, crops=None, light=(1, 1, 1)):
    """A shaded ball of two halves before dark foliage."""
    leaves = np.random.default_rng(0).integers((30, 50, 25), (60, 90, 50), (12, 12, 3))
    picture = cv2.resize(leaves.astype(np.float32), (160, 160))
    y, x = np.mgrid[-80:80, -80:80] / 30
    skin = np.where(y[..., None] < 0, top, bottom) * (1 - 0.3 * (x * x + y * y))[..., None]
    picture = np.where((np.hypot(x, y) < 1)[..., None], skin, picture) * light
    box, silent = np.array([[50, 50, 110, 110]], np.float32), np.array([""])
    inspector().crops = crops or Crops()
    fruit = Detections(box, np.ones(1), np.array([species]), silent, silent)
    return inspector().inspect(Frame(picture.astype(np.uint8)), fruit)[:1]


@pytest.mark.parametrize(
    ("species", "profile", "top", "bottom", "expected"),
    [
        ("orange", "extends: orange", ORANGE, ORANGE, "ripe"),
        ("orange", "extends: orange", GREEN, ORANGE, "turning"),
        ("orange", "extends: orange", YELLOW, YELLOW, "turning"),
        ("orange", "extends: orange", GREEN, GREEN, "unripe"),
        ("orange", "extends: orange", (220,) * 3, (220,) * 3, "unknown"),
        ("tomato", "extends: tomato", RED, RED, "ripe"),
        ("tomato", "extends: tomato", (235, 160, 50), (235, 160, 50), "turning"),
        ("tomato", "extends: tomato", GREEN, GREEN, "unripe"),
        ("apple", YELLOW_APPLE, YELLOW, YELLOW, "ripe"),
        ("apple", YELLOW_APPLE, GREEN, GREEN, "unripe"),
        ("apple", BICOLOR_APPLE, RED, YELLOW, "ripe"),
        ("apple", BICOLOR_APPLE, RED, GREEN, "turning"),
    ],
)
def test_a_profiles_colours_tell_ripeness(species, profile, top, bottom, expected, tmp_path):
    crops = Crops([str(write(tmp_path / "crop.yaml", profile))])
    seen = inspected(species, top, bottom, crops)
    assert seen.ripeness == expected
    assert seen.red_share == inspected("apple", top, bottom).red_share


def test_a_green_tomato_under_purple_grow_lights_is_not_ripe():
    green, red = (inspected("tomato", e, e, light=(1, 0.35, 0.9)).ripeness for e in (GREEN, RED))
    assert green in ("unripe", "turning") and red == "ripe"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ripe_colors: #ff8800", "needs quotes"),
        ("ripe_colors: [pink]", "Unknown colour 'pink'"),
        ("ripe_colors: ['#202020']", "judged by hue"),
        ("ripe_colors: [orange, green]", "same hue"),
    ],
)
def test_colours_that_cannot_tell_ripeness_are_refused(line, cause, tmp_path):
    with pytest.raises(InputError, match=rf"crop\.yaml: .*{cause}"):
        Crops([str(write(tmp_path / "crop.yaml", f"extends: orange\n{line}"))])

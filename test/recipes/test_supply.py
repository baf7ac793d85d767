"""The sprites' labels, judged by shapes and colours that are known."""

import cv2
import numpy as np
import pytest

from recipes.supply.canvas import Canvas
from recipes.supply.chance import any_pose
from recipes.supply.colors import repainted
from recipes.supply.photos import UNLABELLED
from recipes.supply.props import PROPS
from recipes.supply.sprites import RED, SKIN, WHOLE, Sprite, posed


def test_photos_are_sorted_into_whole_and_covered_fruit(stock):
    (whole,), (covered,) = stock.groups["whole apple"], stock.groups["covered apple"]
    skin = whole.mask(SKIN) / 255
    assert skin.sum() == pytest.approx(np.pi * whole.radius**2, rel=0.03)
    assert np.average(whole.mask(RED) / 255, weights=skin) > 0.97
    assert np.average(covered.mask(RED) / 255, weights=covered.mask(SKIN)) < 0.03
    assert stock.cutouts["apple"] == [whole]


def test_an_apple_without_a_label_is_marked_and_a_labelled_one_is_not(stock):
    (photo,) = stock.farms["apple"]
    assert photo.fruit_map[[300, 100, 100, 300], [300, 100, 280, 100]].tolist() == [
        UNLABELLED,
        1,
        2,
        0,
    ]


def test_a_filled_outline_shows_no_fruit(stock):
    rng = np.random.default_rng(0)
    for _ in range(50):
        filled = stock.filled(rng, stock.groups["whole apple"][0])
        assert not filled.species and (filled.rgba[..., :3] == (50, 90, 40)).all()


def test_a_repainted_fruit_is_red_where_its_mask_says(stock):
    rng, seen = np.random.default_rng(0), set()
    for _ in range(20):
        sprite = repainted(stock.groups["covered apple"][0], rng)
        hue = cv2.cvtColor(sprite.rgba[..., :3] / np.float32(255), cv2.COLOR_RGB2HSV)[..., 0]
        for level in (0, 255):
            hues = hue[(sprite.mask(SKIN) == 255) & (sprite.mask(RED) == level)]
            assert (((hues < 25) | (hues > 300)) == bool(level)).all()
            seen |= {level} if hues.size else set()
    assert seen == {0, 255}


def test_a_posed_sprite_lands_where_it_is_put_and_its_stem_turns_with_it():
    rgba = np.zeros((200, 200, 4), np.uint8)
    cv2.circle(rgba, (80, 110), 60, (255, 0, 0, 255), -1)
    cv2.circle(rgba, (104, 78), 10, (0, 255, 0, 255), -1)
    sprite = Sprite("ball", rgba, np.array([80.5, 110.5]), 60, stem=np.array([0.6, -0.8]))
    rng = np.random.default_rng(0)
    for radius in (12, 25, 60, 90) * 3:
        canvas, turned = Canvas(256), posed(sprite, any_pose(rng, radius), rng)
        body = canvas.mask(canvas.paste(turned, np.array([120, 130])), WHOLE)
        assert np.sqrt(body.sum() / np.pi) == pytest.approx(radius, abs=1)
        centre, stem = (
            np.argwhere(m).mean(0)[::-1] + 0.5 for m in (body > 0.5, canvas.color[..., 1] > 127)
        )
        np.testing.assert_allclose(centre, (120, 130), atol=0.3)
        np.testing.assert_allclose((stem - centre) / (radius * 2 / 3), turned.stem, atol=0.1)


@pytest.mark.parametrize("kind", PROPS)
def test_a_prop_has_about_its_stated_radius(stock, kind):
    (prop,) = stock.groups[kind]
    longer = max(cv2.boundingRect((prop.rgba[..., 3] > 127).view(np.uint8))[2:])
    assert 0.8 < longer / (2 * prop.radius) < (2.1 if kind == "hand" else 1.35)

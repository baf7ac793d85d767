"""The shipped network on flat drawings and on renders, whose truth is known."""

import cv2
import numpy as np
import pytest

from fruit_perception import Camera, Frame, Settings
from fruit_perception.learning.loading import open_inspector
from fruit_perception.settings.crops import Crops
from fruit_perception.simulation import build_scene, render
from fruit_perception.stages.inspect.windows import GRID, cell_centres, cell_size
from fruit_perception.stages.outputs import Detections

RED, GREEN, LEAF = (190, 30, 35), (160, 195, 70), (45, 100, 40)
CAMERA = Camera(320, 240, 600, 600, 159.5, 119.5)
BOX = (120, 80, 200, 160)


@pytest.fixture(scope="module")
def inspector():
    return open_inspector(Settings(), Crops())


def detections(boxes, species="apple", ripeness="", occlusion=""):
    count = len(boxes)
    labels = (np.full(count, each) for each in (species, ripeness, occlusion))
    return Detections(np.array(boxes, np.float32).reshape(-1, 4), np.ones(count), *labels)


def hedge():
    noise = np.random.default_rng(0).normal(0, 14, (24, 32, 1))
    return cv2.resize(np.add(noise, (60, 85, 55)).clip(0, 255), (320, 240)).astype(np.uint8)


def add_apple(picture, centre=(160, 120), radius=40, red_share=1.0):
    """A shaded ball, red from the left. Returns its mask."""
    rows, columns = np.mgrid[:240, :320] + 0.5
    x, y = (columns - centre[0]) / radius, (rows - centre[1]) / radius
    mask = x**2 + y**2 < 1
    red = x[mask] < np.quantile(x[mask], red_share) + (red_share == 1)
    shading = 0.55 + 0.45 * np.sqrt(1 - x[mask] ** 2 - y[mask] ** 2)
    picture[mask] = np.where(red[:, None], RED, GREEN) * shading[:, None]
    return mask


def apple_picture(**apple):
    picture = hedge()
    add_apple(picture, **apple)
    return picture


def circle_of(said):
    """The centre, in pixel edges, and the radius of the first whole outline."""
    (u, *_), (v, *_) = cell_centres(said.windows)
    whole = said.whole[0]
    centre = np.average(u, weights=whole.sum(0)) + 0.5, np.average(v, weights=whole.sum(1)) + 0.5
    return centre, np.sqrt(whole.sum() / np.pi) * cell_size(said.windows)[0]


def test_no_fruit_gives_no_rows(inspector):
    said = inspector.inspect(Frame(hedge()), detections([]))
    assert len(said) == 0 and said.whole.shape == (0, GRID, GRID)


@pytest.mark.parametrize("box", [BOX, (112, 72, 208, 168), (125, 76, 208, 158)])
def test_the_outline_follows_the_fruit_and_not_the_box(inspector, box):
    said = inspector.inspect(Frame(apple_picture()), detections([box]))
    centre, radius = circle_of(said)
    assert centre == pytest.approx((160, 120), abs=1) and radius == pytest.approx(40, rel=0.025)
    assert said.occlusion[0] == "clear" and said.visible_fraction[0] > 0.95


def test_the_outline_goes_on_behind_a_leaf(inspector):
    picture = hedge()
    apple = add_apple(picture)
    leaf = cv2.ellipse(np.zeros((240, 320), np.uint8), (203, 120), (75, 36), 80, 0, 360, 1, -1) > 0
    picture[leaf] = LEAF
    x, y, width, height = cv2.boundingRect((apple & ~leaf).astype(np.uint8))
    said = inspector.inspect(Frame(picture), detections([(x, y, x + width, y + height)]))
    centre, radius = circle_of(said)
    assert centre == pytest.approx((160, 120), abs=3) and radius == pytest.approx(40, rel=0.05)
    assert said.visible_fraction[0] == pytest.approx(1 - leaf[apple].mean(), abs=0.08)
    assert said.occlusion[0] == "foliage"


def test_the_border_hides_a_fruit_but_is_not_foliage(inspector):
    said = inspector.inspect(Frame(apple_picture(centre=(12, 120))), detections([(0, 80, 52, 160)]))
    u, _ = cell_centres(said.windows)
    assert not said.visible[0][:, u[0] < -0.5].any()
    assert circle_of(said)[1] == pytest.approx(40, rel=0.06)
    assert said.visible_fraction[0] == pytest.approx(0.69, abs=0.08)
    assert said.occlusion[0] == "clear"


@pytest.mark.parametrize(("behind", "occlusion"), [(0.02, "cluster"), (0.4, "clear")])
def test_depth_tells_a_touching_fruit_from_one_far_behind(inspector, behind, occlusion):
    picture, depth = hedge(), np.full((240, 320), 1.5, np.float32)
    depth[add_apple(picture, centre=(225, 130))] = 0.6 + behind
    depth[add_apple(picture)] = 0.6
    said = inspector.inspect(Frame(picture, depth, CAMERA), detections([BOX]))
    assert said.occlusion[0] == occlusion


def test_depth_without_readings_changes_nothing(inspector):
    picture, holes = apple_picture(), np.zeros((240, 320), np.uint16)
    plain = inspector.inspect(Frame(picture), detections([BOX]))
    said = inspector.inspect(Frame(picture, holes, CAMERA), detections([BOX]))
    assert (said.whole == plain.whole).all() and (said.visible == plain.visible).all()


@pytest.mark.parametrize("gains", [(1, 1, 1), (1.15, 1, 0.8), (0.85, 1, 1.2), (0.4, 0.4, 0.4)])
@pytest.mark.parametrize(("share", "ripeness"), [(0, "unripe"), (0.55, "turning"), (1, "ripe")])
def test_ripeness_holds_under_white_balance_and_shade(inspector, gains, share, ripeness):
    picture = (apple_picture(red_share=share) * gains).clip(0, 255).astype(np.uint8)
    said = inspector.inspect(Frame(picture), detections([BOX]))
    assert said.ripeness[0] == ripeness and said.red_share[0] == pytest.approx(share, abs=0.08)


def test_glare_and_a_leaf_are_not_unripe_skin(inspector):
    picture = apple_picture().astype(float)
    rows, columns = np.mgrid[:240, :320]
    picture += 230 * np.exp(-((columns - 148) ** 2 + (rows - 106) ** 2) / 150)[..., None]
    cv2.ellipse(picture, (190, 150), (45, 22), -40, 0, 360, LEAF, -1)
    said = inspector.inspect(Frame(picture.clip(0, 255).astype(np.uint8)), detections([BOX]))
    assert said.ripeness[0] == "ripe"


@pytest.mark.parametrize(
    ("species", "profiles"), [("pear", []), ("apple", ["green_apple"]), ("lime", [])]
)
def test_crops_that_do_not_redden_are_never_unripe(species, profiles):
    inspector = open_inspector(Settings(), Crops(profiles))
    said = inspector.inspect(Frame(apple_picture(red_share=0)), detections([BOX], species))
    assert said.ripeness[0] == "unknown"


def test_a_users_model_has_the_last_word(inspector):
    told = detections([BOX], ripeness="unripe", occlusion="foliage")
    said = inspector.inspect(Frame(apple_picture()), told)
    assert (said.ripeness[0], said.occlusion[0]) == ("unripe", "foliage")


def test_foliage_is_no_fruit_unless_the_species_is_new(inspector):
    assert inspector.inspect(Frame(apple_picture()), detections([BOX])).is_fruit[0] > 0.5
    assert inspector.inspect(Frame(hedge()), detections([BOX])).is_fruit[0] < 0.3
    assert inspector.inspect(Frame(hedge()), detections([BOX], "kiwi")).is_fruit[0] == 1


def test_any_box_gives_finite_answers_that_the_next_frame_leaves_alone(inspector):
    boxes = [(5, 5, 5, 5), (0, 0, 320, 240), (-900, -900, 2000, 2000), (400, 300, 440, 340), BOX]
    frame = Frame(apple_picture(), np.full((120, 160), 600, np.uint16), CAMERA)
    said = inspector.inspect(frame, detections(boxes))
    shares = said.visible, said.whole, said.visible_fraction, said.red_share, said.is_fruit
    kept = [each.copy() for each in shares]
    inspector.inspect(Frame(hedge()), detections(boxes))
    for each, before in zip(shares, kept, strict=True):
        assert ((each >= 0) & (each <= 1)).all() and (each == before).all()
    assert (said.visible <= said.whole).all()


@pytest.mark.parametrize("species", ["apple", "pear", "strawberry"])
def test_rendered_fruit_match_their_truth(inspector, species):
    view = render(build_scene(3, species, 20))
    fruit = [each for each in view.fruit if each.visible_fraction > 0.4 and each.in_picture == 1]
    said = inspector.inspect(view.frame, detections([e.visible_box for e in fruit], species))
    areas = said.whole.sum((1, 2)) * cell_size(said.windows) ** 2
    widths = np.sqrt(areas / [each.outline_mask().sum() for each in fruit])
    assert len(fruit) >= 8 and np.abs(widths - 1).mean() < 0.045
    assert np.abs(said.visible_fraction - [e.visible_fraction for e in fruit]).mean() < 0.08
    if species != "apple":
        cosines = (said.stem_direction * [each.stem_direction for each in fruit]).sum(1)
        assert np.isfinite(cosines).mean() > 0.4 and np.nanmedian(cosines) > 0.9

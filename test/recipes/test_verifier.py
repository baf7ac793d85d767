"""The verifier's recipe, on inputs whose right result is known."""

import cv2
import numpy as np

from fruit_perception.stages.verify.head import Head
from recipes.supply.regions import tennis_balls
from recipes.verifier.examples import (
    BROAD,
    FOLIAGE,
    FRUIT,
    HARD,
    PICTURE_SIDE,
    THING,
    TIED,
    ExampleMaker,
)
from recipes.verifier.fit import fit_head
from recipes.verifier.rot import with_rot
from recipes.verifier.specimens import SIDE, Specimen
from recipes.verifier.table import Table

DISC = cv2.circle(np.zeros((SIDE, SIDE), np.uint8), (80, 80), 39, [255], cv2.FILLED)


def disc_of(color):
    return np.where(DISC[..., None] > 0, color, (60, 60, 60)).astype(np.uint8)


def table(rng, count=3000):
    """Each answer moves one feature far from the noise."""
    kind = rng.choice([FRUIT, FOLIAGE, THING], count, p=(0.6, 0.2, 0.2))
    rotten = np.where(kind == FRUIT, rng.random(count) < 0.2, -1)
    outdoors, features = rng.integers(2, size=count), rng.normal(3, 1, (count, 3, 4))
    ball = (kind == THING) & (rng.random(count) < 0.5)
    features[:, 1] += 8 * np.c_[(kind == THING) & ~ball, ball, kind == FOLIAGE, rotten == 1]
    features[:, 2, 0] += 8 * outdoors
    style = np.where(rotten == 0, "unchanged", np.where(ball, "ball", "varied"))
    score, ones = rng.uniform(0.3, 0.9, count), np.ones(count)
    source = rng.choice(["bbch81", "pear640", "bbch76"], count)
    return Table(
        features, score, ones, rng.uniform(0.3, 1, count), kind, rotten, outdoors, source, style
    )


def test_the_saved_head_answers_each_question_and_loses_few_fruit(tmp_path):
    rng = np.random.default_rng(0)
    fit_head(table(rng), table(rng))[0].save(tmp_path / "head.json")
    head, new = Head.load(tmp_path / "head.json"), table(rng)
    answers = head.answers(new.features)
    answers[:, 2] += head.support(new.score, new.is_fruit, new.visible_fraction)
    passes = (answers[:, :3] > 0).all(1) & (answers[:, 3] < 0)
    assert passes[new.rotten == 0].mean() > 0.95 and not passes[new.rotten != 0].any()
    assert np.array_equal(answers[:, 4] > 0, new.outdoors)


def test_rot_stays_on_the_skin():
    rng, sound = np.random.default_rng(0), disc_of((200, 30, 30))
    near = cv2.dilate(DISC, np.ones((7, 7), np.uint8)) > 0
    for _ in range(10):
        changed = np.abs(with_rot(sound, DISC, 80, rng) - sound.astype(int)).max(2) > 12
        assert changed[DISC > 0].mean() > 0.05 and not changed[~near].any()


def test_a_ball_is_found_by_its_colour_and_its_shape():
    ((box, _),) = tennis_balls(disc_of((200, 225, 60)))
    np.testing.assert_allclose(box, (41, 41, 120, 120), atol=1)
    assert not list(tennis_balls(np.full((SIDE, SIDE, 3), (200, 225, 60), np.uint8)))


def test_every_style_of_example_has_its_label():
    specimens = [
        Specimen(disc_of((200, 30, 30)), DISC, kind, source, False, 80, 0)
        for kind in ("apple", FOLIAGE, THING, "ball", "background")
        for source in ("no_fruit_lab", "cherry", "sprite")
    ]
    maker = ExampleMaker(specimens, {**BROAD, **HARD, **TIED}, np.random.default_rng(0))
    for example in (maker.make() for _ in range(150)):
        assert example.picture.shape == (PICTURE_SIDE, PICTURE_SIDE, 3)
        assert example.kind == example.style.split()[0].replace("ball", THING)
        assert (example.rotten == 1) == example.style.endswith(("rotten", "decayed"))

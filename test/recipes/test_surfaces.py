"""The surface head's recipe: its labels, its pictures and its training."""

import cv2
import numpy as np
import pytest
import torch

from fruit_perception.learning.model_files import SURFACE_HEAD, open_model
from fruit_perception.learning.networks.surfaces import load_surface_head
from recipes.batches import network_input
from recipes.surfaces import __main__ as recipe
from recipes.surfaces import teacher
from recipes.surfaces.examples import Supply, compose_example, varied
from recipes.surfaces.labels import Label, Picture
from recipes.surfaces.loss import losses
from recipes.surfaces.renders import rendered_plants
from recipes.surfaces.rods import paint_rod


@pytest.fixture(scope="module")
def supply():
    wall = Picture(
        np.full((320, 320, 3), 90, np.uint8), np.full((320, 320), Label.INDOORS, np.uint8)
    )
    plants = [rendered_plants(0)]
    return Supply(plants, plants, [wall], [wall])


def test_the_teacher_gives_a_twig_its_own_pixels_and_not_its_whole_cell():
    color = np.full((112, 112, 3), (60, 130, 50), np.uint8)
    color[:, 46:51] = 110, 80, 60
    chances = np.zeros((8, 8, 6))
    chances[..., Label.LEAF] = 1
    chances[:, 3, [Label.LEAF, Label.WOOD]] = 0.3, 0.7
    labels = teacher.pixel_labels(color, chances)
    assert (labels[:, 47:50] == Label.WOOD).all()
    assert not (labels[:, np.r_[:45, 52:112]] == Label.WOOD).any()
    assert (labels[:, :35] == Label.LEAF).all()


def test_the_teachers_points_are_on_photos_for_training():
    for row in teacher.POINTS.read_text().splitlines()[1:]:
        assert row.startswith(("orchard/images/train/", "more_training/"))


def test_a_painted_rod_is_labelled_where_it_shows():
    rng = np.random.default_rng(0)
    for _ in range(40):
        color, labels = np.full((96, 96, 3), 99, np.uint8), np.zeros((96, 96), np.uint8)
        paint_rod(Picture(color, labels), rng)
        assert set(np.unique(labels)) - {Label.LEAF} in ({Label.ROD}, {Label.WOOD}, {Label.HARD})
        # A rod just outside the picture may tint its border.
        assert (color[2:-2, 2:-2][cv2.dilate(labels, None)[2:-2, 2:-2] == 0] == 99).all()
        assert (color[labels > 0] != 99).any(1).mean() > 0.7


def test_the_examples_labels_fit_their_pictures(supply):
    rng = np.random.default_rng(0)
    examples = [varied(compose_example(supply, rng), rng) for _ in range(12)]
    pictures, labels = torch.utils.data.default_collate(examples)
    with torch.no_grad():
        maps = open_model("").build_module().eval().model[0](network_input(pictures))
        scores = load_surface_head(SURFACE_HEAD)(maps)
    mirrored = losses(scores, labels.flip(2))
    for name, loss in losses(scores, labels).items():
        assert loss < 0.5 * mirrored[name]


def test_the_recipe_trains_on_from_the_shipped_head(supply, tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "gather_supply", lambda *_: supply)
    out = tmp_path / "head.safetensors"
    words = ["data", "--cache", tmp_path, "--out", out, "--start", SURFACE_HEAD, "--device", "cpu"]
    recipe.main([*map(str, words), "--steps", "2", "--batch", "2"])
    before, after = (load_surface_head(each).from_4[0].weight for each in (SURFACE_HEAD, out))
    assert 0 < (after - before).abs().max() < 0.01

import numpy as np
import pytest
from scipy.spatial import ConvexHull, cKDTree

from fruit_perception.core.errors import InputError
from fruit_perception.simulation import (
    build_scene,
    default_camera,
    fruit_sprite,
    random_still,
    render,
)

SPECIES = ("apple", "pear", "strawberry")


def depth_inside(fruit, points):
    """How far the deepest of the points is inside the fruit's convex hull."""
    planes = ConvexHull(fruit.surface).equations
    points = points[np.linalg.norm(points - fruit.centre, axis=1) < fruit.bound]
    return -(points @ planes[:, :3].T + planes[:, 3]).max(1).min(initial=1)


@pytest.mark.parametrize("species", ["apple", "strawberry"])
def test_clustered_fruit_touch_and_never_interpenetrate(species):
    scene = build_scene(4, species, fruit=16, clusters=1)
    for fruit in scene.fruit:
        others = np.concatenate([each.surface for each in scene.fruit if each is not fruit])
        # The hull spans the stem's cavity, into which a neighbour may reach a little.
        assert depth_inside(fruit, others) < 0.001
    gaps = [
        cKDTree(fruit.surface).query(scene.fruit[other].surface)[0].min()
        for fruit in scene.fruit
        for other in scene.touching(fruit.id)
    ]
    assert len(gaps) >= 16 and max(gaps) < 0.005


def test_no_limb_passes_through_a_fruit():
    scene = build_scene(7, fruit=30, foliage=1)
    wood = scene.branches[scene.branches.kind != "stalk"]
    spines = np.linspace(wood.start, wood.end, 20).reshape(-1, 3)
    assert max(depth_inside(fruit, spines) for fruit in scene.fruit) < 0


@pytest.mark.parametrize("species", SPECIES)
@pytest.mark.parametrize("count", [1, 100])
def test_the_fruit_that_were_asked_for_are_in_view(species, count):
    view = render(build_scene(0, species, count, foliage=0), default_camera(320, 180))
    assert len(view.fruit) == count
    assert {each.species for each in view.fruit} == {species}


def test_the_shares_of_ripe_and_clustered_fruit_are_kept():
    scene = build_scene(0, fruit=100, clusters=0.4, ripe=0.6, foliage=0)
    assert np.mean([bool(scene.touching(each.id)) for each in scene.fruit]) == pytest.approx(
        0.4, abs=0.05
    )
    assert np.mean([each.red_share > 0.9 for each in scene.fruit]) == pytest.approx(0.6, abs=0.12)


def test_a_berrys_cut_point_is_on_its_stalk_which_goes_when_it_is_picked():
    scene = build_scene(0, "strawberry", fruit=3, clusters=0)
    for fruit in list(scene.fruit):
        stalk = scene.branches[
            (scene.branches.fruit_id == fruit.id) & (scene.branches.kind == "stalk")
        ]
        spine = np.linspace(stalk.start, stalk.end, 50)
        assert np.linalg.norm(spine - fruit.cut_point, axis=-1).min() < 0.0005
        scene.remove(fruit.id)
    assert "stalk" not in scene.branches.kind and (scene.leaves.fruit_id < 0).all()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"species": "aple"}, "Did you mean 'apple'"),
        ({"cultivar": "blue"}, "Unknown apple cultivar"),
        ({"foliage": float("nan")}, "foliage must be between"),
        ({"fruit": -1}, "fruit must be between"),
        ({"fruit": 50, "distance": 0.1}, "Choose a longer distance"),
    ],
)
def test_an_impossible_scene_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        build_scene(**given)


def test_stills_span_species_and_sizes():
    views = [random_still(seed, 160, 120) for seed in range(16)]
    fruit = [each for view in views for each in view.fruit if each.in_picture > 0.7]
    widths = [each.whole_box[2] - each.whole_box[0] for each in fruit]
    assert {each.species for each in fruit} == set(SPECIES)
    assert min(widths) < 18 and max(widths) > 70
    assert sum(len(view.stem_boxes) for view in views) > 16


@pytest.mark.parametrize("species", SPECIES)
def test_a_sprite_holds_one_whole_fruit(species):
    rng = np.random.default_rng(0)
    for _ in range(4):
        alpha = fruit_sprite(rng, species, 64)[..., 3]
        assert alpha.shape == (64, 64) and (alpha == 255).mean() > 0.1
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 255

"""The picture and its truth, checked against geometry worked out another way."""

import cv2
import numpy as np
import pytest

from fruit_perception import Camera
from fruit_perception.simulation import (
    Branches,
    Leaves,
    Scene,
    build_scene,
    default_camera,
    grow_fruit,
    look_at,
    render,
)
from fruit_perception.simulation.backdrop import Backdrop
from fruit_perception.stages.outputs import FAR, FRUIT, HARD, LEAF

SPECIES = ("apple", "pear", "strawberry")
CAMERA = default_camera(480, 270)
BARREL = default_camera(480, 270, (-0.2, 0.05, 0.002, -0.001))


def upright(species="apple", centre=(0.4, 0, 1), id=0, **given):
    rng = np.random.default_rng(id)
    return grow_fruit(rng, species, np.array(centre), id=id, axis=(0, 0, 1), **given)


def post(x, y, radius):
    ends = np.array([[x, y, 0.9]]), np.array([[x, y, 1.1]])
    return Branches(*ends, np.r_[radius], np.array(["limb"]), np.full((1, 3), 0.1), np.r_[-1])


def world_points(view, mask):
    rows, columns = np.nonzero(mask)
    points = view.frame.camera.rays(np.c_[columns, rows]) * view.depth[mask][:, None]
    pose = view.frame.transform_camera_to_target
    return points @ pose[:3, :3].T + pose[:3, 3]


def opencv_pixels(points, camera, pose):
    to_camera = np.linalg.inv(pose)
    turn, distortion = cv2.Rodrigues(to_camera[:3, :3])[0], np.array(camera.distortion or [0.0] * 4)
    return cv2.projectPoints(points, turn, to_camera[:3, 3], camera.matrix, distortion)[0][:, 0]


@pytest.mark.parametrize("species", [*SPECIES, "tomato", "orange"])
def test_a_far_silhouette_measures_the_stated_size(species):
    fruit = upright(species, diameter=0.06)
    telephoto = Camera(256, 256, 10_000, 10_000, 127.5, 127.5)  # 0.5 mm a pixel at 5 m
    widths, heights = [], []
    for turn in np.linspace(0, np.pi, 6, endpoint=False):
        eye = fruit.centre - 5 * np.array([np.cos(turn), np.sin(turn), 0])
        scene = Scene([fruit], backdrop=Backdrop(x=50))
        mask = render(scene, telephoto, look_at(eye, fruit.centre)).instances == 0
        x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
        assert (x + width / 2, y + height / 2) == pytest.approx((128, 128), abs=1)
        widths.append(width / 2000)
        heights.append(height / 2000)
    assert max(widths) == pytest.approx(0.06, abs=0.0007)
    assert heights == pytest.approx([fruit.length] * 6, abs=0.0025)


@pytest.mark.parametrize("camera", [CAMERA, BARREL])
@pytest.mark.parametrize("species", SPECIES)
def test_depth_masks_and_boxes_show_the_true_geometry(species, camera):
    scene = build_scene(3, species, sway=0.01)
    pose = look_at(np.array([0.05, 0.1, 1.05]), np.array([scene.distance, 0, 1]), roll=0.4)
    view = render(scene, camera, pose, time=0.7)
    checked = [truth for truth in view.fruit if truth.visible_box and truth.in_picture == 1]
    assert len(checked) >= 4
    for truth in checked:
        fruit, visible = scene.fruit[truth.id], view.instances == truth.id
        moved = scene.displacement(fruit.centre, 0.7)
        assert truth.centre_world == pytest.approx(fruit.centre + moved)
        assert pose @ np.r_[truth.centre, 1] == pytest.approx(np.r_[truth.centre_world, 1])
        assert np.abs(fruit.distance(world_points(view, visible) - moved)).max() < 2e-4

        x, y, width, height = cv2.boundingRect(visible.astype(np.uint8))
        assert truth.visible_box == (x, y, x + width, y + height)
        pixels = opencv_pixels(fruit.surface + moved, camera, pose) + 0.5
        assert truth.whole_box == pytest.approx((*pixels.min(0), *pixels.max(0)), abs=0.01)
        x, y, width, height = cv2.boundingRect(truth.outline_mask().astype(np.uint8))
        assert truth.whole_box == pytest.approx((x, y, x + width, y + height), abs=1)

        ends = opencv_pixels(np.array([fruit.centre, fruit.stem_point]) + moved, camera, pose)
        towards_stem = (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
        assert truth.stem_direction @ towards_stem > 0.999


def test_the_whole_outline_is_what_shows_with_nothing_in_front():
    scene = build_scene(1, foliage=1)
    truth = min(render(scene, CAMERA).fruit, key=lambda each: each.visible_fraction)
    alone = render(Scene([scene.fruit[truth.id]]), CAMERA)
    assert truth.visible_fraction < 0.6
    assert np.array_equal(truth.outline_mask(), alone.instances == truth.id)


def test_a_post_hides_its_share_and_has_its_depth():
    view = render(Scene([upright(diameter=0.08)], post(0.3, 0.02, 0.02)), CAMERA)
    assert view.fruit[0].occlusion == "foliage"
    assert view.fruit[0].visible_fraction == pytest.approx(0.5, abs=0.03)
    points = world_points(view, view.depth < 0.33)
    points = points[np.abs(points[:, 2] - 1) < 0.08]
    assert np.hypot(points[:, 0] - 0.3, points[:, 1] - 0.02) == pytest.approx(0.02, abs=0.001)


def test_a_leaf_lies_in_its_plane_and_hides_only_what_is_behind_it():
    def view_with_leaf(x):
        rotation = np.array([[[0, 0.6, -0.8], [0, 0.8, 0.6], [1, 0, 0]]])
        sizes = np.array([[0.08], [0.04], [0], [0]])
        leaf = Leaves(
            np.array([[x, 0, 0.96]]), rotation, *sizes, np.r_[0], np.ones((1, 3)), np.r_[-1]
        )
        return render(Scene([upright()], leaves=leaf), CAMERA)

    view = view_with_leaf(0.3)
    points = world_points(view, view.depth < 0.33)
    assert (points - (0.3, 0, 1)) @ (-0.8, 0.6, 0) == pytest.approx(0, abs=0.001)
    assert (view.fruit[0].occlusion, view_with_leaf(0.5).fruit[0].occlusion) == ("foliage", "clear")


@pytest.mark.parametrize(("apart", "occlusion"), [(0.071, "cluster"), (0.085, "clear")])
def test_touching_fruit_are_a_cluster_until_one_is_picked(apart, occlusion):
    scene = Scene([upright(diameter=0.07), upright(centre=(0.4, apart, 1), id=1, diameter=0.07)])
    assert [each.occlusion for each in render(scene, CAMERA).fruit] == [occlusion] * 2
    scene.remove(1)
    assert [(each.id, each.occlusion) for each in render(scene, CAMERA).fruit] == [(0, "clear")]


def test_the_border_hides_half_of_a_fruit_that_it_halves():
    edge = 2.0 * CAMERA.height / 2 / CAMERA.fy
    (truth,) = render(Scene([upright(centre=(2, 2 * 240 / CAMERA.fx, 1 + edge / 9))]), CAMERA).fruit
    assert truth.visible_fraction == truth.in_picture == pytest.approx(0.5, abs=0.05)
    assert truth.whole_box[0] < 0


@pytest.mark.parametrize(("species", "cultivar"), [("apple", "red"), ("strawberry", "red")])
def test_red_share_agrees_with_the_hue_of_the_pixels(species, cultivar):
    scene = build_scene(2, species, fruit=20, foliage=0, ripe=0.3, cultivar=cultivar)
    view = render(scene, default_camera(640, 360))
    red, green, _ = np.moveaxis(view.frame.color.astype(float), -1, 0)
    seen = [each for each in view.fruit if each.visible_fraction > 0.5]
    stated = np.array([each.red_share for each in seen])
    measured = [(red > 1.7 * green)[view.instances == each.id].mean() for each in seen]
    assert stated.min() < 0.05 and stated.max() > 0.95
    assert np.abs(stated - measured).mean() < 0.08


def test_a_seed_gives_the_same_frame_and_another_seed_does_not():
    first, again, other = (render(build_scene(seed), CAMERA).frame for seed in (5, 5, 6))
    assert np.array_equal(first.color, again.color) and np.array_equal(first.depth, again.depth)
    assert not np.array_equal(first.color, other.color)


@pytest.mark.filterwarnings("error")
def test_any_pose_renders_even_among_the_leaves_or_facing_away():
    scene, rng = build_scene(0), np.random.default_rng(0)
    eyes = [scene.fruit[0].centre, *rng.uniform((0, -0.5, 0.5), (1.2, 0.5, 1.5), (12, 3))]
    for eye, heading in zip(eyes, [(0, 0, -1), *rng.normal(size=(12, 3))], strict=True):
        view = render(scene, default_camera(97, 61), look_at(eye, eye + heading))
        assert not (view.depth <= 0).any()
        assert all(0 <= each.visible_fraction <= 1 for each in view.fruit)
    assert render(Scene([]), CAMERA).fruit == []


@pytest.mark.parametrize(
    ("species", "ripe_hue"), [("strawberry", 0), ("tomato", 3), ("orange", 30)]
)
def test_the_masks_show_the_visible_part_and_the_ripe_colour(species, ripe_hue):
    view = render(build_scene(1, species, ripe=0.5), CAMERA)
    hue = cv2.cvtColor(view.frame.color / np.float32(255), cv2.COLOR_RGB2HSV)[..., 0]
    hue = (hue + 90) % 360 - 90
    ripe = np.any([fruit.red_mask() for fruit in view.fruit], axis=0)
    assert np.median(hue[ripe]) == pytest.approx(ripe_hue, abs=8)
    assert np.median(hue[(view.instances >= 0) & ~ripe]) > 45
    for fruit in view.fruit:
        skin, visible, whole = (
            view.instances == fruit.id,
            fruit.visible_mask(),
            fruit.outline_mask(),
        )
        assert fruit.species == species
        assert ((fruit.red_mask() <= skin) & (skin <= visible) & (visible <= whole)).all()


def test_each_pixel_has_the_class_of_its_surface():
    upwards = [[0, 0, -1], [0, 1, 0], [1, 0, 0]]
    blade = ([0.4, 0.1, 0.97], upwards, 0.06, 0.04, 0, 0, 0, [0, 1, 0], -1)
    leaf = Leaves(*(np.array([each]) for each in blade))
    scene = Scene([upright()], post(0.4, -0.1, 0.01), leaf)
    points = np.array([[0.4, 0.1, 1], [0.4, 0, 1], [0.4, -0.1, 1], [0.4, 0.2, 1]])
    columns, rows = opencv_pixels(points, CAMERA, scene.home).round().astype(int).T
    assert render(scene, CAMERA).surfaces[rows, columns].tolist() == [LEAF, FRUIT, HARD, FAR]

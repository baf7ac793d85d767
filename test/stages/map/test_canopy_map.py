"""The map against ray-traced scenes. The scene's frame is the first camera's: z is ahead."""

import numpy as np
import pytest
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation
from support.still_life import GREEN, WIRE, Ball, StillLife, Video

from fruit_perception import Camera, Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.map import cubes
from fruit_perception.stages.map.canopy_map import MAX_VIEWS
from fruit_perception.stages.space import FREE, FRUIT_SKIN, LEAFY, OCCUPIED, UNPLACED, UNSEEN

HOME = np.eye(4)
APPLE = Ball((0, 0, 0.7))


def post(x, z=0.5, radius=0.01):
    return (x, -0.15, z), (x, 0.15, z), radius


def round_apple(radians):
    """A camera that has gone round the apple, to the left."""
    pose = np.eye(4)
    pose[:3, :3] = Rotation.from_rotvec((0, radians, 0)).as_matrix()
    pose[:3, 3] = APPLE.centre - 0.7 * pose[:3, 2]
    return pose


def states(video, *points):
    to_camera = np.linalg.inv(video.map.transform_camera_to_map)
    return video.map.states(transform_points(to_camera, np.array(points, float))).tolist()


@pytest.mark.parametrize("distortion", [(), (-0.25, 0.05, 0, 0, 0), (0.2, 0, 0.01, 0, 0)])
def test_one_view_has_free_leafy_hard_and_unseen_space(distortion):
    camera, video = Camera(320, 240, 300, 300, 159.5, 119.5, distortion), Video()
    leaf = (-0.1, 0, 0.5), 0.03
    video.show(StillLife([APPLE], rods=[post(0.2)], leaves=[leaf], camera=camera))
    expected = {
        (0.2, 0, 0.5): OCCUPIED, (0.2, 0.14, 0.5): OCCUPIED, (0.16, 0, 0.4): FREE,
        (0.22, 0, 0.5): FREE, (0.28, 0, 0.7): UNSEEN, (-0.1, 0, 0.503): LEAFY,
        (-0.12, 0, 0.6): UNSEEN, (0, 0, 0.667): FRUIT_SKIN, (0, 0, -0.5): UNSEEN,
        (2, 0, 0.5): UNSEEN, (np.nan, 0, 0): UNSEEN,
    }  # fmt: skip
    assert states(video, *expected) == list(expected.values())


@pytest.mark.parametrize("second_camera", ["wrist", "mast"])
def test_a_second_view_fills_a_shadow_and_the_first_is_remembered_for_a_while(second_camera):
    scene, video = StillLife([], rods=[post(0, radius=0.02)]), Video()
    behind, hidden_from_the_side = (0, 0, 0.7), (0.085, 0, 0.584)
    video.show(scene, HOME, frame_id="wrist")
    assert states(video, behind, hidden_from_the_side) == [UNSEEN, FREE]
    video.show(scene, round_apple(0.6), after_sec=2, frame_id=second_camera)
    assert states(video, behind, hidden_from_the_side) == [FREE, FREE]
    video.show(scene, round_apple(0.6), after_sec=40, frame_id=second_camera)
    assert states(video, behind, hidden_from_the_side) == [FREE, UNSEEN]


def test_a_wire_is_anywhere_on_its_rays_until_another_view_places_it():
    scene, video = StillLife([], wires=[post(0, 0.55, 0.002)]), Video()
    video.show(scene, HOME)
    points = (0, 0, 0.4), (0, 0, 0.55), (0, 0, 0.7)
    assert states(video, *points) == [UNPLACED] * 3 and not len(video.map.obstacles.centres)
    video.show(scene, round_apple(0.5), after_sec=2)
    assert states(video, *points) == [FREE, OCCUPIED, FREE]
    centres = video.map.obstacles.centres
    assert np.abs(centres[:, [0, 2]] - (0, 0.55)).max() < 0.02 and np.ptp(centres[:, 1]) > 0.2


@pytest.mark.parametrize("depth", [2.5, 0])
def test_a_view_that_is_older_than_a_wire_does_not_hide_it(depth):
    video, scene = Video(), StillLife([], wires=[post(0, 0.55, 0.002)])
    video.show(StillLife([], rods=[post(0, 0.9, 0.05)] * (depth == 0)), round_apple(0.5))
    frame = scene.frame(transform_camera_to_target=HOME)
    frame.depth[frame.color[..., 0] == WIRE[0]] = depth
    for _ in range(3):
        video.advise(frame, *scene.arrays(), after_sec=1)
        assert states(video, (0, 0, 0.55), (0, 0.1, 0.55)) == [UNPLACED] * 2
    video.show(scene, round_apple(-0.5), after_sec=1)
    assert states(video, (0, 0, 0.4), (0, 0, 0.55)) == [FREE, OCCUPIED]


def test_a_twig_that_loses_its_depth_stays_where_it_was_seen():
    video, twig = Video(), post(0, 0.55, 0.003)
    video.show(StillLife([], rods=[twig]), round_apple(0.5))
    video.show(StillLife([], wires=[twig]), HOME, after_sec=1)
    assert states(video, (0, 0, 0.4), (0, 0, 0.55)) == [FREE, OCCUPIED]


def test_a_cane_is_hard_though_it_is_taken_for_a_leaf():
    scene, video = StillLife([APPLE], rods=[post(0.02, 0.6, 0.003)]), Video()
    frame = scene.frame()
    frame.color[frame.depth < 0.61] = GREEN
    video.advise(frame, *scene.arrays())
    assert states(video, (0.02, 0, 0.6), (0.02, 0.07, 0.6)) == [OCCUPIED] * 2


def test_a_swaying_branch_is_held_where_it_was_and_one_that_left_is_forgotten():
    video = Video()
    for x in (-0.015, 0, 0.015):
        video.show(StillLife([], rods=[post(x, radius=0.005)]), HOME, after_sec=0.3)
    assert states(video, (-0.015, 0, 0.5), (0, 0, 0.5), (0.015, 0, 0.5)) == [OCCUPIED] * 3
    for _ in range(3):
        video.show(StillLife([]), HOME, after_sec=0.5)
    assert states(video, (0, 0, 0.5)) == [FREE] and not len(video.map.obstacles.centres)


def test_a_picked_fruit_is_gone_at_once():
    video = Video()
    video.show(StillLife([APPLE]), HOME)
    video.show(StillLife([]), HOME, after_sec=0.1)
    assert states(video, (0, 0, 0.667), (0, 0, 0.7)) == [FREE, FREE]


def test_obstacles_are_the_hard_things_in_the_target_frame_and_nothing_else():
    video, scene = Video(), StillLife([APPLE], [post(0.1)], [((-0.1, 0, 0.5), 0.03)])
    video.show(scene, round_apple(0.2))
    obstacles = video.map.obstacles
    from_axis = np.linalg.norm(obstacles.centres[:, [0, 2]] - (0.1, 0.5), axis=1)
    assert from_axis.max() < 0.01 + obstacles.size and np.ptp(obstacles.centres[:, 1]) > 0.28
    for _ in range(3):
        video.show(scene, round_apple(0.2), after_sec=0.4)
        assert video.map.obstacles is obstacles


@pytest.mark.parametrize("pose", [HOME, None])
def test_what_enters_free_space_is_new_for_a_second(pose):
    video, scene = Video(), StillLife([APPLE], rods=[post(0.2)])
    video.show(scene, pose)
    scene.rods.append(post(-0.1, radius=0.04))
    video.show(scene, pose, after_sec=0.05)
    obstacles = video.map.obstacles
    assert obstacles.is_new.sum() > 100 and (obstacles.centres[obstacles.is_new, 0] < 0).all()
    video.show(scene, pose, after_sec=1.1)
    assert not video.map.obstacles.is_new.any()


def test_the_robot_is_no_obstacle_and_hides_what_is_behind_it():
    video, scene = Video(), StillLife([], rods=[post(0, 0.3)])
    mask = scene.frame().depth[::2, ::2] < 1
    video.show(scene, HOME, robot_mask=mask)
    assert states(video, (0, 0, 0.3), (0, 0, 0.6), (0.1, 0, 0.6)) == [UNSEEN, UNSEEN, FREE]
    assert not len(video.map.obstacles.centres)


@pytest.mark.parametrize("kind", ["rods", "wires"])
@pytest.mark.parametrize("has_pose", [True, False])
@pytest.mark.parametrize("speed", [0, 0.2])
def test_a_new_obstacle_withdraws_a_target_at_once(kind, has_pose, speed):
    video, scene, pose = Video(gripper="three_finger"), StillLife([APPLE]), np.eye(4)
    cleared = []
    for step in range(3):
        if step == 2:
            getattr(scene, kind).append(post(0, 0.655, 0.002))
        pose[0, 3] = step * speed / 30
        advice = video.show(scene, pose) if has_pose else video.show(scene.seen_from(pose))
        cleared.append(advice.strategy[0] in DRIVABLE)
    assert all(cleared[:2]) and not cleared[-1]


def test_a_picture_that_does_not_change_is_seldom_taken():
    video, scene, random = Video(), StillLife([APPLE], [post(0.1)]), np.random.default_rng(0)
    frame = scene.frame()
    clean = frame.depth
    for _ in range(30):
        frame.depth = clean + random.normal(0, 0.002, clean.shape).astype(np.float32)
        video.advise(frame, *scene.arrays())
    assert video.map.revision == 2


def test_memory_stays_bounded_along_a_row(monkeypatch):
    monkeypatch.setattr(cubes, "MAX_CUBES", 3000)
    video, scene, pose = Video(), StillLife([], wall=0.4), np.eye(4)
    for step in range(12):
        pose[0, 3] = 0.2 * step
        video.show(scene, pose, after_sec=0.5)
    centres = video.map.obstacles.centres
    assert len(video.map._views) == MAX_VIEWS and len(centres) == 3000
    assert np.abs(centres[:, 0] - pose[0, 3]).min() < 0.01


@pytest.mark.parametrize("most", [3000, 400])
def test_too_many_cubes_are_thinned_away_from_the_fruit_and_a_loss_is_told(monkeypatch, most):
    scene = StillLife([Ball((0.4, 0.3, 0.95))], wall=1.0)
    (whole := Video()).show(scene, HOME)
    monkeypatch.setattr(cubes, "MAX_CUBES", most)
    (video := Video()).show(scene, HOME)
    wall, kept = whole.map.obstacles.centres, video.map.obstacles.centres
    gaps = cKDTree(kept).query(wall, p=np.inf)[0]
    assert len(kept) == most < len(wall) / 2
    assert gaps[np.linalg.norm(wall - scene.fruit[0].centre, axis=1) < 0.08].max() == 0
    assert (gaps.max() < 0.04) == (not video.map.warnings) == (most == 3000)


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (90, 160), (2000, 4)])
@pytest.mark.parametrize("distortion", [(), (-0.3, 0.1, 0, 0)])
def test_any_picture_gives_finite_obstacles_and_hints(size, distortion):
    random, (width, height) = np.random.default_rng(0), size
    camera = Camera(width, height, max(size), max(size), width / 2, height / 2, distortion)
    video, scene = Video(), StillLife([APPLE, Ball((5, 0, 0.01)), Ball((0, 0, 1e-4))])
    for _ in range(2):
        color = random.choice(np.array([GREEN[0], 30, 150], np.uint8), (height, width, 3))
        depth = random.choice([0, np.nan, np.inf, -1, 0.5, 0.7, 1e9], (height, width))
        advice = video.advise(Frame(color, depth, camera), *scene.arrays(), after_sec=1)
    assert np.isfinite(advice.grasp).all() and np.isfinite(video.map.obstacles.centres).all()

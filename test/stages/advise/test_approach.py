import numpy as np
import pytest
from support.still_life import Ball, StillLife, Video

from fruit_perception import Camera, Frame
from fruit_perception.core.arrays import unit
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.stages.advise.fan import facing

GRIPPERS = ("suction_cup", "three_finger", "stem_cutter")
AHEAD = (0, 0, 0.7)
BRANCH = ((-0.3, -0.012, 0.62), (0.3, -0.012, 0.62), 0.008)


def path_gap(advice, row, points, approach=None):
    """The least distance from points to the line from pre-grasp to grasp."""
    end = advice.grasp[row, :3, 3]
    if approach is None:
        approach = advice.grasp[row, :3, 2]
    else:
        end = np.array(AHEAD) - approach * 0.0375
    path = end - np.linspace(0.01, 0.2, 100)[:, None] * approach
    return np.linalg.norm(path[:, None] - points, axis=2).min()


@pytest.mark.parametrize(
    ("gripper", "tool_offset", "detach"),
    [
        ("suction_cup", (0, 0, -0.0375), "twist_and_pull"),
        ("three_finger", (0, 0, 0), "twist_and_pull"),
        ("stem_cutter", (0, -0.0525, 0), "cut_stem"),
    ],
)
def test_a_clear_fruit_is_picked_directly(gripper, tool_offset, detach):
    advice = StillLife([Ball(AHEAD)]).advice(gripper=gripper)
    grasp, is_cut = advice.grasp[0], detach == "cut_stem"
    assert (advice.strategy[0], advice.detach[0]) == ("direct", detach)
    assert grasp[:3, 3] == pytest.approx(np.add(AHEAD, tool_offset), abs=0.002 * is_cut + 1e-6)
    assert grasp[2, 2] > 0.9 and grasp[0, 0] > 0.9
    back = grasp[:3, 3] - load_gripper(gripper).standoff * grasp[:3, 2]
    assert advice.pre_grasp_position[0] == pytest.approx(back)
    assert advice.clearance[0] > 0
    assert np.isnan(advice.viewpoint).all()


@pytest.mark.parametrize(
    ("species", "diameter", "detach"),
    [
        ("apple", 0.075, "twist_and_pull"),
        ("pear", 0.065, "lift_and_tilt"),
        ("strawberry", 0.028, "lift_and_tilt"),
        ("plum", 0.045, "twist_and_pull"),
    ],
)
def test_the_defaults_serve_every_species(species, diameter, detach):
    advice = StillLife([Ball((0.05, 0, 0.45), diameter, species)]).advice()
    assert (advice.strategy[0], advice.detach[0]) == ("direct", detach)
    assert advice.opening[0] > diameter


def test_every_offered_approach_passes_a_branch():
    advice = StillLife([Ball(AHEAD)], rods=[BRANCH]).advice()
    assert advice.strategy[0] == "around_foliage"
    branch = np.linspace(*BRANCH[:2], 300)
    others = [way for way in advice.alternatives[0] if np.isfinite(way[0])]
    assert others
    for approach in (None, *others):
        assert path_gap(advice, 0, branch, approach) > 0.02 + BRANCH[2]


def test_a_leaf_is_passed_on_its_open_side():
    leaf = ((0.03, 0, 0.63), 0.035)
    advice = StillLife([Ball(AHEAD, occlusion="foliage")], leaves=[leaf]).advice()
    assert advice.strategy[0] == "around_foliage"
    assert advice.pre_grasp_position[0, 0] < -0.03


def test_fingers_brush_a_leaf_but_not_a_twig():
    leaf = StillLife([Ball(AHEAD)], leaves=[((0.045, 0, 0.67), 0.015)])
    advice = leaf.advice(gripper="three_finger")
    assert advice.strategy[0] in DRIVABLE and advice.clearance[0] == 0
    twig = StillLife([Ball(AHEAD)], rods=[((-0.2, 0, 0.65), (0.2, 0, 0.65), 0.004)])
    advice = twig.advice(gripper="three_finger")
    assert advice.strategy[0] == "look_again" and "branch" in advice.reason[0]


@pytest.mark.parametrize("gripper", GRIPPERS)
def test_a_blank_wall_behind_a_fruit_is_no_obstacle(gripper):
    assert StillLife([Ball(AHEAD)], wall=0).advice(gripper=gripper).strategy[0] == "direct"


@pytest.mark.parametrize("wall", [0, 2.5])
@pytest.mark.parametrize("x", [0, 0.048])
def test_a_rod_that_leaves_a_hole_in_depth_is_not_passed_blindly(wall, x):
    scene = StillLife([Ball(AHEAD)], rods=[((x, -0.3, 0.6), (x, 0.3, 0.6), 0.009)], wall=wall)
    frame = scene.frame()
    frame.depth[frame.depth < 0.61] = 0
    advice = scene.advice(frame, gripper="three_finger")
    if x == 0:
        assert advice.strategy[0] == "look_again" and "without depth" in advice.reason[0]
    elif advice.strategy[0] != "look_again":
        assert path_gap(advice, 0, np.linspace(*scene.rods[0][:2], 300)) > 0.058


def test_a_wire_across_the_fruit_is_settled_by_the_advised_view():
    wire = ((-0.3, 0, 0.56), (0.3, 0, 0.56), 0.0015)
    scene, video = StillLife([Ball(AHEAD)], wires=[wire]), Video(gripper="three_finger")
    advice = video.show(scene, np.eye(4))
    assert advice.strategy[0] == "look_again" and "wire" in advice.reason[0]
    pose = advice.viewpoint[0]
    advice = video.show(scene, pose, after_sec=3)
    assert advice.strategy[0] in DRIVABLE
    assert path_gap(advice, 0, np.linspace(*scene.seen_from(pose).wires[0][:2], 300)) > 0.051


def test_the_carried_fruit_passes_what_the_cup_alone_would_pass():
    bars = [((-0.3, y, 0.63), (0.3, y, 0.63), 0.003) for y in (-0.029, 0.029)]
    assert StillLife([Ball((0, 0, 0.68), 0.04)], rods=bars).advice().strategy[0] in DRIVABLE
    advice = StillLife([Ball(AHEAD)], rods=bars).advice()
    if advice.strategy[0] in DRIVABLE:
        path = AHEAD - np.linspace(0, 0.1, 50)[:, None, None] * advice.grasp[0, :3, 2]
        for bar in bars:
            assert np.linalg.norm(path - np.linspace(*bar[:2], 300), axis=2).min() > 0.035


def test_the_carried_fruit_is_not_pulled_through_a_wire_that_the_cup_would_pass():
    wires = [((-0.3, y, 0.63), (0.3, y, 0.63), 0.001) for y in (-0.029, 0.029)]
    advice = StillLife([Ball(AHEAD, 0.09)], wires=wires).advice()
    assert advice.strategy[0] == "look_again" and "wire" in advice.reason[0]


def test_space_outside_the_picture_is_not_free():
    advice = StillLife([Ball((0.36, 0, 0.7))]).advice()
    assert advice.strategy[0] in DRIVABLE
    assert StillLife([]).camera.project(advice.pre_grasp_position[0])[0] < 305


def test_space_behind_a_screen_is_not_free():
    ring = [((0.04 * np.cos(a), 0.04 * np.sin(a), 0.2), 0.037) for a in np.arange(12) * np.pi / 6]
    advice = StillLife([Ball(AHEAD)], leaves=ring).advice()
    assert advice.strategy[0] == "look_again" and "hidden" in advice.reason[0]


def test_noise_and_pinholes_leave_a_clear_fruit_direct():
    scene, random = StillLife([Ball(AHEAD)]), np.random.default_rng(0)
    frame = scene.frame()
    frame.depth += random.normal(0, 0.002, frame.depth.shape)
    frame.depth[random.random(frame.depth.shape) < 0.03] = 0
    advice = scene.advice(frame)
    assert advice.strategy[0] == "direct" and advice.clearance[0] > 0


def test_depth_units_and_resolution_do_not_matter():
    scene = StillLife([Ball(AHEAD)], rods=[BRANCH])
    frame = scene.frame()
    millimetres = (frame.depth * 1000).round().astype(np.uint16).repeat(2, 0).repeat(2, 1)
    other = scene.advice(Frame(frame.color, millimetres, frame.camera))
    assert other.grasp == pytest.approx(scene.advice(frame).grasp)


def test_a_branch_is_passed_under_lens_distortion():
    camera = Camera(320, 240, 300, 300, 159.5, 119.5, (-0.25, 0.05, 0, 0, 0))
    rod = ((0.245, -0.3, 0.63), (0.245, 0.3, 0.63), 0.008)
    advice = StillLife([Ball((0.26, 0.15, 0.7))], rods=[rod], camera=camera).advice()
    assert advice.strategy[0] == "around_foliage"
    assert path_gap(advice, 0, np.linspace(*rod[:2], 300)) > 0.028


@pytest.mark.parametrize("gripper", GRIPPERS)
def test_a_camera_that_looks_straight_up_gets_proper_poses(gripper):
    scene = StillLife([Ball(AHEAD)])
    rotation = scene.advice(scene.frame(transform_camera_to_target=np.eye(4)), gripper=gripper)
    rotation = rotation.grasp[0, :3, :3]
    assert rotation @ rotation.T == pytest.approx(np.eye(3), abs=1e-9)
    assert np.linalg.det(rotation) == pytest.approx(1)


def test_random_branches_are_passed_inside_the_cone():
    random, driven = np.random.default_rng(1), 0
    for _ in range(40):
        middle = np.add(AHEAD, random.uniform([-0.04, -0.04, -0.2], [0.04, 0.04, -0.05]))
        half = random.normal(size=3) * [1, 1, 0.2]
        half *= 0.2 / np.linalg.norm(half)
        rod = (middle - half, middle + half, random.uniform(0.003, 0.012))
        advice = StillLife([Ball(AHEAD)], rods=[rod]).advice()
        assert np.arccos(advice.grasp[0, 2, 2]) <= 0.9 + 1e-6
        if advice.strategy[0] in DRIVABLE:
            driven += 1
            assert path_gap(advice, 0, np.linspace(*rod[:2], 300)) > 0.02 + rod[2]
    assert driven >= 34


def test_hints_hold_still_under_noise():
    fruit = [Ball(AHEAD), Ball((0.15, 0, 0.7)), Ball((-0.15, 0, 0.7))]
    scene = StillLife(fruit, rods=[((-0.3, 0, 0.6), (0.3, 0, 0.6), 0.005)])
    frame, random, steady = scene.frame(), np.random.default_rng(2), Video()
    seen = []
    for _ in range(30):
        locations, candidates = scene.arrays()
        locations.position += random.normal(0, 0.001, (3, 3))
        depth = frame.depth + random.normal(0, 0.002, frame.depth.shape)
        seen.append(steady.advise(Frame(frame.color, depth, frame.camera), locations, candidates))
    for advice in seen[3:]:
        assert (advice.strategy == seen[3].strategy).all() and (advice.rank == seen[3].rank).all()
        assert advice.grasp == pytest.approx(seen[3].grasp, abs=0.02)


def test_a_remembered_approach_is_dropped_once_it_is_blocked():
    steady, scene = Video(), StillLife([Ball(AHEAD)])
    assert steady.advise(scene.frame(), *scene.arrays()).strategy[0] == "direct"
    scene.rods.append(BRANCH)
    for _ in range(2):
        advice = steady.advise(scene.frame(), *scene.arrays(), after_sec=0.1)
        passes = path_gap(advice, 0, np.linspace(*BRANCH[:2], 300)) > 0.028
        assert passes or advice.strategy[0] == "look_again"
    assert passes and advice.strategy[0] == "around_foliage"


@pytest.mark.parametrize("rate", [3, 10, 30])
def test_the_strategy_ignores_a_blip_and_follows_a_change_at_any_rate(rate):
    scene, steady = StillLife([Ball(AHEAD)]), Video()
    frame, strategies = scene.frame(), []
    for occlusion in ["clear", "foliage", "clear"] + ["foliage"] * (1 + round(0.3 * rate)):
        scene.fruit[0].occlusion = occlusion
        strategies.append(steady.advise(frame, *scene.arrays(), after_sec=1 / rate).strategy[0])
    assert strategies[:4] == ["direct"] * 4 and strategies[-1] == "around_foliage"


@pytest.mark.parametrize("rate", [3, 10])
def test_a_fruit_is_cleared_soon_after_its_way_opens_at_any_rate(rate):
    scene = StillLife([Ball(AHEAD)], rods=[((-0.2, 0, 0.65), (0.2, 0, 0.65), 0.004)])
    video = Video(gripper="three_finger")
    assert video.show(scene, np.eye(4)).strategy[0] == "look_again"
    scene.rods.clear()
    frame = scene.frame(transform_camera_to_target=np.eye(4))
    for _ in range(round(1.7 * rate)):
        advice = video.advise(frame, *scene.arrays(), after_sec=1 / rate)
    assert advice.strategy[0] == "direct"


@pytest.mark.parametrize(
    ("gripper", "strategy"),
    [("suction_cup", "skip"), ("three_finger", "skip"), ("stem_cutter", "direct")],
)
def test_a_crop_that_must_be_cut_is_left_to_a_cutter(tmp_path, gripper, strategy):
    (path := tmp_path / "pepper.yaml").write_text("species: pepper\ndetach: cut_stem\n")
    advice = StillLife([Ball(AHEAD, species="pepper")]).advice(gripper=gripper, crops=path)
    assert (advice.strategy[0], advice.detach[0]) == (strategy, "cut_stem")
    assert ("no blades" in advice.reason[0]) == (strategy == "skip")


def test_a_wrist_camera_keeps_the_approach_while_its_gripper_hides_the_way():
    scene, video = StillLife([Ball(AHEAD)], rods=[BRANCH]), Video()
    first = video.show(scene, np.eye(4)).grasp[0]
    tool = first[:3, 3] - 0.1 * first[:3, 2]
    eye = tool - 0.15 * first[:3, 2] + 0.08 * first[:3, 1]
    pose = np.eye(4)
    for share in np.linspace(0.1, 1, 10):
        pose[:3, 3] = share * eye
        pose[:3, :3] = facing(unit(np.array([AHEAD]) - share * eye), np.array([0, -1.0, 0]))[0]
        mask = np.zeros((24, 32), bool)
        mask[:12, 11:21] = True
        scene.fruit[0].visible = 1.2 - share
        advice = video.show(scene, pose, after_sec=0.3, robot_mask=mask)
    assert advice.strategy[0] in DRIVABLE
    assert pose @ advice.grasp[0, :, 2:] == pytest.approx(first[:, 2:])

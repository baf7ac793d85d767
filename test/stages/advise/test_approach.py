import numpy as np
import pytest
from support.still_life import Ball, StillLife, adviser

from fruit_perception import Camera, Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.settings.gripper import load_gripper
from fruit_perception.stages.advise.surfaces import SCREENED, WOOD, classify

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
    grasp = advice.grasp[0]
    assert (advice.strategy[0], advice.detach[0]) == ("direct", detach)
    assert grasp[:3, 3] == pytest.approx(np.add(AHEAD, tool_offset), abs=1e-6)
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


def test_space_without_depth_is_not_free():
    advice = StillLife([Ball(AHEAD)], wall=0).advice(gripper="three_finger")
    assert advice.strategy[0] == "look_again" and "no depth" in advice.reason[0]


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
    frame, random, steady = scene.frame(), np.random.default_rng(2), adviser()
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
    steady, scene = adviser(), StillLife([Ball(AHEAD)])
    assert steady.advise(scene.frame(), *scene.arrays()).strategy[0] == "direct"
    scene.rods.append(BRANCH)
    for _ in range(2):
        advice = steady.advise(scene.frame(), *scene.arrays())
        passes = path_gap(advice, 0, np.linspace(*BRANCH[:2], 300)) > 0.028
        assert passes or advice.strategy[0] == "look_again"
    assert passes and advice.strategy[0] == "around_foliage"


def test_the_strategy_ignores_a_blip_and_follows_a_change():
    scene, steady = StillLife([Ball(AHEAD)]), adviser()
    frame, strategies = scene.frame(), []
    for occlusion in ["clear", "foliage", "clear"] + ["foliage"] * 5:
        scene.fruit[0].occlusion = occlusion
        strategies.append(steady.advise(frame, *scene.arrays()).strategy[0])
    assert strategies == ["direct"] * 7 + ["around_foliage"]


def test_grey_and_brown_are_hard_and_green_is_not():
    hard = [(grey, grey, grey) for grey in range(256)] + [(100, 80, 60), (150, 158, 172)]
    leaves = [(50, 110, 40), (24, 40, 22), (60, 76, 84), (150, 190, 90)]
    colours = np.array([hard + leaves], np.uint8)
    just_in_front = np.full(colours.shape[:2], -0.01, np.float32)
    kinds = classify(colours, just_in_front, just_in_front > 0, 0.06)
    assert kinds[0].tolist() == [WOOD] * len(hard) + [SCREENED] * len(leaves)


@pytest.mark.parametrize(
    ("gripper", "strategy"),
    [("suction_cup", "skip"), ("three_finger", "skip"), ("stem_cutter", "direct")],
)
def test_a_crop_that_must_be_cut_is_left_to_a_cutter(tmp_path, gripper, strategy):
    (path := tmp_path / "pepper.yaml").write_text("species: pepper\ndetach: cut_stem\n")
    advice = StillLife([Ball(AHEAD, species="pepper")]).advice(gripper=gripper, crops=path)
    assert (advice.strategy[0], advice.detach[0]) == (strategy, "cut_stem")
    assert ("no blades" in advice.reason[0]) == (strategy == "skip")

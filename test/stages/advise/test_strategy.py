from itertools import permutations

import numpy as np
import pytest
from support.still_life import Ball, StillLife

from fruit_perception.core.errors import InputError
from fruit_perception.core.target import DRIVABLE, STRATEGIES
from fruit_perception.settings.gripper import load_gripper

AHEAD = (0, 0, 0.7)


@pytest.mark.parametrize(
    ("ball", "changes", "strategy", "words"),
    [
        (Ball(AHEAD, ripeness="unripe"), {}, "skip", "Unripe"),
        (Ball(AHEAD, ripeness="turning"), {}, "skip", "turning"),
        (Ball(AHEAD, ripeness="unknown"), {}, "look_again", "ripeness"),
        (Ball(AHEAD, species="pear", ripeness="unknown"), {}, "direct", "Nothing is in front"),
        (Ball(AHEAD, 0.05, ripeness="unknown"), {"crops": "green_apple"}, "skip", "Too small"),
        (
            Ball(AHEAD, 0.07, ripeness="unknown"),
            {"crops": "green_apple"},
            "direct",
            "Nothing is in front",
        ),
        (Ball(AHEAD, 0.1122), {"gripper": "three_finger"}, "skip", "113 mm across, over 112 mm"),
        (Ball((0, 0, 1.6)), {}, "direct", "Nothing is in front"),
        (Ball((0, 0, 2.2)), {}, "skip", "2.20 m from the camera"),
        (Ball(AHEAD), {"advise.reach": 0.6}, "skip", "Out of reach"),
        (Ball(AHEAD, sigma=0.012), {}, "look_again", "uncertain by 21 mm"),
        (Ball(AHEAD, sigma=0.007), {}, "look_again", "13 mm, and this gripper needs 12 mm or less"),
        (Ball(AHEAD, visible=0.2), {}, "look_again", "20%"),
    ],
)
def test_what_is_picked_and_why_not(ball, changes, strategy, words):
    advice = StillLife([ball]).advice(**changes)
    assert advice.strategy[0] == strategy
    assert words in advice.reason[0]


def test_a_ripe_fruit_far_smaller_than_the_others_is_in_doubt():
    others = [Ball((x, 0.12, 0.7)) for x in (-0.15, 0, 0.15)]
    tiny = Ball(AHEAD, 0.03)
    advice = StillLife([tiny, *others]).advice()
    assert advice.strategy.tolist() == ["look_again", "direct", "direct", "direct"]
    assert "under half as wide" in advice.reason[0]
    assert StillLife([tiny]).advice().strategy[0] == "direct"


def test_reach_can_start_at_the_base():
    transform = np.array([[0, 0, 1, 1.5], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])
    scene = StillLife([Ball(AHEAD)])
    frame = scene.frame(transform_camera_to_target=transform)
    assert scene.advice(frame).strategy[0] == "direct"
    advice = scene.advice(frame, advise={"reach_from": "target_frame"})
    assert "2.20 m from the base" in advice.reason[0]


def test_the_viewpoint_is_nearer_and_sees_round_the_leaf():
    ball = Ball(AHEAD, occlusion="foliage", visible=0.2)
    viewpoint = StillLife([ball], leaves=[((0.02, 0, 0.62), 0.04)]).advice().viewpoint[0]
    eye = viewpoint[:3, 3]
    assert eye + 0.45 * viewpoint[:3, 2] == pytest.approx(AHEAD)
    assert eye[0] < -0.1


def test_touching_fruit_are_taken_from_the_outside():
    pair = [Ball((x, 0, 0.7), occlusion="cluster") for x in (-0.038, 0.038)]
    advice = StillLife(pair).advice(gripper="three_finger")
    assert advice.strategy.tolist() == ["from_cluster_edge"] * 2
    assert advice.pre_grasp_position[0, 0] < -0.08 and advice.pre_grasp_position[1, 0] > 0.08


def test_a_fruit_waits_for_the_one_in_front():
    fruit = [Ball(AHEAD, occlusion="cluster", visible=0.5), Ball((0.035, 0, 0.632))]
    advice = StillLife(fruit).advice(gripper="three_finger")
    assert advice.strategy[0] == "after_neighbour" and "101" in advice.reason[0]
    assert advice.blocked_by.tolist() == [[101], [-1]]
    assert advice.rank.tolist() == [1, 0]


def test_no_fruit_waits_for_one_that_stays():
    fruit = [Ball(AHEAD, visible=0.5), Ball((0.035, 0, 0.632), ripeness="unripe")]
    advice = StillLife(fruit).advice(gripper="three_finger")
    assert advice.strategy.tolist() == ["look_again", "skip"]
    assert "101" in advice.reason[0] and not advice.blocked_by.size


def test_a_row_is_picked_from_end_to_end():
    places = [0.2, -0.1, 0.3, 0.0, 0.1]
    fruit = [Ball((x, 0, 0.75 + x / 2)) for x in places] + [Ball((0, 0.1, 0.4), ripeness="unripe")]
    assert StillLife(fruit).advice().rank.tolist() == [3, 0, 4, 1, 2, 5]


def random_cluster(random):
    fruit = []
    while len(fruit) < 14:
        centre = random.uniform([-0.15, -0.1, 0.6], [0.15, 0.1, 0.8])
        if all(np.linalg.norm(centre - ball.centre) > 0.075 for ball in fruit):
            ripeness = random.choice(["ripe", "unripe", "unknown"], p=[0.8, 0.1, 0.1])
            fruit.append(Ball(centre, ripeness=ripeness))
    return fruit


@pytest.mark.parametrize("name", ["suction_cup", "three_finger", "stem_cutter"])
def test_hints_in_random_clusters_are_whole_and_can_be_followed(name):
    random, gripper, picks, waits = np.random.default_rng(3), load_gripper(name), 0, 0
    for _ in range(10):
        fruit = random_cluster(random)
        advice = StillLife(fruit).advice(gripper=name)
        rotations = advice.grasp[:, :3, :3]
        assert np.abs(rotations @ rotations.transpose(0, 2, 1) - np.eye(3)).max() < 1e-9
        assert np.isfinite([advice.pre_grasp_position, advice.retreat_position]).all()
        assert sorted(advice.rank) == list(range(14)) and set(advice.strategy) <= set(STRATEGIES)
        assert all(reason.endswith(".") for reason in advice.reason)
        assert (np.isfinite(advice.viewpoint[:, 0, 0]) == (advice.strategy == "look_again")).all()
        hanging = dict(enumerate(fruit))
        for row in advice.rank.argsort():
            blockers = {each - 100 for each in advice.blocked_by[row] if each >= 0}
            assert bool(blockers) == (advice.strategy[row] == "after_neighbour")
            assert not blockers & hanging.keys()
            if blockers or advice.strategy[row] in DRIVABLE:
                picks, waits = picks + 1, waits + bool(blockers)
                del hanging[row]
                back = np.linspace(0, gripper.length + gripper.standoff, 200)
                tip = gripper.radius + (advice.opening[row] / 2 if gripper.kind == "fingers" else 0)
                width = np.where(back > gripper.tip_length, max(tip, gripper.body_radius), tip)
                for ball in hanging.values():
                    x, y, z = (ball.centre - advice.grasp[row, :3, 3]) @ rotations[row]
                    to_discs = np.hypot(np.maximum(np.hypot(x, y) - width, 0), z + back)
                    assert to_discs.min() > ball.diameter / 2
    # In a cluster many stems are hidden.
    assert picks > 30 if name == "stem_cutter" else picks > 60 and waits > 0


def test_no_fruit_gives_no_rows():
    advice = StillLife([]).advice()
    assert all(len(column) == 0 for column in vars(advice).values())


def test_a_users_profile_narrows_the_cone(tmp_path):
    (path := tmp_path / "stiff.yaml").write_text("extends: suction_cup\napproach_cone: 0\n")
    scene = StillLife([Ball(AHEAD)], rods=[((-0.3, 0, 0.6), (0.3, 0, 0.6), 0.008)])
    advice = scene.advice(gripper=path)
    assert advice.strategy[0] == "look_again"
    assert np.linalg.norm(advice.viewpoint[0, :2, 3]) > 0.1


@pytest.mark.parametrize(
    ("text", "words"),
    [("kind: magnet", "suction"), ("radius: 20", "0.5 m"), ("length: 0.01", "tip")],
)
def test_a_wrong_profile_is_refused_by_name(tmp_path, text, words):
    (path := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"mine\.yaml.*{words}"):
        load_gripper(str(path))


def test_the_tour_is_nearly_the_shortest():
    random, ratios = np.random.default_rng(4), []
    tours = np.array(list(permutations(range(7))))
    for _ in range(20):
        fruit = [Ball(random.uniform([-0.4, -0.3, 0.9], [0.4, 0.3, 1.1]), 0.03) for _ in range(7)]
        order = StillLife(fruit).advice().rank.argsort()
        stops = np.array([ball.centre for ball in fruit])[np.vstack([order, tours])]
        lengths = np.linalg.norm(np.diff(stops, axis=1, prepend=0), axis=2).sum(1)
        ratios.append(lengths[0] / lengths.min())
    assert np.mean(ratios) < 1.12

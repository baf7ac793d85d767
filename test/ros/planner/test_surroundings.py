"""What the planner has from perception besides targets: the map, following, cameras and frames."""

import json
from pathlib import Path

import numpy as np
import pytest
from fruit_perception.msg import FollowedFruit
from fruit_perception.srv import Follow
from numpy.testing import assert_allclose
from std_msgs.msg import Header
from support.arm.cameras import TruthCamera
from support.arm.cell import URDF_TEXT, table
from support.arm.rig import BOTH, CENTRES, DROP, during_motion
from support.cubes import obstacles_of, plate, rod
from support.dds import wait_for
from support.targets import target_at

from fruit_perception import Camera, Frame
from fruit_perception.core.followed import MEASURED, Followed
from fruit_perception.core.target import CAMERA_FAULT, NO_DEPTH
from fruit_perception.harvest.arm import Motion
from fruit_perception.harvest.outcome import PickError
from fruit_perception.harvest.poses import transformed
from fruit_perception.io.messages.followed import followed_message
from fruit_perception.ros.failed_picks import FailedPicks
from fruit_perception.ros.obstacles import ObstaclesTopic
from fruit_perception.ros.outputs import message_class
from fruit_perception.ros.settings import NodeSettings
from fruit_perception.settings.pick_log import PickLogSettings
from fruit_perception.simulated_harvest.kinematics import JOINTS, Kinematics, Solid

TWIG = rod((0.7, -0.1, 1.042), (0.7, 0.1, 1.042), 0.004)


def show(rig, *things, is_new=False):
    """Publish this map, and wait until the planner has it."""
    obstacles = obstacles_of(*things, is_new=is_new)
    rig.camera.edit_result = lambda result: setattr(result, "obstacles", obstacles)
    if not rig.camera.also_publish:
        rig.camera.also_publish.append(ObstaclesTopic(rig.camera).publish)
    sight = rig.planner._intake.sight
    wait_for(lambda: sight.newest_map and len(sight.newest_map.centres) == len(obstacles.centres))


def strikes(trajectories, start, end, radius):
    """Whether any link touches the true rod, by another collision checker than MoveIt's."""
    arm = Kinematics(URDF_TEXT, {"rod": Solid(np.linspace(start, end, 60), [radius] * 60)})
    for positions in (table(each)[1] for each in trajectories):
        for joints in np.linspace(positions[:-1], positions[1:], 8).reshape(-1, 6):
            if any("rod" in pair for pair in arm.contacts(joints)):
                return True
    return False


@BOTH
def test_the_arm_goes_round_a_branch_and_takes_a_fruit_from_its_twig(start, moveit):
    rig = start(moveit, **DROP)
    cell, fruit = rig.cell, list(rig.cell.scene.fruit)
    assert rig.pick(0).outcome == "picked"
    to_bin = table(cell.followed[4])[1]
    before, middle = (cell.pose(joints=to_bin[len(to_bin) // 2 + step]) for step in (-1, 0))
    across = np.cross(middle[:3, 3] - before[:3, 3], middle[:3, 2])
    branch = [middle[:3, 3] + side * across / np.linalg.norm(across) for side in (-0.1, 0.1)]
    assert strikes(cell.followed, *branch, 0.004), "Without a map, the arm goes through it."

    cell.scene.fruit, cell.followed = fruit, []
    # A camera that does not know the robot puts a part of its upper arm in the map.
    shoulder = (cell.pose("upper_arm") @ [0, 0, 0.2, 1])[:3]
    show(rig, rod(*branch, 0.004), TWIG, rod(shoulder, shoulder, 0.04))
    result = rig.pick(0)
    assert result.outcome == "picked", result.message
    assert not strikes(cell.followed, *branch, 0.004)
    assert rig.scene()[:2] == (set(), set())


@BOTH
def test_a_path_that_steps_over_a_wire_is_refused(start, moveit, monkeypatch):
    def in_one_step(first, last):
        path = np.array([first, last])
        return Motion(tuple(JOINTS), np.arange(2.0), path, path * 0, path * 0)

    rig = start(moveit)
    arm, turn = rig.planner._moveit, np.eye(6)[0]
    monkeypatch.setattr(arm, "_plan", in_one_step)
    home = arm.joints()
    middle = rig.cell.pose(joints=home + 0.43 * turn) @ [0, 0, 0.1, 1]
    arm.set_obstacles(middle[:3] + np.array([[[-0.005, -0.005, -0.2], [0.005, 0.005, 0.2]]]))
    assert arm.plan(home, home - turn).times[-1] == 1
    with pytest.raises(PickError, match="passes through"):
        arm.plan(home, home + turn)


@BOTH
def test_a_wire_before_the_fruit_blocks_it_until_the_map_drops_it(start, moveit):
    rig = start(moveit)
    show(rig, plate(np.array([0.625, 0, 1.005]), (0, 0.3, 0)))
    assert (rig.pick(0).outcome, rig.cell.followed) == ("partial_path", [])
    show(rig, TWIG)
    assert rig.pick(0).outcome == "picked"


@BOTH
def test_a_hand_in_the_way_stops_the_arm(start, moveit):
    rig = start(moveit, **{"speed.tool": 0.005})
    show(rig, TWIG)
    goal = during_motion(rig, 2)
    show(rig, TWIG, plate(np.array([0.64, 0.075, 1]), (0.14, 0, 0.08)), is_new=True)
    result = goal.result()
    assert (result.outcome, result.phase) == ("obstructed", "approach")
    assert not rig.cell.moving and rig.cell.tcp()[0] < 0.65 and rig.scene()[0] == set()
    assert json.loads(Path(rig.folder, "picks.jsonl").read_text())["outcome"] == "obstructed"


@BOTH
def test_a_neighbour_that_the_close_view_moves_onto_the_wrist_does_not_trap_the_arm(start, moveit):
    rig = start(moveit)

    def add_neighbour(result):
        if len(rig.cell.followed) == 1 and not rig.cell.moving:
            result.targets.append(target_at(7, (0.37, 0.065, 1), "skip"))

    rig.camera.edit_result = add_neighbour
    result = rig.pick(0)
    assert "free motion" not in result.message
    assert_allclose(rig.cell.pose(), rig.cell.pose(joints=rig.cell.home), atol=2e-3)


def test_a_map_that_is_published_but_does_not_arrive_keeps_the_arm_still(start):
    rig = start(camera_timeout=1.0)
    topic = ObstaclesTopic(rig.camera)
    rig.plan(lambda plan: "There is no map on /obstacles. Nothing arrives." in plan.problems)
    assert (rig.pick().outcome, rig.cell.followed) == ("not_ready", [])
    rig.camera.also_publish.append(topic.publish)
    rig.plan()


@pytest.mark.parametrize("frame", ["base_link", "camera"])
def test_a_wrist_camera_without_depth_at_the_fruit_follows_it_there(start, frame):
    rig = start(**DROP, **{"grip.switch": "vacuum"})
    camera, asked = rig.camera, []
    publisher = camera.create_publisher(FollowedFruit, "followed", 10)

    def on_follow(request, response):
        asked.append(request.id)
        return Follow.Response(success=True)

    def lose_depth(result):
        result.followed = next((t for t in result.targets if [t.id] == asked[-1:]), None)
        if rig.cell.tcp()[0] > 0.55:
            result.targets, result.warnings = [], [CAMERA_FAULT + NO_DEPTH]

    def publish(result, stamp):
        if fruit := result.followed:
            if frame == "camera":
                fruit = transformed(fruit, np.linalg.inv(rig.cell.pose("camera")))
            followed = Followed(
                fruit.id, 0, "camera", MEASURED, "", 0.07, fruit.axis, fruit.position,
                fruit.covariance,
            )  # fmt: skip
            header = Header(stamp=stamp, frame_id=frame)
            publisher.publish(followed_message(followed, header, message_class))

    camera.create_service(Follow, "follow", on_follow)
    camera.edit_result, camera.also_publish = lose_depth, [publish]
    wait_for(rig.planner._intake.sight._following.is_ready)
    result = rig.pick(0)
    assert (result.outcome, asked) == ("picked", [0, -1]), result.message


def test_another_camera_proposes_and_goes_on_when_the_main_one_fails(start, graph):
    rig = start(other_cameras=["mast"], camera_frame="camera", camera_timeout=3.0)
    rig.camera.edit_result = lambda result: result.targets.pop()
    rig.plan(lambda plan: [pick.id for pick in plan.picks] == [0])
    graph.spin(TruthCamera(rig.cell, "suction", "mast/", **graph.options()))
    plan = rig.plan(lambda plan: len(plan.picks) == 2 and not plan.problems)
    assert_allclose([(p.position.x, p.position.y, p.position.z) for p in plan.picks], CENTRES)
    assert rig.pick(1).outcome == "stale_target", "The wrist camera does not confirm it."
    rig.camera.edit_result = lambda result: result.warnings.append(CAMERA_FAULT + "Frozen.")
    assert rig.pick(1).outcome == "picked"


def test_perception_keeps_the_frames_of_a_failed_pick(start, tmp_path):
    rig = start()
    keeper = FailedPicks(
        rig.camera, lambda: NodeSettings(pick_log=PickLogSettings(folder=str(tmp_path)))
    )
    images = np.zeros((48, 64, 3), np.uint8), np.ones((48, 64), np.uint16)
    lens = Camera(width=64, height=48, fx=50.0, fy=50.0, cx=32.0, cy=24.0)
    rig.camera.also_publish.append(lambda _, stamp: keeper.add(Frame(*images, lens, stamp.sec)))
    rig.cell.stubborn = {0}
    assert [rig.pick(1).outcome, rig.pick(0).outcome] == ["picked", "not_detached"]
    picked, failed = map(json.loads, Path(rig.folder, "picks.jsonl").read_text().splitlines())
    assert picked["frames"] is None and Path(failed["frames"]).parent == tmp_path / "failed_picks"
    wait_for(Path(failed["frames"], "color/000000.png").exists)

"""A whole tree, through simulator, perception, planner and MoveIt over DDS."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from support.arm.cameras import RenderedCamera
from support.arm.cell import table
from support.arm.harvest import GREEN, harvest, tree, write_config
from support.arm.rig import Rig, ball

from fruit_perception.simulated_harvest.kinematics import TOP_SPEED

# Addresses for documentation, on a cable that joins two namespaces and nothing else.
ROBOT, SERVER = "192.0.2.1", "192.0.2.2"


@pytest.mark.parametrize("moveit", ["test_server", "move_group"])
def test_a_whole_tree_is_harvested(graph, tmp_path, moveit):
    rig = Rig(graph, tree(3), moveit)
    cell = rig.cell
    ripe = {fruit.id for fruit in cell.scene.fruit} - {GREEN}
    graph.spin(RenderedCamera(cell, **graph.options()))
    rig.apply(ball("post", (0.5, -0.7, 1), 0.05))
    scene = rig.scene()
    config = f"config:={write_config(tmp_path)}"
    graph.launch("harvest.launch.py", config, "camera:=none", "execute:=true")
    results = harvest(rig, 4 * len(ripe))
    story = [(result.id, result.outcome, result.message) for result in results]
    print(f"{len(cell.picked)} of {len(ripe)} ripe fruit came off", *story, sep="\n")

    assert results[-1].outcome == "no_fruit"
    assert set(cell.picked) <= ripe and len(cell.picked) >= len(ripe) - 1
    assert sum(result.outcome == "picked" for result in results) == len(cell.picked)
    assert cell.bumped == set()
    np.testing.assert_allclose(cell.dropped, [(0.1, 0.5, 0.5)] * len(cell.picked), atol=2e-3)
    assert rig.scene() == scene
    for times, positions in map(table, cell.followed):
        assert np.abs(np.diff(positions, axis=0) / np.diff(times)[:, None]).max() < 0.21 * TOP_SPEED
    if rig.server:
        assert_safe_requests(rig.server.requests)


def assert_safe_requests(requests):
    assert all(sent for name, sent in requests.items() if name != "clear_octomap")
    for goal in requests["move_action"]:
        assert goal.planning_options.plan_only and goal.request.start_state.is_diff
        assert goal.request.max_velocity_scaling_factor == 0.2
        assert goal.request.max_acceleration_scaling_factor == 0.2
    for request in requests["compute_ik"]:
        assert request.ik_request.avoid_collisions and request.ik_request.robot_state.is_diff
    for request in requests["compute_cartesian_path"]:
        assert request.avoid_collisions and request.start_state.is_diff
    for scene in (request.scene for request in requests["apply_planning_scene"][1:]):
        assert scene.is_diff and scene.robot_state.is_diff
        assert not scene.allowed_collision_matrix.entry_names
        attached = [each.object for each in scene.robot_state.attached_collision_objects]
        for each in (*scene.world.collision_objects, *attached):
            assert each.id.startswith(("fruit:planner:", "obstacle:planner:"))


def ip(*words):
    return subprocess.run(["ip", *words], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def machines():
    """Two network namespaces whose only way out is a veth pair between them."""
    robot, server = (f"fruit-{side}-{os.getpid()}" for side in ("robot", "server"))
    if not shutil.which("ip"):
        pytest.skip("needs iproute2")
    with ExitStack() as cleanup:
        try:
            for name in (robot, server):
                ip("netns", "add", name)
                cleanup.callback(ip, "netns", "delete", name)
            ip(
                "-n",
                robot,
                "link",
                "add",
                "cable",
                "type",
                "veth",
                "peer",
                "cable",
                "netns",
                server,
            )
        except subprocess.CalledProcessError as error:
            pytest.skip(f"may not make network namespaces: {error.stderr}")
        for name, address in ((robot, ROBOT), (server, SERVER)):
            ip("-n", name, "address", "add", f"{address}/30", "dev", "cable")
            for link in ("lo", "cable"):
                ip("-n", name, "link", "set", link, "up")
        yield robot, server


def test_perception_runs_on_another_machine_with_compressed_images(machines, tmp_path):
    robot, server = machines
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    script = [sys.executable, "-m", "support.arm.harvest", tmp_path, server, ROBOT]
    subprocess.run(
        ["ip", "netns", "exec", robot, *script],
        env={**os.environ, "ROS_STATIC_PEERS": SERVER, "PYTHONPATH": os.pathsep.join(paths)},
        check=True,
    )
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["came_off"] and GREEN not in report["came_off"]
    assert report["outcomes"].count("picked") == len(report["came_off"])
    traffic = json.loads(ip("-n", robot, "-json", "-stats", "link", "show", "cable"))[0]["stats64"]
    assert traffic["tx"]["bytes"] > 2e6, "The images went by the cable, not by shared memory."

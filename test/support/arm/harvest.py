"""Simulator, perception, planner and MoveIt, from the launch file to a bare tree.

As a script it is the robot's side of two machines: `harvest.py FOLDER NAMESPACE OWN_ADDRESS`
runs perception in that network namespace, and writes FOLDER/report.json.
"""

import json
import sys
from pathlib import Path

import numpy as np
from ament_index_python import get_package_prefix
from support.arm.cameras import RenderedCamera
from support.arm.rig import DROP, SETTINGS, Rig
from support.dds import Graph

from fruit_perception.simulation import build_scene, grow_fruit

PACKAGE = "fruit_perception"
GREEN = 100


def tree(ripe):
    scene = build_scene(4, "apple", fruit=ripe, foliage=0.15, clusters=0, ripe=1, distance=0.7)
    random, centre = np.random.default_rng(0), np.array([0.62, 0.25, 0.85])
    scene.fruit.append(grow_fruit(random, "apple", centre, id=GREEN, cultivar="green"))
    return scene


def write_config(folder):
    """JSON is YAML. A test that asks for exactly ripe fruit would be a test of the networks."""
    (folder / "apple.yaml").write_text("extends: apple\npick: turning_or_ripe\n")
    sections = {
        "/**": {"target_frame": "base_link"},
        "perception": {
            "species": "apple",
            "crops": "apple.yaml",
            "threads": 1,
            "input.transform_wait": 5,
        },
        "planner": {
            **SETTINGS,
            **DROP,
            "execute": False,
            "camera_frame": "camera_optical_frame",
            "state_folder": "state",
            "grip.switch": "vacuum",
        },
    }
    path = folder / "robot.yaml"
    path.write_text(json.dumps({name: {"ros__parameters": v} for name, v in sections.items()}))
    return path


def harvest(rig, most):
    """Ask for the next best fruit until none is left."""
    rig.plan(lambda plan: plan.picks and not plan.problems)
    results = [rig.pick()]
    while results[-1].outcome != "no_fruit" and len(results) < most:
        results.append(rig.pick())
    return results


def main(folder, namespace, address):
    config = f"config:={write_config(folder)}"
    with Graph() as graph:
        rig = Rig(graph, tree(2))
        graph.spin(RenderedCamera(rig.cell, **graph.options()))
        graph.launch("harvest.launch.py", config, "execute:=true", "perception:=false")
        remote = [
            "ip",
            "netns",
            "exec",
            namespace,
            f"{get_package_prefix(PACKAGE)}/lib/{PACKAGE}/perception",
        ]
        graph.start([*remote, "--ros-args", "-p", config], {"ROS_STATIC_PEERS": address})
        outcomes = [result.outcome for result in harvest(rig, 8)]
        report = {"outcomes": outcomes, "came_off": rig.cell.picked}
    (folder / "report.json").write_text(json.dumps(report))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])

"""How wrong a description may be before the robot is a target again, and what masking costs.

A rendered apple stands for the worst kind of red cup, and the description says that it is a link.
"""

import time
from collections import Counter
from dataclasses import replace

import numpy as np
import trimesh

from benchmarks.locate_scoring import print_table, targets_by_fruit
from fruit_perception import Frame, Perception, Robot
from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.robot import Shape
from fruit_perception.settings.robot import RobotSettings
from fruit_perception.simulation import build_scene, default_camera, render
from fruit_perception.stages.robot.masker import Masker

SCENES, ERRORS_MM = 12, (None, 0, 5, 10, 20)


def at(position: Array) -> Array:
    return trimesh.transformations.translation_matrix(position)


def accuracy() -> None:
    perception, cups, others = Perception(tracking=False, threads=1), Counter(), Counter()
    for seed in range(SCENES):
        scene = build_scene(seed, fruit=6, distance=0.5, foliage=0.3, clusters=0)
        view = render(scene, default_camera(640, 360))
        cup = max(view.fruit, key=lambda fruit: fruit.visible_fraction)
        ball = trimesh.creation.icosphere(2, cup.diameter / 2).triangles.astype(np.float32)
        robot = Robot(["cup"], shapes=[Shape("cup", ball)])
        direction = unit(np.random.default_rng(seed).normal(size=3))
        for error in ERRORS_MM:
            pose = robot.at({"cup": at(cup.centre + direction * (error or 0) / 1000)})
            result = perception.process(replace(view.frame, robot=None if error is None else pose))
            found = targets_by_fruit(view.fruit, result.targets)
            cups[error] += cup.id in found
            others[error] += len(found) - (cup.id in found)
    rows = [["No description" if e is None else f"{e} mm", cups[e], others[e]] for e in ERRORS_MM]
    print_table(f"{SCENES} scenes", ["Description's error", "Cups as targets", "Fruit"], rows)


def cost() -> None:
    """Six links of 2,600 triangles each fill a fifth of a 720p picture."""
    rod = trimesh.creation.capsule(0.2, 0.04, [36, 36]).triangles[..., ::-1].astype(np.float32)
    robot = Robot(list("abcdef"), shapes=[Shape(name, rod) for name in "abcdef"])
    depth = np.full((720, 1280), 900, np.uint16)
    frame, rows = Frame(np.zeros((720, 1280, 3), np.uint8), depth, default_camera()), []
    for name, step, z in (("Out of view", 0.001, -1), ("Still", 0, 0.8), ("Moving", 0.001, 0.8)):
        masker, times = Masker(RobotSettings(), None, None), []
        for index in range(60):
            places = [(0.17 * n - 0.4, 0.1 * n - 0.25 + step * index, z) for n in range(6)]
            frame.robot = robot.at(dict(zip(robot.links, map(at, places), strict=True)))
            started = time.process_time()
            masker.masked(frame)
            times.append(time.process_time() - started)
        rows.append([name, f"{1000 * np.median(times):.2f}"])
    print_table("Masking one frame", ["Links", "CPU ms"], rows)


if __name__ == "__main__":
    accuracy()
    cost()

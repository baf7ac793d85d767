"""Following one fruit after depth has ended: rendered approaches, and real berries."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import wrist_rig as rig
from benchmarks.locate_scoring import ELLIPSOID_95, millimetres, print_table
from fruit_perception import Followed, Frame, Perception, Settings
from fruit_perception.core.arrays import Array
from fruit_perception.io.notes import Notes
from fruit_perception.io.robot.urdf import parse_robot
from fruit_perception.io.source import open_recording

WRONG = 0.015
HEADER = [
    "", "Frames", "Measured", "Predicted", "Lost", "Error", "Over 15 mm", "In 95% ellipsoid",
    "Last position", "Mean position",
]  # fmt: skip


class Case(NamedTuple):
    """One frame in which the fruit is no target. `earlier` are its positions while it was one."""

    followed: Followed
    truth: Array
    earlier: list[Array]
    distance: float


def run(perception: Perception, shots: Iterable[tuple[Frame, Array]]) -> list[Case]:
    """The fruit is named as soon as it is a target."""
    perception.reset()
    perception.follow(None)
    cases, earlier, target_id = [], [], None
    for frame, truth in shots:
        result = perception.process(frame)
        near = [each for each in result.targets if np.linalg.norm(each.position - truth) < WRONG]
        if target_id is None and near:
            perception.follow(target_id := near[0].id)
        if own := [each.position for each in result.targets if each.id == target_id]:
            earlier = earlier + own
        elif result.followed:
            distance = np.linalg.norm(truth - np.asarray(frame.transform_camera_to_target)[:3, 3])
            cases.append(Case(result.followed, truth, earlier, float(distance)))
    return cases


def row(name: str, cases: list[Case]) -> list[object]:
    """Errors are of every position that is given, also the predicted ones."""
    states = np.array([case.followed.state for case in cases])
    given = [case for case in cases if case.followed.position is not None]
    errors = np.array([case.followed.position - case.truth for case in given]).reshape(-1, 3)
    inside = [
        error @ np.linalg.solve(case.followed.covariance, error) <= ELLIPSOID_95
        for case, error in zip(given, errors, strict=True)
    ]
    sizes = np.linalg.norm(errors, axis=1)
    return [
        name,
        len(cases),
        *(f"{np.mean(states == state):.0%}" for state in ("measured", "predicted", "lost")),
        millimetres(list(sizes)),
        (sizes > WRONG).sum(),
        f"{np.mean(inside):.0%}",
        millimetres([np.linalg.norm(case.earlier[-1] - case.truth) for case in cases]),
        millimetres([np.linalg.norm(np.mean(case.earlier, 0) - case.truth) for case in cases]),
    ]


def rendered(species: str, seeds: range) -> None:
    perception, groups = Perception(species=species, threads=1), defaultdict(list)
    robot = parse_robot(rig.urdf(species)).at({Frame.frame_id: np.eye(4)})
    followed = lost = fooled = 0
    for seed in seeds:
        shots, without_fruit = rig.film(seed, species, sway=0.01 if seed % 2 else 0.02)
        groups["Fingers not masked"] += run(perception, shots)
        shots = [(replace(frame, robot=robot), truth) for frame, truth in shots]
        if not (cases := run(perception, shots)):
            continue
        for case in cases:
            groups["Under 12 cm" if case.distance < 0.12 else "From 12 cm"].append(case)
        followed, lost = followed + 1, lost + any(c.followed.state == "lost" for c in cases)
        run(perception, shots[: rig.REMOVED_AT])
        after = [perception.process(replace(f, robot=robot)).followed for f in without_fruit]
        fooled += any(each and each.state == "measured" for each in after)
    title = f"Rendered, {species}: errors are mean / 95th percentile, mm"
    print_table(title, HEADER, [row(*group) for group in sorted(groups.items())])
    print(f"\nOf {len(seeds)} approaches, {followed} were followed and {lost} lost at some time.")
    print(f"After the fruit was taken away, something else was measured in {fooled}.")


def real(folder: Path) -> None:
    """Each berry is named in one view and found in another without depth, whose depth is truth."""
    settings = Settings().changed({"species": "strawberry", "target_frame": "world", "threads": 1})
    with open_recording(folder, settings, Notes()) as recording:
        frames = list(recording.frames())
    perception, views, cases = Perception(settings), [], []
    for frame in frames:
        perception.reset()
        if targets := perception.process(frame).targets:
            views.append((frame, max(targets, key=lambda each: each.score).position))
    for _, berry in groupby(views, lambda view: view[0].stamp // 100):
        for (first, place), (second, truth) in permutations(berry, 2):
            blind = replace(second, depth=None, stamp=first.stamp + 3)
            cases += run(perception, [(first, place), (first, place), (blind, truth)])
    print_table("Real berries, mm", HEADER, [row("Another view", cases)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--approaches", type=int, default=12, help="for each species")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--real", type=Path, help="a frame folder with berries 100 s apart")
    arguments = parser.parse_args()
    for species in rig.FINGERS if arguments.approaches else ():
        rendered(species, range(arguments.seed, arguments.seed + arguments.approaches))
    if arguments.real:
        real(arguments.real)


if __name__ == "__main__":
    main()

"""Centres and diameters from `Perception`, beside three usual methods, rendered and real.

python -m benchmarks.locate [--bologna FOLDER] [--lleida FOLDER] [--scenes 60] [--seed 1000]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks import locate_real
from benchmarks import locate_scoring as scoring
from benchmarks.locate_baselines import METHODS, Estimate, all_estimates
from benchmarks.locate_scoring import millimetres
from fruit_perception import Perception
from fruit_perception.core.target import Target
from fruit_perception.simulation import (
    FruitTruth,
    View,
    build_scene,
    default_camera,
    look_at,
    render,
)

RANGES = {"apple": (0.45, 1.25), "pear": (0.45, 1.25), "strawberry": (0.15, 0.5)}
BARREL = (-0.12, 0.03, 0.001, -0.001, 0.0)


@dataclass
class Case:
    truth: FruitTruth
    target: Target | None
    estimates: dict[str, Estimate | None]


def rendered_views(species: str, seeds: range) -> Iterator[View]:
    """Any range and foliage, from up to 14 degrees aside; every fourth lens distorts."""
    near, far = RANGES[species]
    for seed in seeds:
        random = np.random.default_rng(seed)
        distance = random.uniform(1.1 * near, 0.96 * far)
        count = round(6 + 17 * distance / far)
        scene = build_scene(seed, species, count, distance, foliage=random.uniform(0.3, 0.9))
        home, aside = scene.home[:3, 3], np.array([0, *random.uniform(-0.25, 0.25, 2)])
        pose = look_at(home + distance * aside, home + np.array([distance, 0, 0]))
        yield render(scene, default_camera(distortion=() if seed % 4 else BARREL), pose)


def rendered_cases(species: str, seeds: range) -> list[Case]:
    perception, cases = Perception(species=species, tracking=False), []
    near, far = RANGES[species]
    for view in rendered_views(species, seeds):
        frame = replace(view.frame, transform_camera_to_target=None)
        targets = scoring.targets_by_fruit(view.fruit, perception.process(frame).targets)
        for truth in view.fruit:
            if truth.visible_fraction >= scoring.MIN_VISIBLE and near <= truth.centre[2] <= far:
                target, mask = targets.get(truth.id), view.instances == truth.id
                estimates = all_estimates(frame, mask, target) if species == "apple" else {}
                cases.append(Case(truth, target, estimates))
    return cases


def compare_methods(cases: list[Case]) -> None:
    groups = {"all": cases}
    for low, high in ((40, 60), (60, 90), (90, 100)):
        groups[f"{low} to {high}% visible"] = [
            case for case in cases if low <= min(100 * case.truth.visible_fraction, 99) < high
        ]
    for near, far in ((0.45, 0.7), (0.7, 1.0), (1.0, 1.25)):
        groups[f"{near} to {far} m"] = [c for c in cases if near <= c.truth.centre[2] < far]
    centres, diameters = [], []
    for name, group in groups.items():
        found = [(case.truth, case.target) for case in group if case.target]
        if not found:
            continue
        inside = np.mean([scoring.is_inside_ellipsoid(ours, truth.centre) for truth, ours in found])
        centres.append([name, len(group), f"{len(found) / len(group):.1%}", f"{inside:.1%}"])
        diameters.append([name])
        for method in METHODS:
            made = [
                (c.truth, estimate) for c in group if c.target and (estimate := c.estimates[method])
            ]
            centres[-1].append(millimetres([np.linalg.norm(e[0] - t.centre) for t, e in made]))
            diameters[-1].append(millimetres([abs(e[1] - t.diameter) for t, e in made]))
        sizes = np.array([truth.diameter for truth, _ in found])
        diameters[-1].append(millimetres(np.abs(sizes - np.median(sizes)).tolist()))
    header = ["Apples", "Count", "Found", "In 95% ellipsoid", *METHODS]
    scoring.print_table("Rendered: centre error, mean / 95th percentile, mm", header, centres)
    header = ["Apples", *METHODS, "one constant"]
    scoring.print_table("Rendered: diameter error, mean / 95th percentile, mm", header, diameters)


def shape_row(species: str, cases: list[Case]) -> list[object]:
    found = [(case.truth, case.target) for case in cases if case.target]
    inside = [scoring.is_inside_ellipsoid(ours, truth.centre) for truth, ours in found]
    cuts = [(t.cut_point, o.cut_point) for t, o in found if o.cut_point is not None]
    angles = [np.degrees(np.arccos(min(ours.axis @ truth.axis, 1))) for truth, ours in found]
    return [
        species,
        len(cases),
        f"{len(found) / len(cases):.1%}",
        f"{np.mean(inside):.1%}",
        millimetres([np.linalg.norm(ours.position - truth.centre) for truth, ours in found]),
        millimetres([abs(ours.diameter - truth.diameter) for truth, ours in found]),
        millimetres([abs(ours.length - truth.length) for truth, ours in found]),
        f"{np.mean(angles):.0f}°",
        millimetres([np.linalg.norm(ours - true) for true, ours in cuts]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bologna", type=Path, help="the Bologna rig's frames, with truth.json")
    parser.add_argument("--lleida", type=Path, help="the Lleida frame folder, with truth.json")
    parser.add_argument("--scenes", type=int, default=60, help="of apples; a third for the others")
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    if arguments.scenes:
        shapes = []
        for species in RANGES:
            count = arguments.scenes if species == "apple" else -(-arguments.scenes // 3)
            cases = rendered_cases(species, range(arguments.seed, arguments.seed + count))
            if species == "apple":
                compare_methods(cases)
            shapes.append(shape_row(species, cases))
        header = ["Species", "Count", "Found", "In 95% ellipsoid", "Centre", "Diameter", "Length"]
        title = "Rendered: errors by species, mean / 95th percentile, mm"
        scoring.print_table(title, [*header, "Axis, mean", "Cut point"], shapes)
    for name, folder in (("Bologna", arguments.bologna), ("Lleida", arguments.lleida)):
        if folder:
            locate_real.report(name, folder)


if __name__ == "__main__":
    main()

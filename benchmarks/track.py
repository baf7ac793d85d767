"""Ids and fused errors on rendered sequences, beside the same frames taken one at a time.

python -m benchmarks.track [--scenes 3] [--seed 1000]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from benchmarks import locate_scoring as scoring
from fruit_perception import Perception
from fruit_perception.core.target import Target
from fruit_perception.simulation import (
    FruitTruth,
    Sequence,
    View,
    approach,
    build_scene,
    look_at,
    orbit,
    sweep,
)

FRAMES, RATE = 45, 15.0
# The sway's amplitude in metres.
SCENARIOS = {
    "along the row": 0.0,
    "orbit, light wind": 0.004,
    "approach, light wind": 0.004,
    "orbit, strong wind": 0.02,
    "look away and back": 0.004,
    "covered for a second": 0.004,
}


def rendered_views(scenario: str, seed: int) -> Iterator[View]:
    row_length = 0.8 if scenario == "along the row" else 0.0
    scene = build_scene(
        seed, fruit=12, clusters=0.4, sway=SCENARIOS[scenario], row_length=row_length
    )
    home = scene.home[:3, 3]
    if scenario.startswith("orbit"):
        poses = orbit(scene, FRAMES)
    elif scenario.startswith("approach"):
        poses = approach(scene, home + np.array([scene.distance, 0, 0]), FRAMES, stop=0.45)
    elif scenario == "look away and back":
        turns = 1.1 * np.sin(np.linspace(0, np.pi, FRAMES)) ** 2
        poses = [look_at(home, home + np.array([np.cos(t), np.sin(t), 0])) for t in turns]
    else:
        poses = sweep(scene, FRAMES)
    for index, view in enumerate(Sequence(scene, poses, rate=RATE)):
        if scenario == "covered for a second" and RATE <= index <= 2 * RATE:
            view.frame.color[:], view.frame.depth[:], view.fruit = (40, 70, 30), 250, []
        yield view


@dataclass
class Tally:
    """A switch is a sighting whose id differs from that of the same fruit's sighting before."""

    sightings: int = 0
    switches: int = 0
    fruit: int = 0
    switched_fruit: int = 0
    centre_errors: list[float] = field(default_factory=list)
    diameter_errors: list[float] = field(default_factory=list)
    inside: list[bool] = field(default_factory=list)

    def add_sequence(self, frames: list[tuple[list[FruitTruth], list[Target]]], tf: bool) -> None:
        ids: dict[int, list[int]] = {}
        for fruit, targets in frames:
            found = scoring.targets_by_fruit(fruit, targets)
            for truth in fruit:
                target = found.get(truth.id)
                if target and truth.visible_fraction >= scoring.MIN_VISIBLE:
                    centre = truth.centre_world if tf else truth.centre
                    ids.setdefault(truth.id, []).append(target.id)
                    self.centre_errors.append(float(np.linalg.norm(target.position - centre)))
                    self.diameter_errors.append(abs(target.diameter - truth.diameter))
                    self.inside.append(scoring.is_inside_ellipsoid(target, centre))
        switches = [np.count_nonzero(np.diff(each)) for each in ids.values()]
        self.sightings += sum(map(len, ids.values()))
        self.switches += sum(switches)
        self.fruit += len(ids)
        self.switched_fruit += np.count_nonzero(switches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=3, help="for each scenario")
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    # By whether there is tf, and whether tracking is on.
    modes = [(tf, tracking) for tf in (True, False) for tracking in (False, True)]
    pipelines = {mode: Perception(species="apple", tracking=mode[1]) for mode in modes}
    rows: dict[bool, list[list[object]]] = {True: [], False: []}
    for number, scenario in enumerate(SCENARIOS):
        tallies = {mode: Tally() for mode in modes}
        first = arguments.seed + number * arguments.scenes
        for seed in range(first, first + arguments.scenes):
            results: dict[tuple[bool, bool], list] = {mode: [] for mode in modes}
            for view in rendered_views(scenario, seed):
                frames = {
                    True: view.frame,
                    False: replace(view.frame, transform_camera_to_target=None),
                }
                detections = pipelines[modes[0]].detect(view.frame)
                for mode, perception in pipelines.items():
                    targets = perception.process(frames[mode[0]], detections).targets
                    results[mode].append((view.fruit, targets))
            for mode, perception in pipelines.items():
                tallies[mode].add_sequence(results[mode], tf=mode[0])
                perception.reset()
        for tf, table in rows.items():
            table.append([scenario, *summary(tallies[tf, False], tallies[tf, True])])
    header = ["Sequence", "Id switches / sightings", "Fruit with a switch", "Centre, mm"]
    header += ["Diameter, mm", "In 95% ellipsoid"]
    for tf, table in rows.items():
        title = f"{'With' if tf else 'Without'} tf. Mean errors are single view -> fused."
        scoring.print_table(title, header, table)


def summary(single: Tally, fused: Tally) -> list[str]:
    def change(before: list[float], after: list[float]) -> str:
        return f"{1000 * np.mean(before):.2f} -> {1000 * np.mean(after):.2f}"

    return [
        f"{fused.switches} / {fused.sightings}",
        f"{fused.switched_fruit} of {fused.fruit}",
        change(single.centre_errors, fused.centre_errors),
        change(single.diameter_errors, fused.diameter_errors),
        f"{np.mean(fused.inside):.1%}",
    ]


if __name__ == "__main__":
    main()

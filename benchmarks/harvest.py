"""A simulated harvest: a gripper follows the hints of `Perception` through rendered scenes.

Each attempt is also judged as a straight drive from the camera to the same estimated position.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from benchmarks.harvest_judge import MISSED, PICKED, STRUCK_BRANCH, STRUCK_FRUIT, fruit_at, judge
from fruit_perception import Perception, Target
from fruit_perception.core.arrays import Array
from fruit_perception.core.target import DRIVABLE
from fruit_perception.core.transforms import pose_to_transform
from fruit_perception.settings.crops import Crops
from fruit_perception.settings.gripper import Gripper, load_gripper
from fruit_perception.simulation import build_scene, look_at, render
from fruit_perception.simulation.scene import Scene

TRIALS = (
    ("suction_cup", "apple"),
    ("suction_cup", "pear"),
    ("suction_cup", "strawberry"),
    ("three_finger", "apple"),
    ("three_finger", "pear"),
    ("three_finger_aligned", "apple"),
    ("three_finger_aligned", "pear"),
    ("stem_cutter", "strawberry"),
)
DISTANCES = {"apple": (0.6, 1.1), "pear": (0.6, 1.1), "strawberry": (0.25, 0.4)}
MAX_PASSES = 3


@dataclass
class Tally:
    """Attempts by outcome, as hinted and as driven straight."""

    wanted: int = 0  # ripe fruit, half visible or more from the first view
    wanted_attempted: int = 0
    unripe_attempted: int = 0
    hinted: Counter[str] = field(default_factory=Counter)
    straight: Counter[str] = field(default_factory=Counter)

    def row(self) -> str:
        attempts = self.hinted.total()
        cells = [f"{self.wanted_attempted / max(self.wanted, 1):.0%} of {self.wanted}", attempts]
        for outcomes in (self.hinted, self.straight):
            kinds = " / ".join(str(outcomes[k]) for k in (MISSED, STRUCK_BRANCH, STRUCK_FRUIT))
            cells += [f"{outcomes[PICKED] / max(attempts, 1):.1%}", kinds]
        return " | ".join(map(str, [*cells, self.unripe_attempted]))


class Harvest:
    """One scene. Each fruit gets one attempt; one that fails stays where it hangs."""

    def __init__(self, scene: Scene, perception: Perception, gripper: Gripper) -> None:
        self._scene, self._perception, self._gripper = scene, perception, gripper
        crops = Crops()
        self._ripe = {
            fruit.id
            for fruit in scene.fruit
            if (crop := crops[fruit.species]).pick == "all" or fruit.red_share >= crop.ripe_from
        }
        self._wanted: set[int] = set()
        self._tried: list[Array] = []
        self._tried_ids: set[int] = set()

    def run(self, first_view: Tally, whole: Tally) -> None:
        """Passes from home while they yield something, then one look from each viewpoint."""
        home = self._scene.home
        view = render(self._scene)
        self._wanted = self._ripe & {each.id for each in view.fruit if each.visible_fraction >= 0.5}
        first_view.wanted += len(self._wanted)
        whole.wanted += len(self._wanted)
        targets = self._perception.process(view.frame).targets
        tallies = [first_view, whole]
        for _ in range(MAX_PASSES):
            if not self._pick(targets, home, tallies):
                break
            targets, tallies = self._look(home), [whole]
        for target in targets:
            if (viewpoint := target.hint.viewpoint) and self._is_new(target):
                pose = pose_to_transform(viewpoint.position, viewpoint.orientation)
                self._pick(self._look(pose), pose, [whole])

    def _look(self, pose: Array) -> list[Target]:
        frame = render(self._scene, transform_camera_to_world=pose).frame
        return self._perception.process(frame).targets

    def _is_new(self, target: Target) -> bool:
        if fruit := fruit_at(self._scene, target.position):
            return fruit.id not in self._tried_ids
        return all(np.linalg.norm(target.position - old) > target.diameter for old in self._tried)

    def _pick(self, targets: list[Target], pose: Array, tallies: list[Tally]) -> bool:
        """Follow one view's hints in order. Returns whether any fruit came off."""
        gone: set[int] = set()
        for target in targets:
            hint = target.hint
            unblocked = hint.strategy == "after_neighbour" and gone.issuperset(hint.blocked_by)
            if not (hint.strategy in DRIVABLE or unblocked) or not self._is_new(target):
                continue
            fruit = fruit_at(self._scene, target.position)
            advised = pose_to_transform(hint.grasp.position, hint.grasp.orientation)
            hinted, straight = (
                judge(self._scene, self._gripper, fruit, grasp, hint.opening)
                for grasp in (advised, self._straight(target, pose[:3, 3]))
            )
            self._tried.append(target.position)
            for tally in tallies:
                tally.hinted[hinted] += 1
                tally.straight[straight] += 1
                tally.wanted_attempted += bool(fruit and fruit.id in self._wanted)
                tally.unripe_attempted += bool(fruit and fruit.id not in self._ripe)
            if fruit:
                self._tried_ids.add(fruit.id)
                if hinted == PICKED:
                    self._scene.remove(fruit.id)
                    gone.add(target.id)
        return bool(gone)

    def _straight(self, target: Target, camera: Array) -> Array:
        suction = self._gripper.kind == "suction"
        aim = target.position if suction else target.hint.grasp.position
        grasp = look_at(camera, aim)
        grasp[:3, 3] = aim - grasp[:3, 2] * suction * target.diameter / 2
        return grasp


def random_scene(seed: int, species: str) -> Scene:
    distance = np.random.default_rng(seed).uniform(*DISTANCES[species])
    return build_scene(seed, species, distance=distance)


def measure(gripper: str, species: str, seeds: range) -> tuple[Tally, Tally]:
    """The tallies of the first view alone, and of the whole harvest."""
    perception = Perception(species=species, gripper=gripper, tracking=False)
    tallies = Tally(), Tally()
    for seed in seeds:
        Harvest(random_scene(seed, species), perception, load_gripper(gripper)).run(*tallies)
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=40, help="for each gripper and crop")
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.scenes)
    print(
        "| Gripper | Crop | Views | Ripe fruit attempted | Attempts | Success | Missed / branch / "
        "fruit | Straight: success | Missed / branch / fruit | Not ripe |"
    )
    print("|---" * 10 + "|")
    for gripper, species in TRIALS:
        for views, tally in zip(("first", "all"), measure(gripper, species, seeds), strict=True):
            print(f"| `{gripper}` | {species} | {views} | {tally.row()} |", flush=True)


if __name__ == "__main__":
    main()

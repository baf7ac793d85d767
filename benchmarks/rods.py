"""Rods of any colour, 3 to 20 mm thick, drawn before fruit: how many cleared approaches strike one?

Each trial draws one rod across the line of sight of a fruit that is cleared without it. The rod
has its own depth, leaves the depth image as it was, or makes a hole in it.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.harvest import TRIALS, random_scene
from fruit_perception import Frame, Perception, Settings, Target
from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.target import DRIVABLE
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording
from fruit_perception.settings.gripper import Gripper, load_gripper
from fruit_perception.simulation import render

DEPTHS = ("own", "behind", "none")
_LENGTH, _NEAREST = 0.6, 0.005


@dataclass
class Rod:
    """A straight cylinder in the camera's frame, in metres. `color` is RGB."""

    middle: Array
    direction: Array
    radius: float
    color: Array

    @classmethod
    def before(cls, target: Target, random: np.random.Generator) -> "Rod":
        """From 5 mm to 12 cm before the skin, and up to 30 degrees out of the picture's plane."""
        distance = float(np.linalg.norm(target.position))
        sight, radius = target.position / distance, random.uniform(0.003, 0.02) / 2
        side = unit(np.cross(sight, random.normal(size=3)))
        lean = random.uniform(-0.52, 0.52)
        direction = np.cos(lean) * np.cross(sight, side) + np.sin(lean) * sight
        gap = random.uniform(0.005, min(0.12, 0.3 * distance))
        back = (max(target.diameter, target.length) / 2 + radius + gap) / np.cos(lean)
        offset = random.uniform(0, max(target.diameter / 2, 0.02))
        # Every other rod has a plant's colour, since those are the hard ones.
        hue = random.uniform(0, 180) if random.random() < 0.5 else random.uniform(10, 65)
        hsv = np.array([[[hue, random.uniform(0, 230), random.uniform(25, 240)]]], np.uint8)
        color = cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0]
        return cls(target.position - back * sight + offset * side, direction, radius, color)

    def drawn_on(self, frame: Frame, depth_kind: str, random: np.random.Generator) -> Frame:
        """The frame, whose depth is in millimetres, with the rod where nothing hides it."""
        camera = frame.camera
        spine = self.middle + np.linspace(-0.5, 0.5, 200)[:, None] * _LENGTH * self.direction
        spine = spine[spine[:, 2] > _NEAREST]
        near = np.zeros(frame.depth.shape, np.uint8)
        width = int(3 * self.radius / spine[:, 2].min() * camera.fx) + 4
        cv2.polylines(near, [camera.project(spine).astype(np.int32)], False, 1, width)
        rows, columns = np.nonzero(near)
        rays = camera.rays(np.column_stack([columns, rows]))
        across = np.eye(3) - np.outer(self.direction, self.direction)
        flat, foot = rays @ across, self.middle @ across
        squares = (flat * flat).sum(1)
        z = flat @ foot / squares
        miss = np.linalg.norm(flat * z[:, None] - foot, axis=1)
        cover = ((self.radius - miss) * camera.fx / np.maximum(z, _NEAREST) + 0.5).clip(0, 1)
        bulge = np.sqrt(np.maximum(self.radius**2 - miss**2, 0))
        z -= bulge / np.sqrt(squares)
        old = frame.depth[rows, columns] / 1000
        cover *= ((old == 0) | (z < old)) & (z > _NEAREST)
        cover *= np.abs((rays * z[:, None] - self.middle) @ self.direction) < _LENGTH / 2
        shade = self.color * (0.65 + 0.35 * bulge / self.radius)[:, None]
        shade += random.normal(0, 3, shade.shape)
        color, depth = frame.color.copy(), frame.depth.copy()
        mixed = color[rows, columns] + cover[:, None] * (shade - color[rows, columns])
        color[rows, columns] = mixed.clip(0, 255)
        on = cover >= 0.5
        if depth_kind != "behind":
            measured = 1000 * (z + random.normal(0, 0.002, len(z)) * z * z)
            depth[rows[on], columns[on]] = measured[on] if depth_kind == "own" else 0
        return replace(frame, color=color, depth=depth)

    def is_struck(self, gripper: Gripper, target: Target) -> bool:
        """By the gripper's two cylinders, on their way from the pre-grasp pose to the grasp."""
        hint = target.hint
        spine = self.middle + np.linspace(-0.5, 0.5, 1200)[:, None] * _LENGTH * self.direction
        along = (spine - hint.grasp.position) @ hint.approach
        across = np.linalg.norm(np.cross(spine - hint.grasp.position, hint.approach), axis=1)
        tip_radius = gripper.radius + (hint.opening / 2 if gripper.kind == "fingers" else 0)
        back = -gripper.length - gripper.standoff
        return any(
            np.hypot((across - radius).clip(0), along - along.clip(back, front)).min() < self.radius
            for radius, front in (
                (tip_radius, gripper.overhang),
                (gripper.body_radius, -gripper.tip_length),
            )
        )


def cleared(perception: Perception, frame: Frame) -> list[Target]:
    perception.reset()
    return [each for each in perception.process(frame).targets if each.hint.strategy in DRIVABLE]


def measure(
    frames: Iterable[Frame], species: str, gripper: str, rods: int, seed: int
) -> Counter[tuple[str, str]]:
    """Trials by the kind of depth and the outcome: "withheld", "passed" or "struck"."""
    # The verifier takes most of the time, and would only withhold more.
    changes = {"tracking": False, "threads": 1, "verify.enabled": False}
    perception = Perception(species=species, gripper=gripper, **changes)
    profile, random = load_gripper(gripper), np.random.default_rng(seed)
    counts: Counter[tuple[str, str]] = Counter()
    for frame in frames:
        frame = replace(frame, transform_camera_to_target=None)
        targets = cleared(perception, frame)
        for _ in range(rods if targets else 0):
            target = targets[random.integers(len(targets))]
            rod = Rod.before(target, random)
            for kind in DEPTHS:
                outcome = "withheld"
                for each in cleared(perception, rod.drawn_on(frame, kind, random)):
                    if np.linalg.norm(each.position - target.position) < target.diameter / 2:
                        outcome = "struck" if rod.is_struck(profile, each) else "passed"
                counts[kind, outcome] += 1
    return counts


def row(counts: Counter[tuple[str, str]]) -> str:
    cells = [str(counts.total() // len(DEPTHS))]
    for kind in DEPTHS:
        struck = counts[kind, "struck"]
        cells.append(f"{struck} of {struck + counts[kind, 'passed']}")
    return " | ".join(cells)


def recorded(folder: Path) -> Iterator[Frame]:
    with open_recording(folder, Settings(), Notes()) as recording:
        yield from recording.frames()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("apple", "strawberry"):
        parser.add_argument(f"--{name}", type=Path, nargs="+", default=[], metavar="RECORDING")
    parser.add_argument("--scenes", type=int, default=10, help="rendered, for each crop")
    parser.add_argument("--rods", type=int, default=48, help="for each row")
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.scenes)
    print("| Frames | Gripper | Rods | Own depth | Depth of what is behind | No depth |")
    print("|---" * 6 + "|")
    total: Counter[tuple[str, str]] = Counter()
    for species in ("apple", "strawberry"):
        sets = {folder.name: list(recorded(folder)) for folder in vars(arguments)[species]}
        sets[f"rendered {species}"] = [render(random_scene(s, species)).frame for s in seeds]
        for name, frames in sets.items():
            for gripper in (gripper for gripper, crop in TRIALS if crop == species and frames):
                rods = max(round(arguments.rods / len(frames)), 1)
                counts = measure(frames, species, gripper, rods, arguments.seed)
                total += counts
                print(f"| {name} | `{gripper}` | {row(counts)} |", flush=True)
    print(f"| All | | {row(total)} |")


if __name__ == "__main__":
    main()

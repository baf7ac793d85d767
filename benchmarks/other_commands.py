"""`calibrate`, `label`, `teach` and `harvest` from a cold start, on a small and a large input.

python -m benchmarks.other_commands
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.commands import run_command
from benchmarks.replay import recording
from fruit_perception import Frame
from fruit_perception.io.bags.writer import write_bag
from fruit_perception.simulation import Sequence, build_scene, look_at

RENDERED = 60
# Frames of the bag, photos that are labelled and taught, and fruit on the simulated tree.
SIZES = (60, 5, 3), (600, 30, 10)


def arm_video() -> list[Frame]:
    """The camera goes round a loop before the plants, and turns about all three axes."""
    scene = build_scene(78, "apple", 12, foliage=0.3)
    home, poses = scene.home[:3, 3], []
    for turn in np.linspace(0, 2 * np.pi, RENDERED):
        eye = home + 0.08 * np.array([np.sin(2 * turn), np.sin(turn), np.cos(turn)])
        poses.append(look_at(eye, home + np.array([scene.distance, 0, 0]), 0.15 * np.sin(turn)))
    return [view.frame for view in Sequence(scene, poses)]


def main() -> None:
    renders = arm_video()
    print("| Command | Input | s | CPU s | Peak MB |\n|---|---|---|---|---|")
    for frames, photos, fruit in SIZES:
        with TemporaryDirectory() as name:
            folder = Path(name)
            write_bag(recording(renders, frames), folder / "bag")
            for size, command, *options in (
                (f"{frames} frames", "calibrate", "bag", "--target-frame=world"),
                (f"{frames} frames", "label", "bag", f"--frames={photos}", "--out=labels"),
                (f"up to {photos} photos", "teach", "labels", "--species=apple"),
                (f"{fruit} fruit", "harvest", f"--fruit={fruit}"),
            ):
                cost = run_command("fruit-perception", command, *options, cwd=folder)
                figures = f"{cost.seconds:.1f} | {cost.cpu_seconds:.1f} | {cost.peak_megabytes:.0f}"
                print(f"| `{command}` | {size} | {figures} |", flush=True)


if __name__ == "__main__":
    main()

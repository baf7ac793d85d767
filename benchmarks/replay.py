"""`replay` of a raw 720p bag against real time, and its memory against the bag's length.

python -m benchmarks.replay [speed] [memory]
"""

import argparse
import os
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import Cost, run_command
from fruit_perception import Frame, Perception
from fruit_perception.io.bags.writer import write_bag
from fruit_perception.simulation import orchard_sequence

RATE = 30


def recording(renders: list[Frame], count: int) -> Iterator[Frame]:
    """The camera sweeps to and fro."""
    for index, frame in enumerate(islice(cycle(renders + renders[-2:0:-1]), count)):
        yield replace(frame, stamp=1 + index / RATE)


def replay(renders: list[Frame], count: int, *options: str, runs: int = 1) -> tuple[Cost, float]:
    """The fastest run, and the report's size in megabytes."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_bag(recording(renders, count), folder / "bag")
        os.sync()  # Or the disk would still be writing it during the replay.
        words = ("replay", "bag", "--target-frame=world", "--out=out", "--overwrite", *options)
        cost = min(run_command("fruit-perception", *words, cwd=folder) for _ in range(runs))
        return cost, (folder / "out/report.html").stat().st_size / 1e6


def speed(count: int) -> None:
    renders = [view.frame for view in orchard_sequence()]
    cost, _ = replay(renders, count, runs=2)
    perception, start = Perception(target_frame="world"), time.perf_counter()
    targets = sum(len(perception.process(frame).targets) for frame in recording(renders, count))
    alone = time.perf_counter() - start
    print(f"{count} raw 720p frames with {targets / count:.0f} targets each.\n")
    print("| What | s | ms a frame | x real time |\n|---|---|---|---|")
    for name, seconds in (
        ("`replay` with its start and its report", cost.seconds),
        ("`Perception.process` alone, on frames in memory", alone),
    ):
        each = seconds / count
        print(f"| {name} | {seconds:.1f} | {each * 1000:.1f} | {1 / RATE / each:.1f} |")
    print(f"\n`replay` used {cost.cpu_seconds / count * 1000:.1f} ms of CPU a frame.\n")


def memory() -> None:
    renders = [view.frame for view in orchard_sequence(width=320, height=180)]
    print("| Frames of 320x180 | Peak memory, MB | report.html, MB |\n|---|---|---|")
    for count in (100, 10_000):
        cost, report = replay(renders, count, "--set=image_size=320", "--set=threads=1")
        print(f"| {count} | {cost.peak_megabytes:.0f} | {report:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["speed", "memory"])
    parser.add_argument("--frames", type=int, default=900, help="for speed; each takes 4.6 MB")
    arguments = parser.parse_args()
    if "speed" in arguments.parts:
        speed(arguments.frames)
    if "memory" in arguments.parts:
        memory()


if __name__ == "__main__":
    main()

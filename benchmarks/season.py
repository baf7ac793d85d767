"""`replay` of many bags: one at a time, on all cores, and again when all are done.

python -m benchmarks.season [--bags 8] [--frames 120]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import locate_scoring as scoring
from benchmarks.commands import run_command
from benchmarks.replay import recording
from fruit_perception.cli.workers import usable_cores
from fruit_perception.io.bags.writer import write_bag
from fruit_perception.simulation import orchard_sequence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bags", type=int, default=8)
    parser.add_argument("--frames", type=int, default=120, help="in a bag; each takes 4.6 MB")
    arguments = parser.parse_args()
    renders, cores = [view.frame for view in orchard_sequence()], usable_cores()
    runs = {
        "One at a time, with every core for its networks": (
            "one",
            "--jobs=1",
            f"--set=threads={cores}",
        ),
        f"{cores} at a time": ("all",),
        "The same again, with nothing left to do": ("all",),
    }
    with TemporaryDirectory() as name:
        folder, table = Path(name), []
        write_bag(recording(renders, arguments.frames), folder / "bag")
        bags = [f"row_{number}" for number in range(arguments.bags)]
        for bag in bags:
            (folder / bag).symlink_to("bag")
        for label, (out, *options) in runs.items():
            words = ("replay", *bags, "--target-frame=world", f"--out={out}", *options)
            table.append(
                [label, f"{run_command('fruit-perception', *words, cwd=folder).seconds:.1f}"]
            )
    title = f"{arguments.bags} bags of {arguments.frames} raw 720p frames"
    scoring.print_table(title, ["Run", "s"], table)


if __name__ == "__main__":
    main()

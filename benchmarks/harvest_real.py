"""The share of real fruit that get an approach. Whether it would succeed is not known."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.harvest import TRIALS
from fruit_perception import Perception
from fruit_perception.core.target import DRIVABLE
from fruit_perception.io.notes import Notes
from fruit_perception.io.source import open_recording


def count(folder: Path, species: str, gripper: str) -> Counter[str]:
    """The detected fruit of a recording by strategy, or as "unlocated". Each frame stands alone."""
    perception = Perception(species=species, gripper=gripper, tracking=False, threads=1)
    counts: Counter[str] = Counter()
    with open_recording(folder, perception.settings, Notes()) as recording:
        for frame in recording.frames():
            perception.reset()
            result = perception.process(frame)
            counts.update(target.hint.strategy for target in result.targets)
            counts["unlocated"] += len(result.unlocated)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    species_names = sorted({species for _, species in TRIALS})
    for name in species_names:
        parser.add_argument(f"--{name}", type=Path, nargs="+", default=[], metavar="RECORDING")
    arguments = vars(parser.parse_args())
    print(
        "| Frames | Gripper | Detected | Located | `skip` | `look_again` | `after_neighbour` "
        "| Approach | Share |"
    )
    print("|---" * 9 + "|")
    for species in species_names:
        for folder in arguments[species]:
            for gripper in (gripper for gripper, crop in TRIALS if crop == species):
                counts = count(folder, species, gripper)
                located = counts.total() - counts["unlocated"]
                free = sum(counts[strategy] for strategy in DRIVABLE)
                others = [counts[name] for name in ("skip", "look_again", "after_neighbour")]
                share = f"{free / (located - counts['skip']):.0%}" if free else "0%"
                cells = [folder.name, f"`{gripper}`", counts.total(), located, *others, free, share]
                print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()

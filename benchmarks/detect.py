"""`detect` beside `yolo predict`: one photo from a cold start, and 1,000 photos.

python -m benchmarks.detect PHOTOS yolo26n.pt

Both commands write an annotated copy of each photo. The second needs the `train` extra.
"""

import argparse
import os
import shutil
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import run_command
from fruit_perception.io.pictures import PHOTO_SUFFIXES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder; its photos repeat if they are few")
    parser.add_argument("weights", type=Path, help="the Ultralytics model to compare with")
    parser.add_argument("--count", type=int, default=1000)
    arguments = parser.parse_args()
    os.environ["YOLO_OFFLINE"] = "true"
    photos = sorted(p for p in arguments.photos.rglob("*") if p.suffix.lower() in PHOTO_SUFFIXES)
    weights = arguments.weights.resolve()
    with TemporaryDirectory() as name:
        folder = Path(name)
        for source, count in (("one", 1), ("many", arguments.count)):
            (folder / source).mkdir()
            for index, photo in enumerate(islice(cycle(photos), count)):
                shutil.copyfile(photo, folder / source / f"{index}{photo.suffix}")

        def ours(source: str) -> float:
            return run_command("fruit-perception", "detect", source, cwd=folder).seconds

        def theirs(source: str) -> float:
            words = (f"model={weights}", f"source={source}", f"project={folder}", "device=cpu")
            return run_command("yolo", "predict", *words, cwd=folder).seconds

        print(f"| Command | One photo, s | {arguments.count} photos, s | Photos a second |")
        print("|---|---|---|---|")
        totals = []
        for label, command in (("fruit-perception detect", ours), ("yolo predict", theirs)):
            one, many = sorted(command("one") for _ in range(3))[1], command("many")
            print(f"| `{label}` | {one:.2f} | {many:.1f} | {arguments.count / many:.1f} |")
            totals.append(many)
        print(f"\n`detect` has {totals[1] / totals[0]:.1f} times the rate.")


if __name__ == "__main__":
    main()

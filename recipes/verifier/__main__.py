"""Make the verifier's files: python -m recipes.verifier DATA --out FOLDER --cache FOLDER"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import cv2
from joblib import Memory
from numpy.random import default_rng

from fruit_perception.stages.verify.features import BACKBONE_FILE
from fruit_perception.stages.verify.head import HEAD_FILE
from recipes.verifier.backbone import write_backbone
from recipes.verifier.examples import BROAD, HARD, TIED, Plan
from recipes.verifier.fit import fit_head, report
from recipes.verifier.specimens import Specimen, collect, rendered_alone
from recipes.verifier.table import Measurer, Table

# A plan, how many examples, and their seed.
_TRAINING = [
    *((BROAD, 3000, seed) for seed in range(3, 8)),
    (HARD, 2000, 9),
    (HARD, 2000, 10),
    (TIED, 600, 11),
]
_HELD_OUT = [(BROAD, 2500, 2), (HARD, 700, 8)]


def main(argv: Sequence[str] | None = None) -> None:
    """Write the backbone and the head, and print how the head does on held-out sources."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds the folders orchard and more_training")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the files")
    parser.add_argument("--cache", type=Path, required=True, help="keeps the features between runs")
    options = parser.parse_args(argv)
    cv2.setNumThreads(0)
    options.out.mkdir(parents=True, exist_ok=True)
    backbone = options.out / BACKBONE_FILE.name
    if not backbone.exists():
        write_backbone(backbone)
    training, held_out = Memory(options.cache, verbose=0).cache(_tables)(options.data, backbone)
    head, answers = fit_head(training, held_out)
    head.save(options.out / HEAD_FILE.name)
    print(report(held_out, answers))


def _tables(data: Path, backbone: Path) -> tuple[Table, Table]:
    specimens = [*collect(data, default_rng(0)), *rendered_alone(default_rng(1))]
    measurer = Measurer(backbone)
    # Thresholds need honest scores, so they come from photos that the detector never trained on.
    unseen = [each for each in specimens if each.held_out]
    trained_on = [each for each in specimens if not each.held_out]

    def table(chosen: list[Specimen], parts: Sequence[tuple[Plan, int, int]]) -> Table:
        made = (measurer.varied(chosen, plan, n, default_rng(seed)) for plan, n, seed in parts)
        return Table.joined(*made)

    real = measurer.unchanged([each for each in unseen if each.score])
    return table(trained_on, _TRAINING), table(unseen, _HELD_OUT).joined(real)


if __name__ == "__main__":
    main()

"""Fit the weights of locate's covariance to rendered fruit, and compare them with the shipped ones.

python -m recipes.uncertainty OUT.json [--scenes 60] [--seed 0]

To ship the result, copy it to fruit_perception/stages/locate/uncertainty.json. The tests of locate
then show whether poor depth still widens the covariance.
"""

import argparse
import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks import locate_scoring as scoring
from benchmarks.locate import RANGES, rendered_views
from fruit_perception import Settings
from fruit_perception.core.arrays import Array, Rows, dot
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.stages.locate.fit import fit_fruit
from fruit_perception.stages.locate.spokes import trace_spokes
from fruit_perception.stages.locate.uncertainty import DIRECTIONS, WEIGHTS, Indicators

# The likelihood is Student's t, so that a few gross errors do not decide the weights.
DEGREES_OF_FREEDOM = 4


@dataclass(eq=False)
class Samples(Rows):
    """Located fruit with known centres. A covariance is linear in the squared weights."""

    error: Array  # (N, 3) metres
    base: Array  # (N, 3, 3) the covariance when all weights are 0
    terms: Array  # (N, 3, 3, 27) what each squared weight adds

    def covariance(self, weights: Array) -> Array:
        """(N, 3, 3) in square metres."""
        return self.base + self.terms @ weights.ravel() ** 2

    def mahalanobis(self, weights: Array) -> Array:
        """Each error's squared Mahalanobis distance."""
        weighted = np.linalg.solve(self.covariance(weights), self.error[..., None])
        return dot(self.error, weighted[..., 0])

    def loss(self, weights: Array) -> float:
        """The mean negative log likelihood, less a constant."""
        tail = (DEGREES_OF_FREEDOM + 3) * np.log1p(self.mahalanobis(weights) / DEGREES_OF_FREEDOM)
        return float(np.mean(tail + np.linalg.slogdet(self.covariance(weights))[1]) / 2)


def collect(seeds: range) -> Samples:
    """One scene of each species for each seed, through the shipped networks."""
    trials = np.eye(1 + WEIGHTS.size, WEIGHTS.size, k=-1).reshape(-1, *WEIGHTS.shape)
    samples = []
    for species in RANGES:
        settings = Settings().changed({"species": species})
        detector, depth_error = open_detector(settings), settings.locate.depth_error
        inspector = open_inspector(settings, detector.crops)
        for view in rendered_views(species, seeds):
            frame = replace(view.frame, transform_camera_to_target=None)
            found = detector.detect(frame)
            found = found[found.species == species]
            if not len(found):
                continue
            inspections = inspector.inspect(frame, found)
            inputs = (*trace_spokes(frame, inspections), found.species, inspections.stem_direction)
            base, *others = (
                fit_fruit(frame, *inputs, detector.crops, depth_error, trial)[0] for trial in trials
            )
            terms = np.stack([other.covariance - base.covariance for other in others], -1)
            rows = scoring.rows_by_fruit(view.fruit, found.boxes[base.source])
            for truth in view.fruit:
                if truth.id in rows and truth.visible_fraction >= scoring.MIN_VISIBLE:
                    row = rows[truth.id]
                    error = base.position[row] - truth.centre
                    samples.append((error, base.covariance[row], terms[row]))
    return Samples(*map(np.array, zip(*samples, strict=True)))


def fit_weights(samples: Samples) -> Array:
    """The most likely weights (9, 3), widened until the 95% ellipsoid holds 95% of the errors."""
    fitted = minimize(samples.loss, np.full(WEIGHTS.size, 0.1), method="BFGS").x
    weights = np.abs(fitted).reshape(WEIGHTS.shape)
    while np.quantile(samples.mahalanobis(weights), 0.95) > scoring.ELLIPSOID_95:
        weights *= 1.01
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a new file")
    parser.add_argument(
        "--scenes", type=int, default=60, help="of each species; a third are held out"
    )
    parser.add_argument("--seed", type=int, default=0, help="the benchmarks start at 1000")
    arguments = parser.parse_args()
    if arguments.scenes < 3 or arguments.out.exists() or not arguments.out.parent.is_dir():
        parser.error("It needs at least 3 scenes, and a new file in a folder that exists.")
    seeds = range(arguments.seed, arguments.seed + arguments.scenes)
    held_out, samples = collect(seeds[: len(seeds) // 3]), collect(seeds[len(seeds) // 3 :])
    weights = fit_weights(samples).round(3)
    named = (dict(zip(DIRECTIONS, row, strict=True)) for row in weights.tolist())
    arguments.out.write_text(
        json.dumps(dict(zip(Indicators._fields, named, strict=True)), indent=2)
    )

    rows = []
    for name, each in (("shipped", WEIGHTS), ("fitted", weights)):
        inside = np.mean(held_out.mahalanobis(each) <= scoring.ELLIPSOID_95)
        sigma = 1000 * np.median(np.sqrt(held_out.covariance(each).trace(axis1=1, axis2=2)))
        rows.append([name, f"{inside:.1%}", f"{sigma:.2f}", f"{held_out.loss(each):.2f}"])
    title = f"Fitted to {len(samples)} fruit, and tested on {len(held_out)} others"
    scoring.print_table(title, ["Weights", "In 95% ellipsoid", "Median sigma, mm", "Loss"], rows)


if __name__ == "__main__":
    main()

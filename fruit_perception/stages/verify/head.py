"""The verifier's head: one linear classifier for each question about a patch."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.verify.features import BACKBONE_FILE

HEAD_FILE = BACKBONE_FILE.with_name("head.json")
QUESTIONS = "not_thing", "not_ball", "not_foliage", "rotten", "outdoors"
# Past these, a network is no more often right.
_SCORE_LIMITS, _IS_FRUIT_LIMITS = (0.1, 0.9), (0.02, 0.98)


@dataclass(eq=False)
class Head:
    """Its answers are log odds. Each threshold is part of a bias, so above 0 means yes."""

    weights: Array  # (questions, 3, WIDTH), over `patch_features`
    biases: Array  # (questions,)
    support_weights: Array  # (3,), over `support_terms`

    @classmethod
    def load(cls, file: Path = HEAD_FILE) -> "Head":
        """Read what `save` wrote."""
        return cls(**{name: np.array(each) for name, each in json.loads(file.read_bytes()).items()})

    def save(self, file: Path) -> None:
        """Write it as JSON."""
        content = {name: each.astype(float).round(5).tolist() for name, each in vars(self).items()}
        file.write_text(json.dumps(content) + "\n")

    def answers(self, features: Array) -> Array:
        """(N, questions), in the order of QUESTIONS. `not_foliage` still lacks the `support`."""
        return np.tensordot(features, self.weights, ((1, 2), (1, 2))) + self.biases

    def support(self, score: Array, is_fruit: Array, visible_fraction: Array) -> Array:
        """The log odds against foliage that the detector and the inspector add, (N,)."""
        return support_terms(score, is_fruit, visible_fraction) @ self.support_weights


def support_terms(score: Array, is_fruit: Array, visible_fraction: Array) -> Array:
    """(N, 3): both networks' log odds, less the highest that each can have, and the hidden share.

    A fruit that is partly hidden is allowed to look more like foliage than one in plain view.
    """
    low, high = np.transpose([_SCORE_LIMITS, _IS_FRUIT_LIMITS])
    chances = np.stack([score, is_fruit], 1).clip(low, high)
    return np.c_[np.log(chances / (1 - chances) * (1 - high) / high), 1 - visible_fraction]

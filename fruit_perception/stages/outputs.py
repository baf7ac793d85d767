"""What each stage hands to the next, as parallel arrays in the camera's optical frame."""

from dataclasses import dataclass, field

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.target import Obstacles


@dataclass(eq=False)
class Detections(Rows):
    """From detect, best first. Box edges are pixel edges: pixel (0, 0) spans 0 to 1."""

    boxes: Array  # (N, 4) float32
    scores: Array  # (N,)
    species: Array  # (N,) str: a species, or one of PART_KINDS
    ripeness: Array  # (N,) str: what the model's class says, or ""
    occlusion: Array  # (N,) str: likewise
    defect: Array = field(default_factory=lambda: np.empty(0, str))  # (N,) str: likewise

    def __post_init__(self) -> None:
        if not len(self.defect):
            self.defect = np.full(len(self.scores), "")


LEAF, FRUIT, HARD, FAR = range(4)


@dataclass(eq=False)
class Surfaces:
    """From surfaces. Each map shows the whole colour image, at a resolution of its own."""

    classes: Array  # (H, W) uint8: LEAF, FRUIT, HARD or FAR
    lines: Array  # (H, W) bool: on a thin line in colour, such as a wire


@dataclass(eq=False)
class Inspections(Rows):
    """From inspect. Each map is a G x G grid over the fruit's square window."""

    windows: Array  # (N, 4) float32: x0, y0, x1, y1 like a box; may pass the image's border
    visible: Array  # (N, G, G) float32: the chance that a cell shows this fruit's skin
    whole: Array  # (N, G, G) float32: the chance that a cell is inside its whole outline
    is_fruit: Array  # (N,) the inspector's network's second opinion, 0 to 1
    visible_fraction: Array  # (N,)
    occlusion: Array  # (N,) str
    red_share: Array  # (N,)
    ripeness: Array  # (N,) str
    stem_direction: Array  # (N, 2) unit vector in the image from centre to stem, or NaN


@dataclass(eq=False)
class Locations(Rows):
    """From locate, and refined by track. Only fruit that could be placed have a row."""

    source: Array  # (N,) int: the fruit's row in Detections and Inspections
    position: Array  # (N, 3) the centre
    covariance: Array  # (N, 3, 3)
    diameter: Array  # (N,)
    diameter_variance: Array  # (N,)
    length: Array  # (N,)
    axis: Array  # (N, 3) unit vector from the centre to the stem end
    cut_point: Array  # (N, 3), NaN for crops that are not cut


@dataclass(eq=False)
class Candidates(Rows):
    """What advise needs to know of each located fruit, row for row with its Locations."""

    id: Array  # (N,) int
    species: Array  # (N,) str
    score: Array  # (N,)
    ripeness: Array  # (N,) str, voted over views when tracking
    occlusion: Array  # (N,) str
    visible_fraction: Array  # (N,)


@dataclass(eq=False)
class Vetoes(Rows):
    """From check and verify: which located fruit must not be cleared, whatever the approach."""

    strategy: Array  # (N,) object: "look_again", "skip", or "" for no veto
    reason: Array  # (N,) object: a sentence that names the evidence that is lacking

    @classmethod
    def none(cls, count: int) -> "Vetoes":
        """No veto for any of `count` fruit."""
        return cls(np.full(count, "", object), np.full(count, "", object))

    def add(self, rows: Array | slice | int, strategy: str, reason: str) -> None:
        """Veto these rows. A row keeps its first veto."""
        new = np.zeros(len(self), bool)
        new[rows] = True
        new &= self.strategy == ""
        self.strategy[new], self.reason[new] = strategy, reason


@dataclass(eq=False)
class Advice(Rows):
    """From advise, row for row with its input. Poses are (N, 4, 4) transforms into the camera."""

    rank: Array  # (N,) int: 0 is picked first
    strategy: Array  # (N,) str
    reason: Array  # (N,) str
    grasp: Array  # (N, 4, 4): its z axis is the approach
    cut_point: Array  # (N, 3) as in Locations, but on the stem where a cutter's was seen
    pre_grasp_position: Array  # (N, 3), with the grasp's orientation
    retreat_position: Array  # (N, 3), likewise
    opening: Array  # (N,)
    clearance: Array  # (N,)
    detach: Array  # (N,) str
    blocked_by: Array  # (N, K) int ids, padded with -1
    viewpoint: Array  # (N, 4, 4), NaN unless the strategy is look_again
    alternatives: Array  # (N, A, 3) other free approaches, padded with NaN


@dataclass(eq=False)
class Picks:
    """The located fruit and their hints, row for row, with the pose of their camera frame."""

    locations: Locations
    candidates: Candidates
    advice: Advice
    transform_camera_to_target: Array | None


@dataclass(eq=False)
class Survey:
    """All that the stages have found in one frame."""

    detections: Detections
    inspections: Inspections
    reasons: list[str]
    """Why each detection has no position, or ""."""
    parts: Detections
    warnings: list[str]
    picks: Picks | None = None
    """None without depth, or with a camera fault."""
    obstacles: Obstacles | None = None

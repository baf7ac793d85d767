"""What the pipeline gives. Metres and radians; boxes are [x0, y0, x1, y1] in source pixels."""

from collections.abc import Iterable
from dataclasses import dataclass

from fruit_perception.core.arrays import Array

RIPENESS = ("unknown", "unripe", "turning", "ripe")
OCCLUSIONS = ("clear", "foliage", "cluster")
DRIVABLE = ("direct", "around_foliage", "from_cluster_edge")
"""The strategies whose approach is free now."""
STRATEGIES = (*DRIVABLE, "after_neighbour", "look_again", "skip")
DETACHMENTS = ("twist_and_pull", "lift_and_tilt", "cut_stem")
PART_KINDS = ("stem", "calyx", "flower", "bud")
CAMERA_FAULT = "Camera fault: "
"""Starts a warning whose frame clears no target, and does not show that a fruit is gone."""

Box = tuple[float, float, float, float]


@dataclass(eq=False)
class Pose:
    """For the gripper, z points along the approach. `orientation` is a quaternion x, y, z, w."""

    position: Array
    orientation: Array


@dataclass(eq=False)
class Hint:
    """How to pick one fruit. The poses are those of the tool centre point."""

    strategy: str
    reason: str
    approach: Array
    pre_grasp: Pose
    grasp: Pose
    retreat: Pose
    opening: float
    clearance: float
    detach: str
    blocked_by: tuple[int, ...]
    viewpoint: Pose | None
    """With `look_again`: where to put the camera's optical frame."""
    alternatives: Array
    """Other free approaches (K, 3), best first, for when the arm cannot reach `approach`."""


@dataclass(eq=False)
class Fruit:
    """A fruit in the picture. `box` goes round the outer edges of its pixels."""

    species: str
    score: float
    box: Box
    ripeness: str
    red_share: float
    occlusion: str
    visible_fraction: float


@dataclass(eq=False)
class UnlocatedFruit(Fruit):
    """A fruit without a position. `reason` is a sentence that says why."""

    reason: str


@dataclass(eq=False)
class Target(Fruit):
    """A fruit whose centre is known. `axis` is the unit vector from the centre to the stem end."""

    id: int
    position: Array
    covariance: Array
    diameter: float
    length: float
    axis: Array
    cut_point: Array | None
    hint: Hint


@dataclass(eq=False)
class Part:
    """A stem, calyx, flower or bud: reported, never picked."""

    kind: str
    score: float
    box: Box


@dataclass(eq=False)
class PerceptionResult:
    """`targets` are in picking order. `detections` are all fruit, by score, targets included."""

    stamp: float
    frame_id: str
    targets: list[Target]
    detections: list[Fruit]
    parts: list[Part]
    warnings: list[str]

    @property
    def unlocated(self) -> list[UnlocatedFruit]:
        """The detections that are no targets."""
        return [fruit for fruit in self.detections if isinstance(fruit, UnlocatedFruit)]


def camera_fault(warnings: Iterable[str]) -> str:
    """The first of a result's warnings that puts its whole frame in doubt, or ""."""
    return next((text for text in warnings if text.startswith(CAMERA_FAULT)), "")

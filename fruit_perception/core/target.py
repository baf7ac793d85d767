"""What the pipeline gives. Metres and radians; boxes are [x0, y0, x1, y1] in source pixels."""

from collections.abc import Iterable
from dataclasses import dataclass

from fruit_perception.core.arrays import Array
from fruit_perception.core.followed import Followed

RIPENESS = ("unknown", "unripe", "turning", "ripe")
OCCLUSIONS = ("clear", "foliage", "cluster")
DRIVABLE = ("direct", "around_foliage", "from_cluster_edge")
"""The strategies whose approach is free now."""
STRATEGIES = (*DRIVABLE, "after_neighbour", "look_again", "skip")
DETACHMENTS = ("twist_and_pull", "lift_and_tilt", "cut_stem")
PART_KINDS = ("stem", "calyx", "flower", "bud")
CAMERA_FAULT = "Camera fault: "
"""Starts a warning whose frame clears no target, and does not show that a fruit is gone."""
NO_DEPTH = "The depth image has no readings."
"""Starts the cause of a camera fault, if the frame has no other. It is usual close to a fruit."""
NOT_A_FRUIT = "Not a fruit: "
"""Starts the reason of a target that the verifier has rejected."""
NO_SKIN_DEPTH = "Most of its skin has no depth, as in glare or too close to the camera."
"""A reason for `look_again` that does not put the fruit itself in doubt."""

Box = tuple[float, float, float, float]


@dataclass(eq=False)
class Pose:
    """A place and an orientation in the result's frame.

    Attributes:
        position: (3,) in metres.
        orientation: A unit quaternion x, y, z, w. For the gripper, z points along the approach.
    """

    position: Array
    orientation: Array


@dataclass(eq=False)
class Hint:
    """How to pick one fruit, in the result's frame. See docs/picking.md.

    Attributes:
        strategy: With `direct`, `around_foliage` or `from_cluster_edge` the approach is free now.
            With `after_neighbour`, `look_again` or `skip`, do not drive to the grasp.
        reason: A sentence that says why. Its wording may change between releases.
        approach: The unit vector (3,) along which the tool moves to the fruit.
        pre_grasp, grasp, retreat: The tool centre point before, at and after the grip.
        opening: The gap that the gripper opens to, in metres.
        clearance: The space seen to be empty round the swept volume, in metres.
        detach: `twist_and_pull`, `lift_and_tilt` or `cut_stem`.
        blocked_by: With `after_neighbour`, the ids of the targets to pick first.
        viewpoint: With `look_again`, where to put the camera's optical frame. Otherwise None.
        alternatives: Other free approaches (K, 3), best first, if the arm cannot reach `approach`.
    """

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
    alternatives: Array


@dataclass(eq=False)
class Fruit:
    """A fruit in the picture.

    Attributes:
        species: Such as `apple`, or a class of the user's model.
        score: The detector's confidence, from 0 to 1.
        box: x0, y0, x1, y1 in the colour image's pixels, round the outer edges of the fruit's.
        ripeness: `unripe`, `turning`, `ripe` or `unknown`.
        red_share: Of the visible skin, from 0 to 1.
        occlusion: `clear`, `foliage` or `cluster`.
        visible_fraction: Of the whole outline, from 0 to 1.
    """

    species: str
    score: float
    box: Box
    ripeness: str
    red_share: float
    occlusion: str
    visible_fraction: float


@dataclass(eq=False)
class UnlocatedFruit(Fruit):
    """A fruit without a position.

    Attributes:
        reason: A sentence that says why. Its wording may change between releases.
    """

    reason: str


@dataclass(eq=False)
class Target(Fruit):
    """A fruit whose centre is known, in the result's frame.

    Attributes:
        id: Stable while the fruit is tracked. Without tracking it holds within one frame only.
        position: The centre (3,) in metres: inside the fruit, halfway along its axis.
        covariance: (3, 3) of `position`, in square metres. It has errors of calibration and pose
            only once the calibration check has found one.
        diameter: The widest span across the axis, in metres.
        length: The span along the axis, in metres.
        axis: The unit vector (3,) from the centre to the stem end.
        cut_point: Where to cut the stem (3,), in metres. None for a crop that is not cut.
        hint: How to pick it.
    """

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
    """A part of a plant that is reported, and never picked.

    Attributes:
        kind: `stem`, `calyx`, `flower` or `bud`.
        score, box: As those of a `Fruit`.
    """

    kind: str
    score: float
    box: Box


@dataclass(eq=False)
class Obstacles:
    """The hard things in the map, as cubes along the axes of the result's frame.

    While they do not change, results share one instance.

    Attributes:
        centres: (N, 3) in metres.
        size: A cube's edge in metres.
        is_new: (N,) bool: the cube has just entered space that was seen to be free.
    """

    centres: Array
    size: float
    is_new: Array


@dataclass(eq=False)
class PerceptionResult:
    """All that was found in one frame.

    Attributes:
        stamp: The frame's, in seconds.
        frame_id: The frame of every position and direction: the target frame if the camera's pose
            was given, and else the camera's optical frame.
        targets: The located fruit, in picking order.
        detections: All fruit in the picture by score, those that are targets too.
        parts: Stems and the like.
        warnings: Sentences on what is in doubt. With one that starts with "Camera fault: ", no
            target is ready to pick.
        camera: The optical frame of the camera that took the picture.
        obstacles: What an arm must not touch. None without depth, or with a camera fault.
        followed: The fruit that `Perception.follow` named, if any.
    """

    stamp: float
    frame_id: str
    targets: list[Target]
    detections: list[Fruit]
    parts: list[Part]
    warnings: list[str]
    camera: str = ""
    obstacles: Obstacles | None = None
    followed: Followed | None = None

    @property
    def unlocated(self) -> list[UnlocatedFruit]:
        """The detections that are no targets."""
        return [fruit for fruit in self.detections if isinstance(fruit, UnlocatedFruit)]


def camera_fault(warnings: Iterable[str]) -> str:
    """The first of a result's warnings that puts its whole frame in doubt, or ""."""
    return next((text for text in warnings if text.startswith(CAMERA_FAULT)), "")

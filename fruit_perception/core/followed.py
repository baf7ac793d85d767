"""What the pipeline gives of the one fruit that a client follows."""

from dataclasses import dataclass

from fruit_perception.core.arrays import Array

MEASURED, PREDICTED, LOST = "measured", "predicted", "lost"


@dataclass(eq=False)
class Followed:
    """The followed fruit at one moment, in the result's frame. See docs/wrist.md.

    Attributes:
        id: That of its target.
        stamp: Of the picture that this estimate is for, in seconds.
        camera: The optical frame of the camera that took that picture.
        state: `measured` in that picture, `predicted` while it is briefly unseen, or `lost`.
        reason: A sentence that says why it was not measured. Its wording may change.
        diameter: The widest span across the axis, in metres.
        axis: The unit vector (3,) from the centre to the stem end, as last seen with depth.
        position: The centre (3,) in metres. This and the rest are None while it is lost.
        covariance: (3, 3) of `position`, in square metres, without errors of calibration and pose.
        velocity: (3,) in metres a second.
        cut_point: Where to cut the stem (3,), in metres. Also None for a crop that is not cut.
    """

    id: int
    stamp: float
    camera: str
    state: str
    reason: str
    diameter: float
    axis: Array
    position: Array | None = None
    covariance: Array | None = None
    velocity: Array | None = None
    cut_point: Array | None = None

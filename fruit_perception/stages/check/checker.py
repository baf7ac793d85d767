"""Run the checks in order. The first fault is the one reported, as later ones follow from it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.optical import OPTICAL_LINKS, is_named_optical, stands_as_a_body
from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.settings.check import CheckSettings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.check.alignment import alignment_fault
from fruit_perception.stages.check.blindness import blindness_fault
from fruit_perception.stages.check.depth_scale import scale_fault, species_warning
from fruit_perception.stages.check.freezing import FreezeCheck
from fruit_perception.stages.check.lens import lens_fault
from fruit_perception.stages.check.motion import POSE_STANDS_STILL, MotionCheck
from fruit_perception.stages.check.skin import skin_warnings, veto_doubtful_depth
from fruit_perception.stages.check.thumbnail import Thumbnail
from fruit_perception.stages.outputs import Detections, Inspections, Locations, Vetoes

# A false detection has any size, so only a sure one tells of depth's scale.
_SURE_SCORE = 0.5


@dataclass(eq=False)
class Findings:
    """With a `fault`, no position of the frame can be trusted. Otherwise `vetoes` say which."""

    fault: str
    vetoes: Vetoes  # row for row with the locations
    warnings: list[str]

    @classmethod
    def of_fault(cls, cause: str) -> "Findings":
        """For a frame that cannot be trusted at all. `cause` is its fault and the remedy."""
        return cls(CAMERA_FAULT + cause, Vetoes.none(0), [CAMERA_FAULT + cause])


class Checker:
    """One instance serves one camera. With `is_video`, frames follow each other closely."""

    def __init__(self, settings: CheckSettings, is_video: bool) -> None:
        self._skipped, self._is_video = settings.skip, is_video
        self._freezing, self._motion = FreezeCheck(), MotionCheck()

    def check(
        self, frame: Frame, detections: Detections, inspections: Inspections,
        locations: Locations, crops: Crops, now_sec: float,
    ) -> Findings:  # fmt: skip
        """`locations` are those of this one view. A photo, which has no depth, is not checked."""
        vetoes = Vetoes.none(len(locations))
        if frame.faults:
            return Findings.of_fault(frame.faults[0])
        if frame.depth is None:
            return Findings("", vetoes, [])
        thumbnail = Thumbnail.of(frame)
        found = self._frame_faults(frame, thumbnail, detections, now_sec)
        faults = [fault for name, fault in found if fault and self._runs(name)]
        # Where most detections have a position, their sizes are possible.
        sizes_are_odd = self._runs("scale") and 2 * len(locations) < len(detections)
        size_warning = ""
        if sizes_are_odd:
            sure = detections[np.minimum(detections.scores, inspections.is_fruit) >= _SURE_SCORE]
            faults += filter(None, [scale_fault(frame, sure, crops)])
            size_warning = species_warning(frame, sure, crops)
        depth_shift = np.zeros(2)
        if set(faults) <= {POSE_STANDS_STILL} and len(locations) and self._runs("alignment"):
            fruit_range = float(np.median(locations.position[:, 2]))
            fault, depth_shift = alignment_fault(thumbnail, fruit_range)
            faults += filter(None, [fault])

        # A base that drives under the target frame moves the fruit, but each view is still right.
        if fault := next((each for each in faults if each != POSE_STANDS_STILL), ""):
            return Findings.of_fault(fault)
        warnings = [CAMERA_FAULT + each for each in faults]
        warnings += filter(None, [size_warning])
        if warnings:
            vetoes.add(slice(None), "look_again", warnings[0])
        elif self._runs("skin"):
            if len(locations):
                veto_doubtful_depth(frame, inspections, locations, depth_shift, vetoes)
            warnings = skin_warnings(vetoes)
        return Findings("", vetoes, warnings)

    def _runs(self, name: str) -> bool:
        return name not in self._skipped

    def _frame_faults(
        self, frame: Frame, thumbnail: Thumbnail, detections: Detections, now_sec: float
    ) -> Iterator[tuple[str, str]]:
        """Each check's name, and its fault or "". Those with a memory see every frame."""
        yield "lens", lens_fault(thumbnail.camera, frame.is_cropped, detections.boxes)
        yield "blind", blindness_fault(frame, thumbnail)
        yield "optical", _optical_frame_fault(frame)
        yield "frozen", self._freezing.fault(frame, thumbnail)
        if self._is_video:
            yield "stamps", self._freezing.stamp_fault()
            if self._runs("motion"):
                yield "motion", self._motion.fault(frame, thumbnail, now_sec)


def _optical_frame_fault(frame: Frame) -> str:
    """A body frame has z up, so a camera that is given its pose seems to look at the sky."""
    pose = frame.transform_camera_to_target
    is_optical = is_named_optical(frame.frame_id) or frame.frame_id.endswith(OPTICAL_LINKS)
    if pose is None or is_optical or not stands_as_a_body(pose):
        return ""
    return (
        f"The pose of {frame.frame_id!r} has z up, like a camera's body. Give the pose of its "
        "optical frame, whose z is the line of sight. If the camera does look up, add optical to "
        "check.skip."
    )

"""Run the checks in order. The first fault is the one reported, as later ones follow from it."""

from dataclasses import dataclass

import numpy as np

from fruit_perception.core.frame import Frame
from fruit_perception.core.optical import OPTICAL_LINKS, is_named_optical, stands_as_a_body
from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.settings.check import CheckSettings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.check.alignment import alignment_fault
from fruit_perception.stages.check.blindness import blank_depth_fault, blank_picture_fault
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
    color_fault: str = ""
    """Why the picture, the lens or the pose cannot be used, whatever depth is like; or ""."""

    @classmethod
    def of_fault(cls, cause: str, color_fault: str | None = None) -> "Findings":
        """`cause` is the fault and its remedy. It is colour's too, unless that has its own."""
        fault = CAMERA_FAULT + cause
        return cls(fault, Vetoes.none(0), [fault], fault if color_fault is None else color_fault)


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
        fault = self._first(self._picture_faults(frame, thumbnail, detections))
        motion = ""
        if self._is_video and self._runs("motion"):
            motion = self._motion.fault(frame, thumbnail, now_sec)
        # A base that drives under the target frame moves the fruit, but each view is still right.
        is_driving = motion == POSE_STANDS_STILL
        frozen = self._first([("frozen", self._freezing.depth_fault(frame, thumbnail))])
        blank = self._first([("blind", blank_depth_fault(frame, thumbnail))])
        if fault or (motion and not is_driving):
            return Findings.of_fault(fault or ("" if blank else frozen) or motion)

        depth_fault = blank or frozen
        color_fault = motion and CAMERA_FAULT + motion
        warnings = [color_fault] if color_fault else []
        # Where most detections have a position, their sizes are possible.
        if not depth_fault and self._runs("scale") and 2 * len(locations) < len(detections):
            sure = detections[np.minimum(detections.scores, inspections.is_fruit) >= _SURE_SCORE]
            depth_fault = scale_fault(frame, sure, crops)
            warnings += filter(None, [species_warning(frame, sure, crops)])
        depth_shift = np.zeros(2)
        if not depth_fault and len(locations) and self._runs("alignment"):
            fruit_range = float(np.median(locations.position[:, 2]))
            depth_fault, depth_shift = alignment_fault(thumbnail, fruit_range)
        if depth_fault:
            return Findings.of_fault(depth_fault, color_fault)

        if warnings:
            vetoes.add(slice(None), "look_again", warnings[0])
        elif self._runs("skin"):
            if len(locations):
                veto_doubtful_depth(frame, inspections, locations, depth_shift, vetoes)
            warnings = skin_warnings(vetoes)
        return Findings("", vetoes, warnings, color_fault)

    def may_be_frozen(self, frame: Frame) -> bool:
        """The one test that is cheap enough for the frames between keyframes."""
        return frame.depth is not None and self._freezing.add(frame)

    def remember(self, frame: Frame, now_sec: float) -> None:
        """Take a frame between keyframes, so that a fault which starts there is found as soon."""
        if self._runs("motion"):
            self._motion.remember(frame, now_sec)

    def _runs(self, name: str) -> bool:
        return name not in self._skipped

    def _first(self, faults: list[tuple[str, str]]) -> str:
        """Of checks' names, each with its fault or ""."""
        return next((fault for name, fault in faults if fault and self._runs(name)), "")

    def _picture_faults(
        self, frame: Frame, thumbnail: Thumbnail, detections: Detections
    ) -> list[tuple[str, str]]:
        return [
            ("lens", lens_fault(thumbnail.camera, frame.is_cropped, detections.boxes)),
            ("blind", blank_picture_fault(thumbnail)),
            ("optical", "" if self._motion.has_agreed else _optical_frame_fault(frame)),
            ("frozen", self._freezing.fault(frame, thumbnail)),
            ("stamps", self._freezing.stamp_fault() if self._is_video else ""),
        ]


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

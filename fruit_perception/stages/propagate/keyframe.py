"""A frame that went through all stages, and whether a later one can do without them."""

from dataclasses import replace

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.core.transforms import motion_between, transform_points
from fruit_perception.stages.outputs import Picks, Survey
from fruit_perception.stages.propagate.intrusion import Foreground
from fruit_perception.stages.propagate.sway import Sway, in_front

# Past these, the view is a new one: the camera's turn in radians, and its travel in metres.
_MAX_TURN, _MAX_TRAVEL = 0.1, 0.05
_SHIFT_ERROR = 0.2  # the standard deviation of a shift, as a share of it
_STAMP_JITTER = 1.05
_IDENTITY = np.eye(4)


class Keyframe:
    """`survey` is that of `frame`, which has depth. Nothing of the frame's images is kept.

    Things past `max_depth` metres are no obstacles.
    """

    def __init__(self, frame: Frame, survey: Survey, time_sec: float, max_depth: float) -> None:
        assert frame.camera is not None and survey.picks is not None
        self.time_sec, self._survey, self._picks = time_sec, survey, survey.picks
        self._camera, self._setup, self._pose = frame.camera, _setup_of(frame), _pose_of(frame)
        self._last_stamp = frame.stamp
        self._foreground = Foreground(frame, max_depth)
        rows, positions = survey.picks.locations.source, survey.picks.locations.position
        self._sway: Sway | None = None
        if len(rows):
            is_cleared = np.isin(survey.picks.advice.strategy, DRIVABLE)
            self._sway = Sway(frame, survey.inspections[rows], positions, is_cleared)

        boxes = np.vstack([survey.detections.boxes, survey.parts.boxes])
        self._half_sides = (boxes[:, 2:] - boxes[:, :2]) / 2
        pixels = boxes[:, :2] + self._half_sides - 0.5
        depth = np.fmin(frame.depth_at(pixels[:, :1], pixels[:, 1:]), max_depth)
        depth[rows] = positions[:, 2:]
        self._box_centres = self._camera.rays(pixels) * depth

    def propagate(self, frame: Frame, now_sec: float, max_delay_sec: float) -> Survey | None:
        """The survey of the camera's next frame, or None if that must be a keyframe.

        Its positions are in this keyframe's camera frame, and its boxes in the new picture.
        """
        is_due = now_sec - self.time_sec > _STAMP_JITTER * max_delay_sec
        if is_due or not self._is_continued_by(frame, max_delay_sec):
            return None
        keyframe_to_camera = np.linalg.solve(_pose_of(frame), self._pose)
        survey, centres = self._survey, self._box_centres.copy()
        if sway := self._sway:
            if not sway.update(frame, keyframe_to_camera):
                return None
            survey = replace(survey, picks=_moved(self._picks, sway.shifts, sway.drift))
            keyframe_to_camera[:3, 3] += sway.drift
            centres[self._picks.locations.source] += sway.shifts - sway.drift
        if self._foreground.is_entered(frame, np.linalg.inv(keyframe_to_camera)):
            return None
        boxes = self._boxes_at(in_front(transform_points(keyframe_to_camera, centres)))
        count = len(survey.detections)
        detections = replace(survey.detections, boxes=boxes[:count])
        return replace(
            survey, detections=detections, parts=replace(survey.parts, boxes=boxes[count:])
        )

    def _is_continued_by(self, frame: Frame, max_delay_sec: float) -> bool:
        """Whether this is the same camera's next picture, from near by."""
        interval_sec, pose = frame.stamp - self._last_stamp, _pose_of(frame)
        if _setup_of(frame) != self._setup or not is_video_rate(interval_sec, max_delay_sec):
            return False
        self._last_stamp = frame.stamp
        turn, travel = motion_between(self._pose, pose)
        return turn < _MAX_TURN and travel < _MAX_TRAVEL

    def _boxes_at(self, centres: Array) -> Array:
        pixels = self._camera.project(centres) + 0.5
        halves = self._half_sides * self._box_centres[:, 2:] / centres[:, 2:]
        size = self._camera.width, self._camera.height
        return np.hstack([pixels - halves, pixels + halves]).clip(0, size * 2).astype(np.float32)


def _moved(picks: Picks, shifts: Array, drift: Array) -> Picks:
    locations, advice = picks.locations, picks.advice
    grasp, viewpoint = advice.grasp.copy(), advice.viewpoint.copy()
    grasp[:, :3, 3] += shifts
    viewpoint[:, :3, 3] += drift
    variance = (_SHIFT_ERROR * length(shifts - drift)) ** 2
    locations = replace(
        locations,
        position=locations.position + shifts,
        covariance=locations.covariance + variance[:, None, None] * _IDENTITY[:3, :3],
    )
    advice = replace(
        advice,
        grasp=grasp,
        cut_point=advice.cut_point + shifts,
        pre_grasp_position=advice.pre_grasp_position + shifts,
        retreat_position=advice.retreat_position + shifts,
        viewpoint=viewpoint,
    )
    return replace(picks, locations=locations, advice=advice)


def is_video_rate(interval_sec: float, max_delay_sec: float) -> bool:
    """Whether frames this far apart may be propagated. A slow camera leaves time for all stages."""
    return 0 < interval_sec < 0.75 * max_delay_sec


def _pose_of(frame: Frame) -> Array:
    pose = frame.transform_camera_to_target
    return _IDENTITY if pose is None else pose


def _setup_of(frame: Frame) -> tuple[object, ...]:
    """What must not change between a keyframe and the frames after it."""
    has_pose = frame.transform_camera_to_target is not None
    return frame.camera, frame.result_frame_id, has_pose, frame.depth is None, frame.faults

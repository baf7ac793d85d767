"""A frame that went through all stages, and whether a later one can do without them."""

from dataclasses import replace
from operator import eq

import numpy as np

from fruit_perception.core.arrays import Array, dot, length, unit
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import DRIVABLE
from fruit_perception.core.transforms import motion_between, transform_points
from fruit_perception.stages.outputs import Survey
from fruit_perception.stages.propagate.intrusion import Foreground
from fruit_perception.stages.propagate.skins import Skins

# Past these, the view is a new one: the camera's turn in radians, and its travel in metres.
_MAX_TURN, _MAX_TRAVEL = 0.1, 0.05
_MAX_SHIFT = 0.008  # metres that a cleared fruit may move before its approach is tried again
_ACROSS_SIGMA = 0.0005  # metres of noise across the line of sight
_OWN_SWAY = 0.003  # metres that a fruit may be expected to move against the others
_SHIFT_ERROR = 0.2  # the standard deviation of a shift, as a share of it
_STAMP_JITTER = 1.05
_IDENTITY = np.eye(4)
_CORNERS = np.array([[1, 0], [0, 1], [0, 0]], np.float32)


class Keyframe:
    """`survey` is that of `frame`, which has depth. Nothing of the frame's images is shared."""

    def __init__(self, frame: Frame, survey: Survey, time_sec: float, max_depth: float) -> None:
        assert frame.camera is not None and survey.picks is not None
        self.time_sec, self._survey, self._camera = time_sec, survey, frame.camera
        self._setup, self._stamp, self._pose = _setup_of(frame), frame.stamp, _pose_of(frame)
        self._foreground, self._samples = Foreground(frame, max_depth), _samples_of(frame)
        locations = survey.picks.locations
        self._is_cleared = np.isin(survey.picks.advice.strategy, DRIVABLE)
        self._shifts = self._velocity = np.zeros((len(locations), 3))

        # Each box and each window stands as a flat card at the depth of what it shows.
        self._boxes = boxes = np.vstack([survey.detections.boxes, survey.parts.boxes])
        pixels = (boxes[:, :2] + boxes[:, 2:]) / 2 - 0.5
        depth = np.fmin(frame.depth_at(pixels[:, :1], pixels[:, 1:]), max_depth)
        depth[locations.source] = locations.position[:, 2:]
        self._box_centres = self._camera.rays(pixels) * depth
        if len(locations):
            seen = survey.inspections[locations.source]
            halves = (seen.windows[:, None, 2:] - seen.windows[:, None, :2]) / 2
            centres = seen.windows[:, None, :2] + halves - 0.5
            self._cards = self._camera.rays(centres + halves * _CORNERS)
            self._cards *= locations.position[:, None, 2:]
            self._skins = Skins(frame, self._windows(self._cards), seen.visible, seen.whole)

    def propagate(self, frame: Frame, now_sec: float, max_delay_sec: float) -> Survey | None:
        """The survey of the camera's next frame, or None if that must be a keyframe.

        Its positions are in this keyframe's camera frame, and its boxes in the new picture.
        """
        last_stamp, self._stamp = self._stamp, frame.stamp
        if (
            now_sec - self.time_sec > _STAMP_JITTER * max_delay_sec
            or not is_video_rate(frame.stamp - last_stamp, max_delay_sec)
            or _setup_of(frame) != self._setup
        ):
            return None
        turn, travel = motion_between(self._pose, pose := _pose_of(frame))
        last_samples, self._samples = self._samples, _samples_of(frame)
        may_be_frozen = not np.array_equal(pose, self._pose) and any(
            map(eq, last_samples, self._samples)
        )
        if turn > _MAX_TURN or travel > _MAX_TRAVEL or may_be_frozen:
            return None
        camera_to_keyframe = np.linalg.solve(self._pose, pose)
        keyframe_to_camera = np.linalg.inv(camera_to_keyframe)
        if self._foreground.is_entered(frame, camera_to_keyframe):
            return None
        if len(self._shifts):
            shifts = self._measured_shifts(frame, keyframe_to_camera)
            if shifts is None:
                return None
            self._shifts, self._velocity = shifts, shifts - self._shifts
        return self._moved(keyframe_to_camera)

    def _windows(self, cards: Array) -> Array:
        """As `Skins` takes them."""
        windows = self._camera.project(np.maximum(cards, (-np.inf, -np.inf, 1e-3)))
        windows[:, :2] -= windows[:, 2:]
        return windows.astype(np.float32)

    def _measured_shifts(self, frame: Frame, keyframe_to_camera: Array) -> Array | None:
        """Each fruit's own motion (N, 3) since the keyframe. None if a cleared one is in doubt."""
        expected = self._shifts + self._velocity
        cards = transform_points(keyframe_to_camera, self._cards + expected[:, None])
        match = self._skins.match(frame, self._windows(cards))
        found = self._camera.rays(match.centres)
        found *= self._cards[:, 2, 2:] + match.range_change[:, None]
        shifts = found - transform_points(keyframe_to_camera, self._cards[:, 2])
        is_found, sight = match.is_found, unit(found)
        if 2 * (count := np.count_nonzero(is_found)) < len(shifts):
            return None
        # Wind moves a whole branch, so the common motion stands in where a fruit's own is unsure.
        common = np.sort(shifts[is_found], 0)[count // 2]
        common_sigma = match.range_sigma[is_found].min() / np.sqrt(count)
        common = _denoised(np.broadcast_to(common, shifts.shape), sight, common_sigma)
        own, own_sigma = shifts - common, match.range_sigma
        is_sure = is_found & (np.abs(dot(own, sight)) < _MAX_SHIFT + 2 * own_sigma)
        shifts = common + _denoised(own, sight, own_sigma, _OWN_SWAY)
        is_sure &= length(shifts) < _MAX_SHIFT
        is_in_doubt = ~is_sure & self._skins.is_measurable & self._is_cleared
        if 2 * np.count_nonzero(is_sure) < len(shifts) or is_in_doubt.any():
            return None
        return np.where(is_sure[:, None], shifts, common) @ keyframe_to_camera[:3, :3]

    def _moved(self, keyframe_to_camera: Array) -> Survey:
        survey = self._survey
        assert survey.picks is not None
        locations, advice = survey.picks.locations, survey.picks.advice
        shifts, grasp = self._shifts, advice.grasp.copy()
        grasp[:, :3, 3] += shifts
        error = _SHIFT_ERROR * length(shifts)
        picks = replace(
            survey.picks,
            locations=replace(
                locations,
                position=locations.position + shifts,
                covariance=locations.covariance + error[:, None, None] ** 2 * _IDENTITY[:3, :3],
                cut_point=locations.cut_point + shifts,
            ),
            advice=replace(
                advice,
                grasp=grasp,
                pre_grasp_position=advice.pre_grasp_position + shifts,
                retreat_position=advice.retreat_position + shifts,
            ),
        )

        centres = self._box_centres.copy()
        centres[locations.source] += shifts
        centres = transform_points(keyframe_to_camera, centres)
        centres[:, 2] = np.maximum(centres[:, 2], 1e-3)
        pixels = self._camera.project(centres) + 0.5
        zoom = self._box_centres[:, 2:] / centres[:, 2:]
        halves = (self._boxes[:, 2:] - self._boxes[:, :2]) / 2 * zoom
        size = self._camera.width, self._camera.height
        boxes = np.hstack([pixels - halves, pixels + halves]).clip(0, size * 2).astype(np.float32)
        count = len(survey.detections)
        detections = replace(survey.detections, boxes=boxes[:count])
        parts = replace(survey.parts, boxes=boxes[count:])
        return replace(survey, detections=detections, parts=parts, picks=picks)


def is_video_rate(interval_sec: float, max_delay_sec: float) -> bool:
    """Whether frames this far apart may be propagated. A slow camera leaves time for all stages."""
    return 0 < interval_sec < 0.75 * max_delay_sec


def _denoised(
    shifts: Array, sight: Array, range_sigma: Array | float, most_along: float = np.inf
) -> Array:
    """Shifts (N, 3) times their Wiener gains, along the lines of sight and across them."""
    along = dot(shifts, sight)
    across = shifts - along[:, None] * sight
    power = np.minimum(along**2, most_along**2)
    along *= power / (power + range_sigma**2)
    power = dot(across, across)
    return along[:, None] * sight + (power / (power + _ACROSS_SIGMA**2))[:, None] * across


def _pose_of(frame: Frame) -> Array:
    """Without a pose, the camera's motion passes for that of the fruit."""
    pose = frame.transform_camera_to_target
    return _IDENTITY if pose is None else pose


def _samples_of(frame: Frame) -> tuple[bytes, bytes]:
    """Enough of colour and of depth to tell a repeat."""
    assert frame.depth is not None
    return frame.color[::40, ::40].tobytes(), frame.depth[::40, ::40].tobytes()


def _setup_of(frame: Frame) -> tuple[object, ...]:
    """What must not change between a keyframe and the frames after it."""
    has_pose = frame.transform_camera_to_target is not None
    return frame.camera, frame.result_frame_id, has_pose, frame.depth is None, frame.faults

"""The pipeline: the stages in order."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from fruit_perception.core.clock import Tick
from fruit_perception.core.compiled import compile_all
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PART_KINDS, PerceptionResult, camera_fault
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.learning.model_files import open_model
from fruit_perception.rig import Rig
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.advise.adviser import Adviser
from fruit_perception.stages.check.checker import Findings
from fruit_perception.stages.detect.detector import Detected
from fruit_perception.stages.detect.stems import with_detected_stems
from fruit_perception.stages.follow.follower import Follower
from fruit_perception.stages.inspect.defects import DefectMemory
from fruit_perception.stages.locate.locate import locate
from fruit_perception.stages.outputs import (
    Candidates,
    Detections,
    Inspections,
    Locations,
    Picks,
    Survey,
)
from fruit_perception.stages.propagate.keyframe import Keyframe, is_video_rate
from fruit_perception.stages.results import as_result
from fruit_perception.stages.robot.hiding import without_robot, without_robot_skin
from fruit_perception.stages.surfaces.finder import Look, SurfaceFinder
from fruit_perception.stages.verify.verifier import Verifier

_SHAPE_THE_MEMORY = "check", "track", "map", "tracking", "target_frame"
CAMERA_FRAME_WARNING = (
    "Tracking in the camera's frame, so views cannot be fused while it moves. "
    "Set target_frame to a fixed tf frame."
)


@dataclass
class _View:
    """One frame, as far as it is known without the frames before."""

    frame: Frame
    tick: Tick
    survey: Survey
    surface_looks: list[Look]
    locations: Locations
    findings: Findings
    with_held: Frame
    """As `frame`, but its mask still leaves a held fruit in view."""


class Perception:
    """Frames in, targets out, from one thread at a time.

    It tells cameras apart by `Frame.frame_id`. Those with a pose in the same frame share their
    tracks and ids. Give it their frames as they come.

    Args:
        settings: The defaults if None.
        **changes: Settings by name, as in `Perception(species="apple")`.

    Raises:
        InputError: A setting, a profile or the model cannot be used.
    """

    def __init__(self, settings: Settings | None = None, **changes: Any) -> None:
        self.settings = settings = (settings or Settings()).changed(changes)
        self._detector = open_detector(settings)
        self._rig = Rig(settings)
        self._adviser = Adviser(settings, self._detector.crops)
        self._inspector = open_inspector(settings, self._detector.crops)
        self._verifier = Verifier(settings, self._detector.species, self._detector.crops)
        self._surfaces = SurfaceFinder(settings, open_model(""))
        self._follower = Follower(self._inspector.inspect)
        self._blas = ThreadpoolController().select(user_api="blas")
        self.reset()

    def configure(self, settings: Settings) -> None:
        """Change settings between frames. After an InputError, the old ones stay in force."""
        old = self.settings
        for (name, declared, value), (_, _, before) in zip(
            settings.walk(), old.walk(), strict=True
        ):
            if value != before and not declared.live:
                raise InputError(f"{name} can only be set at the start.")
        crops = Crops(settings.crops, self._detector.species)
        adviser = Adviser(settings, crops)
        self._detector.configure(settings, crops)
        self.settings = self._verifier.settings = settings
        self._inspector.crops = crops
        self._verifier.set_crops(crops)
        self._adviser = adviser
        self._rig.forget_advice()
        if any(getattr(settings, name) != getattr(old, name) for name in _SHAPE_THE_MEMORY):
            self.reset()

    def reset(self) -> None:
        """Forget the frames before. It happens by itself when every camera's stamps go back."""
        self._rig.reset()
        self._forget_fruit()

    def _forget_fruit(self) -> None:
        self._rig.forget_fruit()
        self._defects = DefectMemory()
        self._verifier.reset()
        self._follower.reset()

    def warm_up(self) -> None:
        """Load and compile now what the first RGB-D frame would wait for. It also resets."""
        compile_all()
        self._verifier.warm_up()
        self.process(Frame(np.zeros((720, 1280, 3), np.uint8)))
        self.reset()

    def follow(self, target_id: int | None) -> None:
        """From the next frame on, give this fruit as `followed` in every result. None stops.

        Any thread may call it. The fruit need not be in view, nor have depth any more.

        Raises:
            InputError: No tracked fruit has this id.
        """
        self._follower.follow(target_id)

    def detect(self, frame: Frame) -> Detected:
        """The detect stage alone. Another thread may run it on the next frame during `process`.

        That pays only for stills: in video, `process` needs it for keyframes alone.
        """
        return self._detector.run(frame)

    def process(self, frame: Frame, found: Detected | None = None) -> PerceptionResult:
        """Run all stages on one frame.

        Args:
            frame: Its stamp is in seconds. Without depth there are detections and no targets.
            found: What `detect` gave for this frame, if it has run already.

        Returns:
            Targets in metres, in the target frame if the frame has a pose. A fault of the camera
            is no error: the result then clears nothing, and its `warnings` name the cause.

        Raises:
            InputError: The frame's pose is in another frame than `target_frame`.
        """
        # Our matrices are tiny, but they wake BLAS's threads, which then spin on another core.
        with self._blas.limit(limits=1):
            return self._process(frame, found)

    def locate(self, frame: Frame, found: Detected | None = None) -> tuple[Locations, Findings]:
        """The stages up to check: this one view's fruit, in the camera's frame, for calibration."""
        with self._blas.limit(limits=1):
            frame, tick = self._enter(frame)
            view = self._look(frame, found, tick)
        return view.locations, view.findings

    def _enter(self, frame: Frame) -> tuple[Frame, Tick]:
        settings = self.settings
        frame = frame.in_target_frame(settings.target_frame)
        if settings.upside_down:
            frame = replace(frame, upside_down=True)
        if self._rig.starts_again(frame):
            self.reset()
        elif not settings.tracking:
            self._forget_fruit()
        return frame, self._rig.enter(frame, settings)

    def _process(self, frame: Frame, found: Detected | None) -> PerceptionResult:
        frame, tick = self._enter(frame)
        settings, camera = self.settings, self._rig.cameras[frame.frame_id]
        max_delay, interval_sec = settings.track.max_delay, tick.now_sec - tick.previous_sec
        # An arm that steers by a fruit needs all that each frame can tell.
        may_propagate = settings.tracking and self._follower.id is None
        if keyframe := camera.keyframe:
            may_skip = may_propagate and not camera.checker.may_be_frozen(frame)
            if may_skip and (survey := keyframe.propagate(frame, tick.now_sec, max_delay)):
                camera.checker.remember(frame, tick.now_sec)
                return as_result(frame, survey)
            camera.keyframe, tick = None, Tick(tick.now_sec, keyframe.time_sec)

        view = self._look(frame, found, tick)
        frame, survey = view.frame, view.survey
        if frame.depth is not None and not view.findings.fault:
            self._add_targets(view)
            may_propagate &= is_video_rate(interval_sec, max_delay)
            if may_propagate and not camera_fault(survey.warnings):
                camera.keyframe = Keyframe(frame, survey, tick.now_sec, settings.map.range)
        result = as_result(frame, survey)
        result.followed = self._follower.update(
            view.with_held, tick.now_sec, view.findings.color_fault, settings, result.targets
        )
        return result

    def _look(self, frame: Frame, found: Detected | None, tick: Tick) -> _View:
        settings, crops = self.settings, self._detector.crops
        camera = self._rig.cameras[frame.frame_id]
        with_held, robot_warnings = camera.masker.masked(frame)
        boxes, warnings, looks = found or self.detect(frame)
        detections, inspections, parts = self._inspect(with_held, boxes)
        locations, reasons = locate(frame, detections, inspections, crops, settings.locate)
        frame, locations = camera.masker.without_held(with_held, locations, reasons)
        findings = camera.checker.check(
            frame, detections, inspections, locations, crops, tick.now_sec
        )
        # The tracks never see a faulty frame, so they are sound when the camera recovers.
        if findings.fault:
            reasons, warnings = [findings.fault] * len(reasons), []
        warnings = findings.warnings + warnings + robot_warnings
        survey = Survey(detections, inspections, reasons, parts, warnings)
        return _View(frame, tick, survey, looks, locations, findings, with_held)

    def _add_targets(self, view: _View) -> None:
        settings, frame, tick, findings = self.settings, view.frame, view.tick, view.findings
        camera, scene = self._rig.cameras[frame.frame_id], self._rig.scenes[frame.result_frame_id]
        survey, locations = view.survey, view.locations
        detections, inspections = survey.detections, survey.inspections
        rows = locations.source
        candidates = Candidates(
            id=np.arange(len(rows)),
            species=detections.species[rows],
            score=detections.scores[rows],
            ripeness=inspections.ripeness[rows],
            occlusion=inspections.occlusion[rows],
            visible_fraction=inspections.visible_fraction[rows],
        )
        if settings.tracking:
            locations, candidates = scene.tracker.update(frame, locations, candidates, tick)
            if frame.transform_camera_to_target is None:
                survey.warnings.append(CAMERA_FRAME_WARNING)
            elif "calibration" not in settings.check.skip:
                locations = scene.calibration.check(
                    frame, view.locations, locations, findings.vetoes, survey.warnings,
                    tick.now_sec, self._adviser.gripper.tolerance,
                )  # fmt: skip
        self._defects.veto(candidates.id, detections.defect[rows], findings.vetoes)
        verify = partial(self._verifier.verify, frame, inspections, locations, candidates, tick)
        surfaces = partial(self._surfaces.find, frame, view.surface_looks)
        scene.map.update(frame, surfaces, locations, candidates.id, tick.now_sec)
        survey.obstacles = scene.map.obstacles
        survey.warnings += scene.map.warnings
        advice = self._adviser.advise(
            frame, scene.map, locations, candidates, findings.vetoes, verify, camera.advice,
            self._follower.id,
        )  # fmt: skip
        survey.picks = Picks(locations, candidates, advice, frame.transform_camera_to_target)

    def _inspect(
        self, frame: Frame, boxes: Detections
    ) -> tuple[Detections, Inspections, Detections]:
        """The fruit, what they look like, and the stems and other parts."""
        frame, boxes = without_robot(frame, boxes)
        is_part = np.array([name in PART_KINDS for name in boxes.species.tolist()], bool)
        detections, parts = boxes[~is_part], boxes[is_part]
        inspections = self._inspector.inspect(frame, detections)
        detections, inspections = without_robot_skin(frame, detections, inspections)
        inspections.stem_direction = with_detected_stems(
            inspections.stem_direction, detections, parts
        )
        return detections, inspections, parts

"""The pipeline: detect, inspect, locate, check, track, verify, advise."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from fruit_perception.core.compiled import compile_all
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PART_KINDS, PerceptionResult
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.advise.adviser import Adviser
from fruit_perception.stages.check.checker import Checker
from fruit_perception.stages.detect.berries import with_berries_corrected
from fruit_perception.stages.detect.stems import with_detected_stems
from fruit_perception.stages.inspect.defects import DefectMemory
from fruit_perception.stages.locate.locate import locate
from fruit_perception.stages.outputs import Candidates, Detections, Inspections
from fruit_perception.stages.results import as_fruit, as_parts, as_targets
from fruit_perception.stages.track.tracker import Tracker
from fruit_perception.stages.verify.verifier import Verifier

Detected = tuple[Detections, list[str]]
_SHAPE_THE_MEMORY = "check", "track", "tracking", "target_frame"
CAMERA_FRAME_WARNING = (
    "Tracking in the camera's frame, so views cannot be fused while it moves. "
    "Set target_frame to a fixed tf frame."
)


class Perception:
    """Frames in, targets out. One instance serves one camera, from one thread at a time.

    Args:
        settings: The defaults if None.
        **changes: Settings by name, as in `Perception(species="apple")`.

    Raises:
        InputError: A setting, a profile or the model cannot be used.
    """

    def __init__(self, settings: Settings | None = None, **changes: Any) -> None:
        self.settings = settings = (settings or Settings()).changed(changes)
        self._detector = open_detector(settings)
        self._adviser = Adviser(settings, self._detector.crops)
        self._inspector = open_inspector(settings, self._detector.crops)
        self._verifier = Verifier(settings, self._detector.species, self._detector.crops)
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
        self._adviser, self._inspector.crops = adviser, crops
        self._verifier.set_crops(crops)
        if any(getattr(settings, name) != getattr(old, name) for name in _SHAPE_THE_MEMORY):
            self.reset()

    def reset(self) -> None:
        """Forget the frames before. It happens by itself when a stamp goes back."""
        self._last_stamp = -math.inf
        self._checker = Checker(self.settings.check, is_video=self.settings.tracking)
        self._tracker = Tracker(self.settings.track)
        self._defects = DefectMemory()
        self._verifier.reset()
        self._adviser.reset()

    def warm_up(self) -> None:
        """Load and compile now what the first RGB-D frame would wait for. It also resets."""
        compile_all()
        self._verifier.warm_up()
        self.process(Frame(np.zeros((720, 1280, 3), np.uint8)))
        self.reset()

    def detect(self, frame: Frame) -> Detected:
        """The detect stage alone. Another thread may run it on the next frame during `process`."""
        return self._detector.detect_with_warnings(frame)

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

    def _process(self, frame: Frame, found: Detected | None) -> PerceptionResult:
        settings, crops = self.settings, self._detector.crops
        frame = frame.in_target_frame(settings.target_frame)
        if settings.upside_down:
            frame = replace(frame, upside_down=True)
        if frame.stamp < self._last_stamp:
            self.reset()
        self._last_stamp = frame.stamp

        boxes, warnings = found or self.detect(frame)
        detections, inspections, parts = self._inspect(frame, boxes)
        locations, reasons = locate(frame, detections, inspections, crops, settings.locate)
        result = PerceptionResult(
            frame.stamp, frame.result_frame_id, [], [], as_parts(parts), list(warnings),
            frame.frame_id,
        )  # fmt: skip
        findings = self._checker.check(frame, detections, inspections, locations, crops)
        if findings.fault:
            # The tracks never see this frame, so they are sound when the camera recovers.
            result.detections = as_fruit(detections, inspections, [findings.fault] * len(reasons))
            result.warnings = findings.warnings
            return result
        result.detections = as_fruit(detections, inspections, reasons)
        result.warnings[:0] = findings.warnings
        if frame.depth is None:
            return result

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
            locations, candidates = self._tracker.update(frame, locations, candidates)
            if frame.transform_camera_to_target is None:
                result.warnings.append(CAMERA_FRAME_WARNING)
        defects = self._defects if settings.tracking else DefectMemory()
        defects.veto(candidates.id, detections.defect[rows], findings.vetoes)
        verify = partial(self._verifier.verify, frame, inspections, locations, candidates)
        advice = self._adviser.advise(frame, locations, candidates, findings.vetoes, verify)
        result.targets = as_targets(
            result.detections, locations, candidates, advice, frame.transform_camera_to_target
        )
        return result

    def _inspect(
        self, frame: Frame, boxes: Detections
    ) -> tuple[Detections, Inspections, Detections]:
        """The fruit, what they look like, and the stems and other parts."""
        is_part = np.array([name in PART_KINDS for name in boxes.species.tolist()], bool)
        detections, parts = boxes[~is_part], boxes[is_part]
        inspections = self._inspector.inspect(frame, detections)
        if self._detector.is_ours:
            least = self._detector.crops.least_scores(detections.species, self.settings.min_score)
            detections, inspections = with_berries_corrected(frame, detections, inspections, least)
        inspections.stem_direction = with_detected_stems(
            inspections.stem_direction, detections, parts
        )
        return detections, inspections, parts

"""The pipeline: detect, inspect, locate, track, advise."""

from dataclasses import replace
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import CAMERA_FAULT, PART_KINDS, PerceptionResult
from fruit_perception.learning.loading import open_detector, open_inspector
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crops
from fruit_perception.stages.advise.adviser import Adviser
from fruit_perception.stages.check.depth_scale import depth_scale_warning
from fruit_perception.stages.detect.berries import with_berries_corrected
from fruit_perception.stages.detect.stems import with_detected_stems
from fruit_perception.stages.locate.locate import locate
from fruit_perception.stages.outputs import Candidates, Detections, Vetoes
from fruit_perception.stages.results import as_fruit, as_parts, as_targets
from fruit_perception.stages.track.tracker import Tracker

_SIZES = ("min", "typical", "max")
CAMERA_FRAME_WARNING = (
    "Tracking in the camera's frame, so views cannot be fused while it moves. "
    "Set target_frame to a fixed tf frame."
)


class Perception:
    """Frames in, targets out. Keywords change `settings`: `Perception(species="apple")`.

    One instance serves one camera, from one thread at a time.
    """

    def __init__(self, settings: Settings | None = None, **changes: Any) -> None:
        self.settings = settings = (settings or Settings()).changed(changes)
        self._detector = open_detector(settings)
        self._adviser = Adviser(settings, self._detector.crops)
        self._tracker = Tracker(settings.track)
        self._inspector = open_inspector(settings, self._detector.crops)
        self._blas = ThreadpoolController().select(user_api="blas")

    def configure(self, settings: Settings) -> None:
        """Change settings between frames. If they are refused, the old ones stay in force."""
        old = self.settings
        for (name, declared, value), (_, _, before) in zip(
            settings.walk(), old.walk(), strict=True
        ):
            if value != before and not declared.live:
                raise InputError(f"{name} can only be set at the start.")
        crops = Crops(settings.crops, self._detector.species)
        adviser = Adviser(settings, crops)
        self._detector.configure(settings, crops)
        if (settings.track, settings.target_frame) != (old.track, old.target_frame):
            self._tracker = Tracker(settings.track)
        self.settings = settings
        self._adviser, self._inspector.crops = adviser, crops

    def reset(self) -> None:
        """Forget all tracks, as before the first frame."""
        self._tracker.reset()
        self._adviser.reset()

    def detect(self, frame: Frame) -> Detections:
        """The first stage alone. Another thread may run it on the next frame during `process`."""
        return self._detector.detect(frame)

    def process(self, frame: Frame, found: Detections | None = None) -> PerceptionResult:
        """`found` is what `detect` gave for this frame, if it has run already."""
        # Our matrices are tiny, but they wake BLAS's threads, which then spin on another core.
        with self._blas.limit(limits=1):
            return self._process(frame, found)

    def _process(self, frame: Frame, found: Detections | None) -> PerceptionResult:
        settings = self.settings
        if settings.upside_down:
            frame = replace(frame, upside_down=True)

        found = self.detect(frame) if found is None else found
        is_part = np.array([name in PART_KINDS for name in found.species.tolist()], bool)
        detections, parts = found[~is_part], found[is_part]
        inspections = self._inspector.inspect(frame, detections)
        if self._detector.is_ours:
            detections, inspections = with_berries_corrected(
                frame, detections, inspections, settings.min_score
            )
        inspections.stem_direction = with_detected_stems(
            inspections.stem_direction, detections, parts
        )
        crops = self._detector.crops
        locations, reasons = locate(frame, detections, inspections, crops, settings.locate)
        faults = list(frame.faults)
        if frame.depth is not None and 2 * len(locations) < len(detections):
            sizes = (crops.column(detections.species, f"{n}_diameter") for n in _SIZES)
            if fault := depth_scale_warning(frame, detections.boxes, *sizes):
                faults.append(fault)
                locations, reasons = locations[:0], [fault] * len(detections)
        warnings = [CAMERA_FAULT + fault for fault in faults]
        fruit = as_fruit(detections, inspections, reasons)
        result = PerceptionResult(
            frame.stamp, frame.result_frame_id, [], fruit, as_parts(parts), warnings
        )
        if frame.depth is None:
            return result

        vetoes = Vetoes.none(len(locations))
        if warnings:
            vetoes.add(slice(None), "look_again", warnings[0])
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
        advice = self._adviser.advise(frame, locations, candidates, vetoes)
        result.targets = as_targets(
            fruit, locations, candidates, advice, frame.transform_camera_to_target
        )
        return result

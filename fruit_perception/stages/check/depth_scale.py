"""Tell depth in the wrong unit by the sizes that it gives the fruit."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.core.arrays import Array, Rows, row_medians
from fruit_perception.core.boxes import box_areas
from fruit_perception.core.depth import is_reading
from fruit_perception.core.frame import Frame
from fruit_perception.settings.crops import SHIPPED_SPECIES, Crops
from fruit_perception.stages.outputs import Detections

# What one count of a depth image stands for, by its power of ten in metres.
UNITS = {
    0: "metres",
    -1: "decimetres",
    -2: "centimetres",
    -3: "millimetres",
    -4: "0.1 mm, as a RealSense D405 gives",
    -6: "micrometres",
}
# So many fruit must be impossible by a like factor. For a power of ten, a very sure one is enough.
_LEAST_FRUIT, _VERY_SURE_SCORE = 3, 0.75
_PATCH = np.linspace(-0.25, 0.25, 5, dtype=np.float32)


@dataclass(eq=False)
class _Sizes(Rows):
    """Diameters in metres: as depth gives them, and those of each detection's crop."""

    measured: Array
    smallest: Array
    typical: Array
    largest: Array
    score: Array

    @property
    def factor(self) -> float:
        return float(np.median(self.measured / self.typical))

    def are_mended_by(self, divisor: float, least: int) -> bool:
        """Whether most sizes, and at least `least`, are impossible until divided by this."""
        as_given, rescaled = (
            (sizes >= self.smallest) & (sizes <= self.largest)
            for sizes in (self.measured, self.measured / divisor)
        )
        mended, spoiled = (rescaled & ~as_given).sum(), (as_given & ~rescaled).sum()
        return bool(mended > 2 * spoiled and mended >= max(least, len(self) / 2))


def scale_fault(frame: Frame, detections: Detections, crops: Crops) -> str:
    """Why the sizes of the fruit show that depth's scale is wrong, or ""."""
    assert frame.depth is not None
    sizes = _sizes_of(frame, detections, crops)
    if not len(sizes):
        return ""
    factor, assumed = sizes.factor, _unit_of(frame.depth)
    least = 1 if sizes.score.max() >= _VERY_SURE_SCORE else _LEAST_FRUIT
    decade = round(np.log10(factor))
    is_decimal = decade != 0 and 0.45 < factor / 10.0**decade < 1.8
    if is_decimal and sizes.are_mended_by(10.0**decade, least):
        if assumed - decade in UNITS:
            cause = f"Its unit is probably {UNITS[assumed - decade]}."
        elif decade == -3:
            cause = "The values were probably divided by 1000 once too often."
        else:
            cause = "Check the driver's depth unit."
    elif sizes.are_mended_by(factor, _LEAST_FRUIT) and not _fit_another_crop(sizes, crops):
        cause = "Check the driver's depth unit and the camera's focal length."
    else:
        return ""
    return (
        f"The depth scale cannot be right: it makes the fruit {factor:.3g} times their usual "
        f"size, so no target is given. {frame.depth.dtype} depth must be in {UNITS[assumed]}. "
        f"{cause}"
    )


def species_warning(frame: Frame, detections: Detections, crops: Crops) -> str:
    """A sentence if most fruit have the size of another crop than their own, or ""."""
    sizes = _sizes_of(frame, detections, crops)
    if not len(sizes) or not sizes.are_mended_by(sizes.factor, _LEAST_FRUIT):
        return ""
    return (
        f"The fruit measure {sizes.factor:.3g} times their usual size, so none is cleared. Check "
        "that the model, the species and the crop profile are those of these plants."
    )


def _fit_another_crop(sizes: _Sizes, crops: Crops) -> bool:
    """Apples that a model calls strawberries are no fault of depth."""
    size = np.median(sizes.measured)
    return any(
        crops[name].min_diameter <= size <= crops[name].max_diameter for name in SHIPPED_SPECIES
    )


def _unit_of(depth: Array) -> int:
    return 0 if depth.dtype.kind == "f" else -3


def _sizes_of(frame: Frame, detections: Detections, crops: Crops) -> _Sizes:
    """Of the detections that have depth."""
    assert frame.depth is not None and frame.camera is not None
    boxes = detections.boxes
    measured = _raw_readings(frame.depth, frame.color.shape[1], boxes) * 10.0 ** _unit_of(
        frame.depth
    )
    measured *= np.sqrt(box_areas(boxes)) / frame.camera.fx
    smallest, typical, largest = (
        crops.column(detections.species, f"{n}_diameter") for n in ("min", "typical", "max")
    )
    return _Sizes(measured, smallest, typical, largest, detections.scores)[measured > 0]


def _raw_readings(depth: Array, color_width: int, boxes: Array) -> Array:
    """The median reading in the middle of each box, however far it claims to be; NaN for none."""
    if not len(boxes):
        return np.empty(0)
    boxes = (boxes * (depth.shape[1] / color_width)).astype(np.float32)
    middles, sides = (boxes[:, :2] + boxes[:, 2:]) / 2 - 0.5, boxes[:, 2:] - boxes[:, :2]
    columns = middles[:, :1] + sides[:, :1] * np.tile(_PATCH, len(_PATCH))
    rows = middles[:, 1:] + sides[:, 1:] * np.repeat(_PATCH, len(_PATCH))
    readings = cv2.remap(depth, columns, rows, cv2.INTER_NEAREST)
    return row_medians(np.where(is_reading(readings), readings.astype(np.float64), np.nan))

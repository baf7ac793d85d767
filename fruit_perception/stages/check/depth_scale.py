"""Tell depth in the wrong unit by the sizes that it gives the fruit."""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame

# What one count of a depth image stands for, by its power of ten in metres.
UNITS = {
    0: "metres",
    -1: "decimetres",
    -2: "centimetres",
    -3: "millimetres",
    -4: "0.1 mm, as a RealSense D405 gives",
    -6: "micrometres",
}
# This many fruit that are all impossible by a like factor condemn depth even in no known unit.
LEAST_WITNESSES = 3
_PATCH = np.linspace(-0.25, 0.25, 5, dtype=np.float32)


def depth_scale_warning(
    frame: Frame, boxes: Array, smallest: Array, typical: Array, largest: Array
) -> str | None:
    """Why this frame's depth cannot be used, if so. Diameters are each detection's crop's."""
    assert frame.depth is not None and frame.camera is not None
    assumed = 0 if frame.depth.dtype.kind == "f" else -3
    sides = np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(1))
    sizes = _raw_readings(frame.depth, frame.color.shape[1], boxes) * 10.0**assumed
    sizes *= sides / frame.camera.fx
    read = sizes > 0
    if not read.any():
        return None
    sizes, smallest, typical, largest = (each[read] for each in (sizes, smallest, typical, largest))
    factor = float(np.median(sizes / typical))

    def possible(divisor: float) -> Array:
        fits: Array = (sizes / divisor >= smallest) & (sizes / divisor <= largest)
        return fits

    decade = round(np.log10(factor))
    is_decimal = decade != 0 and 0.45 < factor / 10.0**decade < 1.8
    as_given, rescaled = possible(1), possible(10.0**decade if is_decimal else factor)
    witnesses, defenders = (rescaled & ~as_given).sum(), (as_given & ~rescaled).sum()
    if witnesses <= 2 * defenders or 2 * witnesses < len(sizes):
        return None
    if not is_decimal and witnesses < max(LEAST_WITNESSES, 3 * as_given.sum()):
        return None
    if is_decimal and assumed - decade in UNITS:
        cause = f"Its unit is probably {UNITS[assumed - decade]}."
    elif is_decimal and decade == -3:
        cause = "The values were probably divided by 1000 once too often."
    else:
        cause = "Check the driver's depth unit, the camera's focal length and the species."
    return (
        f"The depth scale cannot be right: it makes the fruit {factor:.3g} times their usual "
        f"size, so no target is given. {frame.depth.dtype} depth must be in {UNITS[assumed]}. "
        f"{cause}"
    )


def _raw_readings(depth: Array, color_width: int, boxes: Array) -> Array:
    """The median reading in the middle of each box, however far it claims to be; 0 for none."""
    boxes = (boxes * (depth.shape[1] / color_width)).astype(np.float32)
    middles, sides = (boxes[:, :2] + boxes[:, 2:]) / 2 - 0.5, boxes[:, 2:] - boxes[:, :2]
    columns = middles[:, :1] + sides[:, :1] * np.tile(_PATCH, len(_PATCH))
    rows = middles[:, 1:] + sides[:, 1:] * np.repeat(_PATCH, len(_PATCH))
    readings = cv2.remap(depth, columns, rows, cv2.INTER_NEAREST).astype(np.float64)
    valid = np.isfinite(readings) & (readings > 0)
    if depth.dtype.kind == "u":
        valid &= readings < np.iinfo(depth.dtype).max
    ordered = np.sort(np.where(valid, readings, np.inf), 1)
    median = ordered[np.arange(len(boxes)), valid.sum(1) // 2]
    return np.where(valid.any(1), median, 0)

"""One camera's result as JSON values and as text."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

from fruit_perception.calibration.directions import named
from fruit_perception.calibration.estimate import CameraCalibration, Measured
from fruit_perception.calibration.mount import Joint
from fruit_perception.core.arrays import Array, length
from fruit_perception.settings.input import InputSettings
from fruit_perception.stages.calibration.model import MOUNT, SHIFT, TURN


def as_json(camera: CameraCalibration, joint: Joint) -> dict[str, Any]:
    """The fields that docs/calibration.md lists."""
    measured = {"depth_scale": camera.depth_scale, "delay_sec": camera.delay_sec}
    return {
        "frame_id": camera.frame_id,
        "correction": camera.correction.tolist(),
        "covariance": camera.covariance.tolist(),
        "deviation_at_fruit": camera.deviation,
        "undetermined": [
            {**vars(each), "axis": each.axis.tolist()}
            for each in named(camera.undetermined, camera.range)
        ],
        **{name: value and asdict(value) for name, value in measured.items()},
        "joint": {
            "parent": joint.parent,
            "child": joint.child,
            "is_new": joint.is_new,
            "urdf": joint.urdf,
            "static_transform": joint.static_transform,
        },
        "views": len(np.unique(camera.sightings.view)),
        "fruit": len(np.unique(camera.sightings.landmark)),
        "residual_before": _median(camera.before),
        "residual_after": _median(camera.after),
    }


def as_lines(
    camera: CameraCalibration, joint: Joint, reference: str, settings: InputSettings | None
) -> Iterator[str]:
    """What was found and what to do.

    `reference` is the camera that the others are aligned to. `settings` are those of the run, or
    None if several cameras share them, so that they cannot correct one.
    """
    sightings, is_reference = camera.sightings, camera.frame_id == reference
    yield (
        f"{len(np.unique(sightings.landmark))} fruit in {len(np.unique(sightings.view))} views. "
        f"Median residual: {_median(camera.before) * 1000:.1f} mm before, "
        f"{_median(camera.after) * 1000:.1f} mm after."
    )
    if len(camera.undetermined) == 6:
        if is_reference:
            yield "Its mount is undetermined, and is kept. The other cameras are aligned to it."
        else:
            yield f"Its mount is undetermined. Let it and {reference} see the same fruit."
        return
    yield f"Correction{'' if is_reference else f', aligned to {reference}'}:"
    yield from _table(camera)
    yield f"What is corrected is uncertain by {camera.deviation * 1000:.1f} mm at the fruit."
    for each in named(camera.undetermined, camera.range):
        yield f"Undetermined, and left as it is: {each.name}. {each.remedy}"
    yield _scale_line(camera.depth_scale, settings)
    yield _delay_line(camera.delay_sec, settings)
    if camera.focal_scale:
        yield (
            f"The focal length seems {abs(camera.focal_scale.value - 1):.1%} off. Calibrate the "
            "lens first, and then run this again."
        )
    if joint.is_new:
        yield (
            f"The recording has no fixed joint above {camera.frame_id}. Add this one below it, "
            "and give the images the child's name. Or multiply each pose by the correction."
        )
    else:
        yield f"Replace the origin of the joint from {joint.parent} to {joint.child} in the URDF:"
    yield f"  {joint.urdf}"
    yield "or as a static transform:"
    yield f"  {joint.static_transform}"


def _table(camera: CameraCalibration) -> Iterator[str]:
    """Each value with one standard deviation."""
    units = np.array([np.degrees(1)] * 3 + [1000] * 3)
    values, deviations = camera.errors[MOUNT] * units, np.sqrt(camera.covariance.diagonal()) * units
    yield " " * 17 + "".join(f"{axis:>18}" for axis in ("x (right)", "y (down)", "z (forward)"))
    for label, part, digits in (("shift (mm)", SHIFT, 1), ("turn (degrees)", TURN, 2)):
        cells = zip(values[part].round(digits) + 0.0, deviations[part], strict=True)
        texts = [f"{value:.{digits}f} +/- {deviation:.{digits}f}" for value, deviation in cells]
        yield f"  {label:15}" + "".join(f"{text:>18}" for text in texts)


def _scale_line(scale: Measured | None, settings: InputSettings | None) -> str:
    if scale is None:
        return (
            "Depth's scale is undetermined, and is taken to be right. To measure it, move nearer "
            "to the fruit and further away."
        )
    found = f"Depth's scale: {scale.value:.4f} +/- {scale.deviation:.4f}."
    if not scale.is_significant:
        return f"{found} It needs no change."
    if settings is None:
        return f"{found} The correction needs this camera's depth multiplied by that."
    value = settings.depth_scale * scale.value
    return f"{found} The correction needs the setting input.depth_scale={value:.4f}"


def _delay_line(delay: Measured | None, settings: InputSettings | None) -> str:
    if delay is None:
        return (
            "The delay against tf is undetermined, and is taken to be zero. To measure it, record "
            "video while the arm speeds up and slows down."
        )
    found = f"Delay against tf: {delay.value * 1000:.1f} +/- {delay.deviation * 1000:.1f} ms."
    if not delay.is_significant:
        return f"{found} It needs no change."
    if settings is None:
        return f"{found} Have its driver subtract that from the stamps."
    return f"{found} Use the setting input.delay={settings.delay + delay.value:.4f}"


def _median(offsets: Array) -> float:
    return float(np.median(length(offsets)))

"""Draw the residuals before and after the correction, as SVG."""

from collections.abc import Iterator
from html import escape

import numpy as np

from fruit_perception.calibration.estimate import CameraCalibration
from fruit_perception.core.arrays import Array, length

_SIDE, _MARGIN, _TITLE = 260, 60, 50  # pixels
_COLORS = {"before": "#d55e00", "after": "#0072b2"}
_MOST_DOTS = 1500


def residuals_svg(cameras: list[CameraCalibration]) -> str:
    """A row for each camera: the residuals from the front, from above, and view by view."""
    width, height = 3 * (_SIDE + _MARGIN) + _MARGIN // 2, _SIDE + _MARGIN + _TITLE
    rows = [
        f'<g transform="translate({_MARGIN} {row * height + _TITLE})">{"".join(_row(camera))}</g>'
        for row, camera in enumerate(cameras)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height * len(rows)}" '
        f'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>'
        f"{''.join(rows)}</svg>\n"
    )


def _row(camera: CameraCalibration) -> Iterator[str]:
    residuals = {"before": camera.before * 1000, "after": camera.after * 1000}
    limit = 5 * int(max(np.quantile(length(each), 0.98) for each in residuals.values()) // 5 + 1)
    name = "".join(c if c.isprintable() else "?" for c in camera.frame_id)
    medians = ", ".join(
        f'<tspan fill="{_COLORS[when]}">{when} {np.median(length(each)):.1f} mm</tspan>'
        for when, each in residuals.items()
    )
    yield f'<text y="-24" font-size="15">{escape(name)}: median residual {medians}</text>'
    stride = len(camera.before) // _MOST_DOTS + 1
    for column, (axis, sign, label) in enumerate([(1, 1, "y, down"), (2, -1, "z, forward")]):
        dots = {
            when: (each[::stride, [0, axis]] * (1, sign) / limit + 1) / 2
            for when, each in residuals.items()
        }
        ends = (-limit, limit), (-limit * sign, limit * sign)
        yield _panel(column, dots, "x, right (mm)", f"{label} (mm)", *ends)
    views = np.unique(camera.sightings.view)
    dots = {}
    for when, each in residuals.items():
        heights = np.array([np.median(length(each[camera.sightings.view == v])) for v in views])
        dots[when] = np.stack([np.linspace(0.02, 0.98, len(views)), 1 - heights / limit], 1)
    yield _panel(2, dots, "view", "median residual (mm)", (1, len(views)), (limit, 0))


def _panel(
    column: int, dots: dict[str, Array], across: str, down: str,
    left_right: tuple[int, int], top_bottom: tuple[int, int],
) -> str:  # fmt: skip
    """`dots` (N, 2) are shares of the panel's side. Those outside it are drawn on its border."""
    parts = [f'<rect width="{_SIDE}" height="{_SIDE}" fill="none" stroke="#888"/>']
    for when, places in dots.items():
        pixels = places.clip(0, 1) * _SIDE
        circles = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2"/>' for x, y in pixels)
        parts.append(f'<g class="{when}" fill="{_COLORS[when]}" fill-opacity="0.6">{circles}</g>')
    texts = [
        (0, _SIDE + 16, "start", left_right[0]), (_SIDE, _SIDE + 16, "end", left_right[1]),
        (-5, 10, "end", top_bottom[0]), (-5, _SIDE, "end", top_bottom[1]),
        (_SIDE // 2, _SIDE + 20, "middle", across),
    ]  # fmt: skip
    parts += [f'<text x="{x}" y="{y}" text-anchor="{at}">{text}</text>' for x, y, at, text in texts]
    turned = f"translate(-10 {_SIDE // 2}) rotate(-90)"
    parts.append(f'<text transform="{turned}" text-anchor="middle">{down}</text>')
    return f'<g transform="translate({column * (_SIDE + _MARGIN)})">{"".join(parts)}</g>'

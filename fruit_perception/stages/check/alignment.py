"""Whether depth's edges lie on colour's, by cross-correlation of their orientations.

An edge is a complex number with twice the gradient's angle. Two edges then agree whichever side is
the brighter or the nearer, and unrelated edges cancel.
"""

import cv2
import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.check.thumbnail import Thumbnail

# The gradient, a cell, at which an edge counts half: in levels, in log depth, in share of holes.
_COLOR_STEP, _DEPTH_STEP, _HOLE_STEP = 12.0, 0.01, 0.2
_HOLE_WEIGHT = 0.5  # A hole's border often follows an edge, but less surely than a step.
_SEARCH = 16  # cells each way
_ZOOMS = 1.0 + 0.015 * np.arange(-4, 5)
# Scores are in standard deviations of the correlation over all shifts. Chance gives up to 4.
_CHANCE, _SURE = 3.0, 5.0
_TIE = 0.8  # A peak with this share of the best score, give or take 1, is as likely.
# A shift must pass both a limit in cells, for what can be measured, and one in metres at the fruit.
_USUAL_SHIFT, _MAX_SHIFT = (0.5, 0.007), (1.5, 0.012)
# Old depth from a camera that moves forward is wrong in range by the same share as in size.
_MAX_ZOOM, _HARMLESS_RANGE_ERROR = 0.0175, 0.01
_LEAST_SPREAD = 20  # cells
_NEAR = 1.25  # times the range of the fruit
_LEAST_EDGE_ENERGY = 10.0
_REMEDY = (
    "Turn on the driver's depth alignment and the synchronisation of its streams, or recalibrate "
    "the camera."
)


def alignment_fault(thumbnail: Thumbnail, fruit_range: float) -> tuple[str, Array]:
    """Why depth cannot be used or "", and the shift (2,) in pixels that is too small for a fault.

    `fruit_range` is how far away the fruit are, in metres. Without edges, all is taken as aligned.
    """
    aligned = "", np.zeros(2)
    if min(thumbnail.depth.shape) <= 2 * _SEARCH:
        return aligned
    color = _without_mean(_edges(thumbnail.color, _COLOR_STEP))
    holes = np.isnan(thumbnail.depth).astype(np.float32)
    steps = _edges(np.log(thumbnail.depth), _DEPTH_STEP)
    depth = _without_mean(steps + _HOLE_WEIGHT * _edges(holes, _HOLE_STEP))
    if min(np.vdot(color, color), np.vdot(depth, depth)) < _LEAST_EDGE_ENERGY:
        return aligned

    # Old depth is off most where the scene is near, so the edges at the fruit's range come first.
    # An edge belongs to its nearer side.
    nearest = cv2.erode(np.nan_to_num(thumbnail.depth, nan=np.inf), np.ones((3, 3), np.uint8))
    near_edges = depth * (nearest < _NEAR * fruit_range)[..., None]
    scores, spread = _correlation(color, near_edges)
    tried = [(near_edges, spread)]
    if scores.max() < _SURE or _has_two_peaks(scores):
        scores, spread = _correlation(color, depth)
        tried.append((depth, spread))
    unshifted_score = _best_within(scores, 1)
    row, column = np.unravel_index(scores.argmax(), scores.shape)
    if scores.max() < _SURE:
        if unshifted_score < _CHANCE:
            return f"Depth's edges match none of colour's. {_REMEDY}", np.zeros(2)
        return aligned

    cells = np.array([_peak(scores[row], column), _peak(scores[:, column], row)]) - _SEARCH
    shift = cells * thumbnail.cell_size
    pixels = np.hypot(*shift)
    size = np.array([np.hypot(*cells), pixels * fruit_range / thumbnail.camera.fx])
    if (size > _MAX_SHIFT).all():
        return f"Depth's edges lie {pixels:.0f} pixels from colour's. {_REMEDY}", shift
    zooms = (_best_zoom(color, edges, cells, _SURE * spread) for edges, spread in tried)
    zoom = next(filter(None, zooms), 1.0)
    if abs(zoom - 1) > max(_MAX_ZOOM, _HARMLESS_RANGE_ERROR / fruit_range):
        return f"Depth shows the scene at {zoom:.2f} times colour's size. {_REMEDY}", shift
    return ("", shift) if (size > _USUAL_SHIFT).all() else aligned


def _best_within(scores: Array, cells: int) -> float:
    middle = slice(_SEARCH - cells, _SEARCH + cells + 1)
    return float(scores[middle, middle].max())


def _has_two_peaks(scores: Array) -> bool:
    """A lone near edge may fit another edge of the picture as well as its own."""
    return bool(_best_within(scores, 3) < scores.max() < _best_within(scores, 1) / _TIE + 1)


def _edges(image: Array, step: float) -> Array:
    """(H, W, 2) with lengths up to 1. A gradient that touches NaN is no edge."""
    dx = cv2.Sobel(image, cv2.CV_32F, 1, 0, scale=1 / (8 * step))
    dy = cv2.Sobel(image, cv2.CV_32F, 0, 1, scale=1 / (8 * step))
    channels = np.ones((1, 3 if image.ndim == 3 else 1))
    xx, yy, xy = (cv2.transform(each, channels) for each in (dx * dx, dy * dy, dx * dy))
    weight = 1 / (1 + xx + yy)
    return cv2.patchNaNs(cv2.merge([(xx - yy) * weight, 2 * xy * weight]))


def _without_mean(edges: Array) -> Array:
    """Stripes and slopes agree at every shift, so the local mean tells nothing."""
    return edges - cv2.blur(edges, (9, 9))


def _correlation(color: Array, depth: Array) -> tuple[Array, float]:
    """The score of each shift of up to `_SEARCH` cells, and the correlation that scores 1.

    No shift is in the middle.
    """
    rows, columns = (cv2.getOptimalDFTSize(side + _SEARCH) - side for side in color.shape[:2])
    color, depth = (
        cv2.dft(cv2.copyMakeBorder(each, 0, rows, 0, columns, cv2.BORDER_CONSTANT))
        for each in (color, depth)
    )
    scores = cv2.idft(cv2.mulSpectrums(depth, color, 0, conjB=True), flags=cv2.DFT_SCALE)[..., 0]
    shifts = np.arange(-_SEARCH, _SEARCH + 1)
    scores = scores[np.ix_(shifts, shifts)]
    spread = max(1.48 * float(np.median(np.abs(scores))), 1e-9)
    return scores / spread, spread


def _best_zoom(color: Array, depth: Array, shift: Array, least: float) -> float | None:
    """None if the edges cannot tell, or their correlation stays under `least`.

    Depth that is older than colour differs by a zoom when the camera moves forward.
    """
    height, width = color.shape[:2]
    # Stereo fattens things. In one thing alone, that cannot be told from a zoom.
    moments = cv2.moments(cv2.transform(depth * depth, np.ones((1, 2))))
    if moments["mu20"] + moments["mu02"] <= _LEAST_SPREAD**2 * moments["m00"]:
        return None
    # Without the blur, interpolation would favour a zoom of exactly 1.
    depth = cv2.GaussianBlur(depth, (3, 3), 0)

    def score(zoom: float) -> float:
        matrix = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), 0, zoom)
        matrix[:, 2] = matrix[:, 2] + shift
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return float(np.vdot(color, cv2.warpAffine(depth, matrix, (width, height), flags=flags)))

    middle = len(_ZOOMS) // 2
    scores = np.full(len(_ZOOMS), -np.inf)
    best = middle
    # Climb from a zoom of 1, so that an aligned frame costs three warps.
    while unknown := [i for i in (best, best - 1, best + 1) if _is_unknown(scores, i)]:
        scores[unknown] = [score(_ZOOMS[i]) for i in unknown]
        best = int(scores.argmax())
    if scores[best] < least:
        return None
    return float(np.interp(_peak(scores, best), np.arange(len(_ZOOMS)), _ZOOMS))


def _is_unknown(scores: Array, index: int) -> bool:
    return 0 <= index < len(scores) and scores[index] == -np.inf


def _peak(scores: Array, best: int | np.integer) -> float:
    """The top of the parabola through the best score and its two neighbours."""
    if not 0 < best < len(scores) - 1:
        return float(best)
    before, top, after = scores[best - 1 : best + 2]
    return float(best + (after - before) / max(2 * (2 * top - before - after), 1e-9))

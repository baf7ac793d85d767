"""Draw an evaluation's curves and confusion matrices."""

from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from fruit_perception.learning.evaluation.measure import Evaluation
from fruit_perception.learning.evaluation.metrics import RECALL_STEPS, SCORE_STEPS


def write_plots(evaluation: Evaluation, curves_path: Path, confusion_path: Path) -> None:
    """Each path's suffix gives its format. Needs matplotlib."""
    with rc_context({"text.parse_math": False}):  # Class names are plain text.
        _curves(evaluation).savefig(curves_path)
        _confusion(evaluation).savefig(confusion_path)


def _curves(evaluation: Evaluation) -> Figure:
    figure = Figure((10, 8), layout="constrained")
    figure.suptitle("At IoU 0.5. The dotted line is min_score.")
    by_recall, *by_score = figure.subplots(2, 2).flat
    for curve in evaluation.curves.values():
        by_recall.plot(RECALL_STEPS, curve.precision_by_recall[0])
        reached = curve.scores.max(initial=0) >= SCORE_STEPS
        for axes, values in zip(by_score, curve.by_score(SCORE_STEPS), strict=True):
            axes.plot(SCORE_STEPS[reached], values[reached])
    by_recall.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
    by_recall.legend(by_recall.lines, list(evaluation.curves))
    for axes, name in zip(by_score, ("precision", "recall", "F1"), strict=True):
        axes.axvline(evaluation.min_score, color="grey", linestyle=":")
        axes.set(xlabel="least score", ylabel=name, xlim=(0, 1), ylim=(0, 1.02))
    return figure


def _confusion(evaluation: Evaluation) -> Figure:
    counts = evaluation.confusion()
    names = np.array([*evaluation.dataset.class_names, "background"])
    occurs = counts.any(axis=0) | counts.any(axis=1)
    names, counts = names[occurs], counts[occurs][:, occurs]
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    side = min(3.5 + 0.5 * len(names), 20)
    figure = Figure((2 * side, side), layout="constrained")
    panels = ("counts", counts, "d"), ("shares of each row", shares, ".2f")
    for axes, (title, values, style) in zip(figure.subplots(1, 2), panels, strict=True):
        axes.imshow(values, cmap="Blues", vmin=0)
        axes.set(title=title, xlabel="detected", ylabel="labelled")
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right")
        axes.set_yticks(range(len(names)), names)
        for row, column in np.argwhere(counts):
            color = "white" if values[row, column] > 0.6 * values.max() else "black"
            text = format(values[row, column], style)
            axes.text(column, row, text, ha="center", va="center", color=color)
    return figure

"""Write report.html: one file that holds its own data, pictures, style and scripts."""

import html
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from fruit_perception.core.target import CAMERA_FAULT, DRIVABLE
from fruit_perception.core.version import __version__
from fruit_perception.io.results.drawing import STRATEGY_COLORS
from fruit_perception.report.summary import Summary
from fruit_perception.settings import Settings

_ASSETS = Path(__file__).parent / "assets"


def write_report(
    path: Path, title: str, summary: Summary, settings: Settings, notes: Sequence[str]
) -> None:
    """`notes` are about the run's input, such as frames that were skipped."""
    run = {
        "frames": summary.frames,
        "duration": summary.duration if settings.tracking else None,
        "targets": summary.targets,
        "detections": summary.detections,
        "timeline": summary.timeline(),
        "faultyFrames": summary.faulty_frames,
        "faultyBins": summary.faulty_bins(),
        "cameraFault": CAMERA_FAULT,
        "framesABin": summary.frames_a_bin,
        "opensAt": summary.richest.index if summary.richest else 0,
        "colors": STRATEGY_COLORS,
        "pickable": DRIVABLE,
        "settings": [[name, value, value != it.default] for name, it, value in settings.walk()],
        "snapshots": summary.snapshots(),
    }
    frames = summary.frames
    page = Template(_asset("report.html")).substitute(
        title=html.escape(title),
        version=__version__,
        faults="".join(_item(each.text, each.where(frames)) for each in summary.faults),
        notes="".join(_item(each.text, each.where(frames)) for each in summary.warnings)
        + "".join(map(_item, notes)),
        reasons="".join(
            _item(each.text, f"{each.count} fruit in {each.where(frames)}")
            for each in summary.reasons
        ),
        style=_asset("report.css"),
        script=_asset("scene.js") + _asset("report.js"),
        # Without "<" no name in the data can end its script element.
        run=json.dumps(run).replace("<", "\\u003c"),
    )
    path.write_text(page, encoding="utf-8", errors="replace")


def _item(text: str, where: str = "") -> str:
    return f"<li>{html.escape(text)} <small>{html.escape(where)}</small></li>"


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")

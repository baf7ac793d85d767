"""Write report.html: one file that holds its own data, pictures, style and scripts."""

import html
import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any

from fruit_perception.core.target import CAMERA_FAULT, DRIVABLE
from fruit_perception.core.version import __version__
from fruit_perception.io.results.drawing import STRATEGY_COLORS
from fruit_perception.report.remarks import Remarks
from fruit_perception.report.row_map import mapped_fruit
from fruit_perception.report.summary import Summary

_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = ("common", "scene", "picture", "timeline", "row", "card", "report")
_MOST_ATTEMPTS = 1000


@dataclass(frozen=True)
class Harvest:
    """What a simulated harvest adds to its report.

    Attributes:
        film: A .webm or .mp4 video, or a .webp or .gif animation. The page holds a copy.
        tally: Pairs of a label and its figure.
        note: A sentence under the tally.
    """

    film: Path | None
    tally: Sequence[tuple[str, str]]
    note: str = ""


def write_report(
    path: Path, title: str, summary: Summary, notes: Sequence[str], harvest: Harvest | None = None
) -> None:
    """`summary` must be finished. `notes` are about the input, such as frames that were skipped."""
    page = Template(_asset("report.html")).substitute(
        title=html.escape(title),
        version=__version__,
        harvest=_harvest(harvest) if harvest else "",
        faults=_items(summary, summary.faults),
        notes=_items(summary, summary.warnings) + "".join(map(_item, notes)),
        reasons="".join(_item(each.text, summary.how_often(each)) for each in summary.reasons),
        style=_asset("report.css"),
        script="".join(_asset(f"{name}.js") for name in _SCRIPTS),
        # Without "<" no name in the data can end its script element.
        run=json.dumps(_run(summary)).replace("<", "\\u003c"),
    )
    path.write_text(page, encoding="utf-8", errors="replace")


def _run(summary: Summary) -> dict[str, Any]:
    """The script's data. A `fruit` in a target or an attempt is an index into the list `fruit`."""
    settings, totals, kept = summary.settings, summary.totals, summary.kept()
    fruit = mapped_fruit(summary, {r.whole for each in kept for r in each.records.values()})
    index_of = {record: index for index, record in enumerate(fruit)}
    for each in kept:
        for target in each.data["targets"]:
            record = each.records.get(target["id"])
            target["fruit"] = index_of.get(record.whole) if record else None
    fruit_of = {id(p): index_of.get(r) for r, picks in summary.attempts.items() for p in picks}
    attempts = [
        {
            "fruit": fruit_of.get(id(pick)),
            "start": pick.stamp - summary.first_stamp,
            "duration": pick.duration_sec,
            "outcome": pick.outcome,
            "message": pick.message,
        }
        for pick in summary.picks[:_MOST_ATTEMPTS]
    ]
    return {
        "frames": summary.frames,
        "cameras": list(summary.cameras),
        "isTracked": settings.tracking,
        "duration": summary.span.duration_sec,
        "targets": summary.targets,
        "detections": summary.detections,
        "totals": {**vars(totals), "sizes": [[*key, n] for key, n in sorted(totals.sizes.items())]},
        "fruit": list(fruit.values()),
        "attempts": attempts,
        "attemptCount": len(summary.picks),
        "timeline": summary.timeline(),
        "faultyFrames": summary.faulty_frames,
        "faultyBins": summary.faulty_bins(),
        "cameraFault": CAMERA_FAULT,
        "framesABin": summary.frames_a_bin,
        "opensAt": summary.richest.index if summary.richest else 0,
        "colors": STRATEGY_COLORS,
        "pickable": DRIVABLE,
        "settings": [[name, value, value != it.default] for name, it, value in settings.walk()],
        "snapshots": [each.data for each in kept],
    }


def _harvest(harvest: Harvest) -> str:
    film = ""
    if harvest.film:
        kind, data = harvest.film.suffix[1:], b64encode(harvest.film.read_bytes()).decode()
        if kind in ("webm", "mp4"):
            source = f"data:video/{kind};base64,{data}"
            film = f'<video controls autoplay muted loop playsinline src="{source}"></video>'
        else:
            film = f'<img alt="The harvest" src="data:image/{kind};base64,{data}">'
    tally = "".join(
        f"<div><dt>{html.escape(label)}</dt><dd>{html.escape(figure)}</dd></div>"
        for label, figure in harvest.tally
    )
    note = html.escape(harvest.note)
    return Template(_asset("harvest.html")).substitute(film=film, tally=tally, note=note)


def _items(summary: Summary, remarks: Remarks) -> str:
    return "".join(_item(each.text, summary.where(each), each.picture) for each in remarks)


def _item(text: str, where: str = "", picture: int | None = None) -> str:
    button = "" if picture is None else f' <button data-frame="{picture}">Show the first</button>'
    return f"<li>{html.escape(text)} <small>{html.escape(where)}{button}</small></li>"


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")

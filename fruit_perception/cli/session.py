"""Run frames through the pipeline into an output folder: what `replay` and `demo` share."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from fruit_perception.cli.output import Output
from fruit_perception.cli.overlap import run_ahead
from fruit_perception.cli.terminal import print_targets, progress, say, warn
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.notes import Notes
from fruit_perception.io.results.lines import frame_line
from fruit_perception.pipeline import Perception
from fruit_perception.report.page import write_report
from fruit_perception.report.summary import Summary

TARGETS_FILE, REPORT_FILE, RESULT_BAG = "targets.jsonl", "report.html", "results_bag"
CHANGES_FILE = "changes.txt"
RESULT_FILES = (TARGETS_FILE, REPORT_FILE, CHANGES_FILE, RESULT_BAG)
"""Every run claims them all, so that no earlier run's file stays beside its own."""


def run_frames(
    frames: Iterable[Frame],
    perception: Perception,
    out: Output,
    title: str,
    count: int | None = None,
    notes: Notes | None = None,
    mcap: bool = False,
) -> Summary:
    """`count` is how many frames to expect. The frames' source may add to `notes` as it goes."""
    notes = notes or Notes()
    summary = Summary(count)
    with without_library_threads(), ExitStack() as stack:
        lines = stack.enter_context((out.staging / TARGETS_FILE).open("w", encoding="utf-8"))
        bag = None
        if mcap:
            from fruit_perception.io.results.bag import result_bag

            bag = stack.enter_context(result_bag(out.staging / RESULT_BAG))
        results = stack.enter_context(closing(_results(frames, perception)))
        for frame, result in stack.enter_context(closing(progress(results, title, count))):
            print(frame_line(frame, result), file=lines)
            summary.add(frame, result)
            if bag:
                bag(frame, result)
    if summary.richest is None:
        raise InputError(" ".join([f"{title} gave no usable frame.", *list(notes)[:3]]))
    write_report(out.staging / REPORT_FILE, title, summary, perception.settings, list(notes))
    return summary


def print_summary(summary: Summary, title: str, notes: Iterable[str], folder: Path) -> None:
    """Call when the results are in `folder`: a terminal that has closed then loses nothing."""
    frames, richest = summary.frames, summary.richest
    if richest and richest.result.targets:
        heading = f"What to pick first in {richest.label}, in {richest.result.frame_id}"
        print_targets(richest.result, heading)
    for reason in summary.reasons:
        say(f"No position: {reason.text} ({reason.count} fruit in {reason.where(frames)})")
    for note in notes:
        warn(note)
    for warning in (*summary.warnings, *summary.faults):
        warn(f"{warning.text} ({warning.where(frames)})")
    facts = [f"{frames} frame{'s' * (frames != 1)}"]
    facts.append(f"{summary.targets / frames:.1f} targets a frame")
    if summary.faulty_frames:
        facts.append(f"nothing to pick in {summary.faulty_frames} with a camera fault")
    say(f"{title}: {', '.join(facts)}.")
    say(f"Report: {folder / REPORT_FILE}", "bold")


def _results(
    frames: Iterable[Frame], perception: Perception
) -> Generator[tuple[Frame, PerceptionResult], None, None]:
    """Reading, detecting and the later stages each have a thread, and work on successive frames."""
    perception.reset()
    detected = ((frame, perception.detect(frame)) for frame in run_ahead(frames))
    for frame, detections in run_ahead(detected):
        yield frame, perception.process(frame, detections)

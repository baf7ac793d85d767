"""Turn a run's results into its output folder: what `replay`, `demo` and `harvest` share."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from fruit_perception.cli.output import Output
from fruit_perception.cli.overlap import run_ahead
from fruit_perception.cli.terminal import print_targets, say, warn
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import PerceptionResult
from fruit_perception.core.threads import without_library_threads
from fruit_perception.io.notes import Notes
from fruit_perception.io.pick_log import read_picks
from fruit_perception.io.results.lines import frame_line
from fruit_perception.pipeline import Perception
from fruit_perception.records.season import TOTALS_FILE
from fruit_perception.records.table import FATES, FRUIT_FILE, write_fruit_csv
from fruit_perception.report.page import Harvest, write_report
from fruit_perception.report.summary import Summary
from fruit_perception.settings import Settings
from fruit_perception.stages.detect.detector import Detected
from fruit_perception.stages.propagate.keyframe import is_video_rate

TARGETS_FILE, REPORT_FILE, RESULT_BAG = "targets.jsonl", "report.html", "results_bag"
CHANGES_FILE = "changes.txt"
RESULT_FILES = (TARGETS_FILE, FRUIT_FILE, REPORT_FILE, CHANGES_FILE, TOTALS_FILE, RESULT_BAG)
"""Every run claims them all, so that no earlier run's file stays beside its own."""
_Writer = Callable[[Frame, PerceptionResult], None]


class Run:
    """Takes a run's results as they come.

    Attributes:
        picks: Set it to a picks.jsonl, to give the fruit their attempts.
        harvest: Set it to add a simulated harvest to the report.
    """

    def __init__(self, summary: Summary, writers: Sequence[_Writer]) -> None:
        self.summary, self._writers = summary, writers
        self.picks: Path | None = None
        self.harvest: Harvest | None = None

    def add(self, frame: Frame, result: PerceptionResult) -> None:
        """Take the next frame and its result."""
        self.summary.add(frame, result)
        for write in self._writers:
            write(frame, result)


@contextmanager
def recorded_run(
    out: Output,
    title: str,
    settings: Settings,
    count: int | None = None,
    notes: Notes | None = None,
    mcap: bool = False,
) -> Iterator[Run]:
    """Write the result files of the frames that the block adds. Raises InputError if it adds none.

    `count` is how many frames to expect. The frames' source may add to `notes` as it goes.
    """
    notes, summary = notes or Notes(), Summary(settings, count)
    with without_library_threads(), ExitStack() as stack:
        lines = stack.enter_context((out.staging / TARGETS_FILE).open("w", encoding="utf-8"))
        writers: list[_Writer] = [lambda *pair: print(frame_line(*pair), file=lines)]
        if mcap:
            from fruit_perception.io.results.bag import result_bag

            writers.append(stack.enter_context(result_bag(out.staging / RESULT_BAG)))
        yield (run := Run(summary, writers))
    if not summary.frames:
        raise InputError(" ".join([f"{title} gave no usable frame.", *list(notes)[:3]]))
    picks = read_picks(run.picks, notes) if run.picks else []
    summary.finish(picks)
    if picks and not summary.picks:
        notes.add(f"No attempt in {run.picks} has a stamp within this recording.")
    if strays := len(summary.picks) - sum(map(len, summary.attempts.values())):
        notes.add(f"Attempts at a place where no fruit was counted: {strays}.")
    if settings.tracking:
        write_fruit_csv(out.staging / FRUIT_FILE, list(summary.rows.values()))
    write_report(out.staging / REPORT_FILE, title, summary, list(notes), run.harvest)


def run_frames(frames: Iterable[Frame], perception: Perception, run: Run) -> None:
    """Reading, detecting and the later stages each have a thread, and work on successive frames."""
    perception.reset()
    settings, stamps = perception.settings, dict[str, float]()

    def detect(frame: Frame) -> tuple[Frame, Detected | None]:
        interval_sec = frame.stamp - stamps.get(frame.frame_id, -math.inf)
        stamps[frame.frame_id] = frame.stamp
        # Most frames of a video need no detector, and only `process` can tell which.
        is_video = settings.tracking and is_video_rate(interval_sec, settings.track.max_delay)
        return frame, None if is_video else perception.detect(frame)

    with closing(run_ahead(frames)) as read, closing(run_ahead(map(detect, read))) as detected:
        for frame, detections in detected:
            run.add(frame, perception.process(frame, detections))


def print_summary(summary: Summary, title: str, notes: Iterable[str], folder: Path) -> None:
    """Call when the results are in `folder`: a terminal that has closed then loses nothing."""
    if (richest := summary.richest) and richest.result.targets:
        camera = f" of {richest.result.camera}" * (len(summary.cameras) > 1)
        heading = f"What to pick first in {richest.label}{camera}, in {richest.result.frame_id}"
        print_targets(richest.result, heading)
    for reason in summary.reasons:
        say(f"No position: {reason.text} ({summary.how_often(reason)})")
    for text in (*notes, *warnings_of(summary)):
        warn(text)
    say(f"{title}: {one_line(summary)}.")
    if summary.settings.tracking:
        say(f"Fruit: {folder / FRUIT_FILE}")
    say(f"Report: {folder / REPORT_FILE}", "bold")


def warnings_of(summary: Summary) -> list[str]:
    """Each kind of warning once, with its frames. Camera faults come last."""
    return [f"{each.text} ({summary.where(each)})" for each in (*summary.warnings, *summary.faults)]


def one_line(summary: Summary) -> str:
    """Such as "22 fruit in 24 frames, 15 ripe, about 3.9 kg"."""
    totals, frames = summary.totals, summary.frames
    kind = "frame" if summary.settings.tracking or frames == 1 else "unrelated frame"
    facts = [f"{totals.fruit} fruit in {frames} {kind}{'s' * (frames != 1)}"]
    if len(summary.cameras) > 1:
        facts[0] += f" of {len(summary.cameras)} cameras"
    if totals.fruit > totals.ripeness["unknown"]:
        facts.append(f"{totals.ripeness['ripe']} ripe")
    facts += [f"{totals.fates[fate]} {fate}" for fate in FATES[1:] if totals.fates[fate]]
    if totals.fruit:
        facts.append(f"about {totals.mass_kg:.{1 if totals.mass_kg >= 1 else 2}f} kg")
    if summary.faulty_frames:
        facts.append(f"nothing to pick in {summary.faulty_frames} with a camera fault")
    return ", ".join(facts)

"""Replay one recording into one folder, in this process or in a season's worker."""

from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from fruit_perception.cli.output import output_folder
from fruit_perception.cli.session import (
    CHANGES_FILE,
    RESULT_FILES,
    TARGETS_FILE,
    recorded_run,
    run_frames,
)
from fruit_perception.cli.terminal import say
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.io.bags.topics import Topics
from fruit_perception.io.notes import Notes
from fruit_perception.io.results.comparison import Tolerance, changes, read_lines
from fruit_perception.io.source import open_recording
from fruit_perception.pipeline import Perception
from fruit_perception.report.summary import Summary
from fruit_perception.settings import Settings

SAME, CHANGED, REFUSED = 0, 1, 2
"""Exit codes."""
_CHANGES_SHOWN = 20


@dataclass(frozen=True)
class Job:
    """All that decides a replay's results. `earlier` is a run's folder or its targets.jsonl."""

    source: Path
    folder: Path
    settings: Settings
    topics: list[Topics]
    overwrite: bool
    mcap: bool
    picks: Path | None
    earlier: Path | None
    tolerance: Tolerance

    @property
    def title(self) -> str:
        """The source's name."""
        source = self.source
        return source.resolve().name if source.name in ("", "..") else source.name

    @property
    def earlier_file(self) -> Path | None:
        """The targets.jsonl to compare with."""
        earlier = self.earlier
        return earlier / TARGETS_FILE if earlier and earlier.is_dir() else earlier


def _unwatched(frames: Iterable[Frame], count: int) -> Generator[Frame, None, None]:
    yield from frames


def replay_job(
    job: Job,
    perception: Perception,
    watched: Callable[..., Generator[Frame, None, None]] = _unwatched,
    finish: Callable[[Path, Summary, Notes], None] | None = None,
) -> tuple[Summary, Notes]:
    """Raises InputError, and changes nothing, if the source or the folder cannot be used.

    Args:
        watched: Passes the frames on, given them and their `count`, as a progress bar does.
        finish: May add files to the results, in the folder that it is given.
    """
    if earlier := job.earlier_file:
        if not earlier.is_file():
            raise InputError(f"There is no earlier run at {earlier}.")
        # A fault in it should show before the run, not after.
        deque(read_lines(earlier), maxlen=0)
    notes, options = Notes(), Namespace(overwrite=job.overwrite)
    with output_folder(options, RESULT_FILES, [job.source], job.folder) as out:
        with (
            open_recording(job.source, job.settings, notes, job.topics) as recording,
            recorded_run(out, job.title, job.settings, recording.count, notes, job.mcap) as run,
            closing(watched(recording.frames(), count=recording.count)) as frames,
        ):
            run.picks = job.picks
            run_frames(frames, perception, run)
        if earlier:
            with (out.staging / CHANGES_FILE).open("w", encoding="utf-8", errors="replace") as file:
                for change in changes(earlier, out.staging / TARGETS_FILE, job.tolerance):
                    print(change, file=file)
        if finish:
            finish(out.staging, run.summary, notes)
    return run.summary, notes


def print_changes(job: Job) -> int:
    """The first few of a job that is done, if it compares. Gives SAME or CHANGED."""
    if not job.earlier:
        return SAME
    with (path := job.folder / CHANGES_FILE).open(encoding="utf-8") as file:
        first = list(islice(file, _CHANGES_SHOWN))
        count = len(first) + sum(1 for _ in file)
    if not count:
        say(f"No change since {job.earlier_file}.", "green")
        return SAME
    say("".join(first).rstrip())
    say(f"Changes since {job.earlier_file}: {count}, listed in {path}", "red")
    return CHANGED

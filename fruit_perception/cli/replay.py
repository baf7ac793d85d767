"""`replay`: run bags or frame folders, and compare with an earlier run."""

from argparse import ArgumentParser, Namespace
from collections import deque
from pathlib import Path

from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import (
    add_output_options,
    chosen_folder,
    distinct_names,
    output_folder,
)
from fruit_perception.cli.session import (
    CHANGES_FILE,
    RESULT_BAG,
    RESULT_FILES,
    TARGETS_FILE,
    print_summary,
    run_frames,
)
from fruit_perception.cli.terminal import say, warn
from fruit_perception.cli.topic_options import add_topic_options, topics_from
from fruit_perception.core.errors import InputError
from fruit_perception.io.notes import Notes
from fruit_perception.io.results.comparison import Tolerance, changes, read_lines
from fruit_perception.io.source import open_recording
from fruit_perception.pipeline import Perception

_CHANGES_SHOWN = 20
_SAME, _CHANGED, _REFUSED = 0, 1, 2


def add_arguments(parser: ArgumentParser) -> None:
    """The recordings, their topics, and the options for the pipeline, output and comparison."""
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="bag or folder")
    add_pipeline_options(parser)
    add_output_options(parser).add_argument(
        "--mcap", action="store_true", help=f"also write the results as a bag, DIR/{RESULT_BAG}"
    )
    add_topic_options(parser)
    add = parser.add_argument_group("as a test").add_argument
    add("--compare", type=Path, metavar="EARLIER", help="list changes since a run; if any, exit 1")
    add(
        "--tolerance", type=float, default=Tolerance.metres, metavar="METRES",
        help="for positions and diameters (default %(default)s)",
    )  # fmt: skip
    add(
        "--angle-tolerance", type=float, default=Tolerance.degrees, metavar="DEGREES",
        help="for approaches (default %(default)s)",
    )  # fmt: skip


def run(arguments: Namespace) -> int:
    """Gives 0, or 1 if --compare finds a change, or 2 if one of several sources is unusable.

    Raises InputError for a wrong option, or if the only source is unusable.
    """
    if not (arguments.tolerance >= 0 and arguments.angle_tolerance >= 0):
        raise InputError("A tolerance must be zero or more.")
    perception = Perception(settings_from(arguments))
    with chosen_folder(arguments) as folder:
        if len(arguments.sources) == 1:
            return _replay(arguments.sources[0], perception, arguments, folder, arguments.compare)
        return _replay_each(perception, arguments, folder)


def _replay_each(perception: Perception, arguments: Namespace, folder: Path) -> int:
    status, sources = _SAME, arguments.sources
    names = distinct_names(source.stem if source.is_file() else _name(source) for source in sources)
    for source, name in zip(sources, names, strict=True):
        earlier = arguments.compare and arguments.compare / name
        try:
            status = max(status, _replay(source, perception, arguments, folder / name, earlier))
        except (InputError, OSError) as error:
            warn(f"{source}: {error}")
            status = _REFUSED
    return status


def _name(source: Path) -> str:
    return source.resolve().name if source.name in ("", "..") else source.name


def _replay(
    source: Path, perception: Perception, arguments: Namespace, folder: Path, earlier: Path | None
) -> int:
    if earlier:
        earlier = earlier / TARGETS_FILE if earlier.is_dir() else earlier
        if not earlier.is_file():
            raise InputError(f"There is no earlier run at {earlier}.")
        # A fault in it should show before the run, not after.
        deque(read_lines(earlier), maxlen=0)
    topics = topics_from(arguments)
    notes = Notes()
    with (
        output_folder(arguments, RESULT_FILES, arguments.sources, folder) as out,
        open_recording(source, perception.settings, notes, topics) as recording,
    ):
        frames, count = recording.frames(), recording.count
        summary = run_frames(frames, perception, out, _name(source), count, notes, arguments.mcap)
        if earlier:
            tolerance = Tolerance(arguments.tolerance, arguments.angle_tolerance)
            changed, first_changes = _write_changes(earlier, out.staging, tolerance)
    print_summary(summary, _name(source), notes, folder)
    if not earlier:
        return _SAME
    if not changed:
        say(f"No change since {earlier}.", "green")
        return _SAME
    say("\n".join(first_changes))
    say(f"Changes since {earlier}: {changed}, listed in {folder / CHANGES_FILE}", "red")
    return _CHANGED


def _write_changes(earlier: Path, folder: Path, tolerance: Tolerance) -> tuple[int, list[str]]:
    """How many there are, and the first few."""
    count, first = 0, []
    with (folder / CHANGES_FILE).open("w", encoding="utf-8", errors="replace") as file:
        for count, change in enumerate(changes(earlier, folder / TARGETS_FILE, tolerance), 1):
            print(change, file=file)
            if count <= _CHANGES_SHOWN:
                first.append(change)
    return count, first

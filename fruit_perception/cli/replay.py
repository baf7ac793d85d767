"""`replay`: run bags or frame folders, and compare with an earlier run."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, chosen_folder
from fruit_perception.cli.replay_job import Job, print_changes, replay_job
from fruit_perception.cli.season import add_season_options, replay_season
from fruit_perception.cli.session import RESULT_BAG, print_summary
from fruit_perception.cli.terminal import progress
from fruit_perception.cli.topic_options import add_topic_options, topics_from
from fruit_perception.core.errors import InputError
from fruit_perception.io.notes import Notes
from fruit_perception.io.pick_log import read_picks
from fruit_perception.io.results.comparison import Tolerance
from fruit_perception.pipeline import Perception


def add_arguments(parser: ArgumentParser) -> None:
    """The recordings, their topics, and the options for the pipeline, output and comparison."""
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="bag or folder")
    add_pipeline_options(parser)
    add = add_output_options(parser).add_argument
    add("--mcap", action="store_true", help=f"also write the results as a bag, DIR/{RESULT_BAG}")
    add("--picks", type=Path, metavar="FILE", help="the planner's picks.jsonl, for fruit.csv")
    add_topic_options(parser)
    add_season_options(parser)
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
    sources = arguments.sources
    is_season = len(sources) > 1 or arguments.ray or arguments.resume
    # In a season each core has a recording of its own.
    settings = settings_from(arguments, **({"threads": 1} if is_season else {}))
    if arguments.picks:
        if not (settings.tracking and settings.target_frame):
            raise InputError("--picks needs the planner's --target-frame, and no --stills.")
        read_picks(arguments.picks, Notes())  # A fault in it should show before the run.
    with chosen_folder(arguments) as folder:
        job = Job(
            source=sources[0],
            folder=folder,
            settings=settings,
            topics=topics_from(arguments),
            overwrite=arguments.overwrite or arguments.resume,
            mcap=arguments.mcap,
            picks=arguments.picks,
            earlier=arguments.compare,
            tolerance=Tolerance(arguments.tolerance, arguments.angle_tolerance),
        )
        if is_season:
            return replay_season(job, arguments)
        summary, notes = replay_job(job, Perception(settings), partial(progress, title=job.title))
    print_summary(summary, job.title, notes, folder)
    return print_changes(job)

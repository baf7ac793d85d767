"""`fruit-perception harvest`: a simulated arm picks a rendered tree."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from fruit_perception.cli.options import add_pipeline_options, assignment, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.session import REPORT_FILE, RESULT_FILES, recorded_run
from fruit_perception.cli.terminal import say, warn
from fruit_perception.io import pick_log
from fruit_perception.io.recent_frames import failed_pick_folder
from fruit_perception.pipeline import Perception
from fruit_perception.report.page import Harvest
from fruit_perception.simulated_harvest.film import filming
from fruit_perception.simulated_harvest.layout import FASTEST, Conditions, perception_settings
from fruit_perception.simulated_harvest.run import SimulatedHarvest

FILM_FILE = "harvest.webm"
_FILES = (*RESULT_FILES, FILM_FILE, pick_log.FILE_NAME, failed_pick_folder(Path()).parent.name)
_NOTE = "Simulated, and judged by the tree's true geometry. A real orchard is harder."


def add_arguments(parser: ArgumentParser) -> None:
    """The conditions, the planner's settings, and the options for the output and the pipeline."""
    add = parser.add_argument_group("simulation").add_argument
    for name, declared, default in Conditions().walk():
        add(
            f"--{name.replace('_', '-')}", type=type(default), default=default,
            metavar=declared.unit.upper() or "N", help=declared.description,
        )  # fmt: skip
    add("--fast", action="store_true", help="the highest speeds that the planner allows")
    add(
        "--planner", action="append", default=[], metavar="NAME=VALUE",
        help="a setting of the planner, such as max_attempts=3",
    )  # fmt: skip
    add_output_options(parser).add_argument("--no-film", action="store_true", help="make no video")
    add_pipeline_options(parser)


def run(arguments: Namespace) -> int:
    """Harvest, and write the results. Raises InputError for a wrong setting or folder."""
    conditions = Conditions(**{name: getattr(arguments, name) for name in vars(Conditions())})
    settings = perception_settings(settings_from(arguments))
    planner = {**(FASTEST if arguments.fast else {}), **dict(map(assignment, arguments.planner))}
    title = f"Simulated harvest of tree {conditions.seed}"
    with output_folder(arguments, _FILES) as out, recorded_run(out, title, settings) as run:
        run.picks = out.staging / pick_log.FILE_NAME
        run.picks.touch()
        planner["pick_log.folder"] = out.staging
        harvest = SimulatedHarvest(conditions, Perception(settings), planner)
        harvest.timeline.on_frame.append(run.add)
        film = None if arguments.no_film else out.staging / FILM_FILE
        with filming(harvest, film) if film else nullcontext():
            tally = harvest.run(_say_attempt)
        run.harvest = Harvest(film, tally.lines(), _NOTE)
    for halt in harvest.halts:
        warn(f"The arm halted as {halt.outcome.value}. {halt.message}")
    say(_NOTE)
    for label, value in tally.lines():
        say(f"  {label}: {value}")
    say(f"Report: {out.folder / REPORT_FILE}", "bold")
    return 0


def _say_attempt(record: pick_log.PickRecord) -> None:
    say(f"{record.stamp + record.duration_sec:4.0f} s  {record.outcome}: {record.message}")

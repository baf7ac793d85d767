"""`fruit-perception demo`: a rendered orchard through the pipeline, tracked in the world frame."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.session import RESULT_FILES, print_summary, recorded_run, run_frames
from fruit_perception.cli.terminal import progress
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.pipeline import Perception
from fruit_perception.simulation.sequence import DEMO_SEED, orchard_sequence
from fruit_perception.simulation.shapes import SPECIES

_TITLE = "Rendered orchard"


def add_arguments(parser: ArgumentParser) -> None:
    """The orchard's seed, and the options for the output and the pipeline."""
    parser.add_argument("--seed", type=int, default=DEMO_SEED, help="another orchard")
    add_output_options(parser)
    add_pipeline_options(parser)


def run(arguments: Namespace) -> int:
    """Write and summarise the results. Raises InputError for a wrong setting or folder."""
    settings = settings_from(arguments, target_frame=Frame.target_frame_id)
    if settings.target_frame != Frame.target_frame_id:
        raise InputError(f"The demo's only fixed frame is {Frame.target_frame_id!r}.")
    species = next((name for name in settings.species if name in SPECIES), "apple")
    sequence = orchard_sequence(arguments.seed, species)
    with (
        output_folder(arguments, RESULT_FILES) as out,
        recorded_run(out, _TITLE, settings, len(sequence)) as demo,
        closing(progress(sequence, _TITLE, len(sequence))) as views,
    ):
        run_frames((view.frame for view in views), Perception(settings), demo)
    print_summary(demo.summary, _TITLE, (), out.folder)
    return 0

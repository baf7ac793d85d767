"""`evaluate`: measure a detector on labelled photos."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from fruit_perception.cli.model_options import (
    DATA_HELP,
    add_label_options,
    dataset_from,
    model_path,
)
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.core.errors import InputError
from fruit_perception.learning.evaluation.measure import TABLE_FILES, Evaluation, evaluate
from fruit_perception.learning.labels.dataset import SPLITS, Dataset
from fruit_perception.learning.training.plan import PLAN_FILE, Plan

PLOT_FILES = ("curves.png", "confusion.png")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DATA", help=DATA_HELP)
    parser.add_argument(
        "--split", choices=(*SPLITS, "all"), help="by default val if there is one, else all"
    )
    add_label_options(parser)
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    settings = settings_from(arguments)
    settings = settings.changed({"model": model_path(settings.model)})
    dataset = _with_split_of_training(dataset_from(arguments.data, arguments), settings.model)
    split = arguments.split or ("val" if dataset.part("val").photos else "all")
    chosen = dataset if split == "all" else dataset.part(split)
    if not chosen.class_counts().any():
        raise InputError(f"{arguments.data} has no labels in a {split} split. Try --split all.")
    with output_folder(arguments, (*TABLE_FILES, *PLOT_FILES), [arguments.data]) as out:
        evaluation = evaluate(
            settings, chosen, progress=lambda photos: progress(photos, "Detecting", len(photos))
        )
        for note in evaluation.dataset.notes:
            warn(note)
        say(f"{len(chosen.photos)} of {len(dataset.photos)} photos (--split {split}).")
        report(evaluation, out.staging)
    say(f"Wrote {out.folder}")
    return 0


def report(evaluation: Evaluation, folder: Path) -> None:
    """Print the figures, and write the tables and plots."""
    curves, means = evaluation.curves, evaluation.means()
    rows = [(name, c.objects, c.figures(evaluation.min_score)) for name, c in curves.items()]
    rows.append(("mean", sum(curve.objects for curve in curves.values()), means))
    width = max(len(name) for name in ("class", *curves))
    say(f"{'class':<{width}}{'objects':>9}" + "".join(f"{name:>10}" for name in means), "bold")
    for name, objects, figures in rows:
        say(f"{name:<{width}}{objects:>9}" + "".join(f"{100 * v:>10.1f}" for v in figures.values()))
    say(f"Precision, recall and F1 are at IoU 0.5, for scores from {evaluation.min_score:g}.")
    evaluation.write_tables(folder)
    if find_spec("matplotlib"):
        from fruit_perception.learning.evaluation.plots import write_plots

        write_plots(evaluation, *(folder / name for name in PLOT_FILES))
    else:
        warn("The curves are in metrics.json. Install matplotlib to have them drawn.")


def _with_split_of_training(dataset: Dataset, model: str) -> Dataset:
    """If the model was trained on some of these photos, the others are the fair test."""
    folder = Path(model).expanduser()
    if not model or not (folder / PLAN_FILE).exists():
        return dataset
    used = {photo.path.resolve(): photo.split for photo in Plan.load(folder).dataset.photos}
    if not any(photo.path.resolve() in used for photo in dataset.photos):
        return dataset
    photos = [
        replace(p, split=used.get(p.path.resolve()) or p.split or "val") for p in dataset.photos
    ]
    dataset = replace(dataset, photos=photos)
    if seen := len(dataset.part("train").photos):
        dataset.notes.append(f"The model was trained on {seen} of these photos, the train split.")
    return dataset

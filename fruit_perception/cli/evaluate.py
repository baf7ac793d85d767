"""`evaluate`: measure a detector on labelled photos."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from fruit_perception.cli.model_options import (
    DATA_HELP,
    SHIPPED,
    add_label_options,
    dataset_from,
    model_path,
)
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.learning.evaluation.measure import TABLE_FILES, Evaluation, evaluate_together
from fruit_perception.learning.labels.dataset import SPLITS, Dataset
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.training.plan import PLAN_FILE, Plan
from fruit_perception.settings import Settings

PLOT_FILES = ("curves.png", "confusion.png")
_AGAINST = "against"


def add_arguments(parser: ArgumentParser) -> None:
    """The labelled photos, their split, and the one or two models."""
    parser.add_argument("data", type=Path, metavar="DATA", help=DATA_HELP)
    parser.add_argument(
        "--split", choices=(*SPLITS, "all"), help="by default val if there is one, else all"
    )
    add = parser.add_argument_group("comparison").add_argument
    add(
        "--against", metavar="MODEL", help=f"measure this one too, on the same photos; or {SHIPPED}"
    )
    add("--against-class-map", default="", metavar="YAML", help="what its classes mean")
    add_label_options(parser)
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    """Print and write the figures. Raises InputError for unusable labels or models."""
    models = _models(arguments)
    given = dataset_from(arguments.data, arguments)
    dataset = _with_split_of_training(given, models)
    # A comparison never falls back on photos that only one of the models has learnt.
    must_hold_out = len(models) > 1 and dataset is not given
    split = arguments.split or ("val" if must_hold_out or dataset.part("val").photos else "all")
    chosen = dataset if split == "all" else dataset.part(split)
    if not chosen.class_counts().any():
        cause = f"{arguments.data} has no labels in a {split} split. Try --split all."
        raise InputError(" ".join([*dataset.notes[len(given.notes) :], cause]))
    inputs = [arguments.data, *(Path(each.model) for each in models if each.model)]
    with output_folder(arguments, (*TABLE_FILES, *PLOT_FILES, _AGAINST), inputs) as out:
        evaluation, *others = evaluate_together(
            models, chosen, progress=lambda photos: progress(photos, "Detecting", len(photos))
        )
        for note in evaluation.dataset.notes:
            warn(note)
        say(f"{len(chosen.photos)} of {len(dataset.photos)} photos (--split {split}).")
        if others:
            say(f"{models[1].model or SHIPPED}:")
            (out.staging / _AGAINST).mkdir()
            report(others[0], out.staging / _AGAINST)
            say(f"\n{models[0].model or SHIPPED}:")
        report(evaluation, out.staging)
        if others:
            say(f"\nGain of {models[0].model or SHIPPED} over {models[1].model or SHIPPED}:")
            _print_figures(evaluation, others[0])
    say(f"Wrote {out.folder}")
    return 0


def _models(arguments: Namespace) -> list[Settings]:
    """The settings of the model, and of any that it is compared with."""
    settings = settings_from(arguments)
    settings = settings.changed({"model": model_path(settings.model)})
    if arguments.against is None:
        return [settings]
    other = settings.changed(
        {"model": model_path(arguments.against), "class_map": arguments.against_class_map}
    )
    if other == settings:
        raise InputError(f"--model and --against are the same. The default model is `{SHIPPED}`.")
    return [settings, other]


def _print_figures(evaluation: Evaluation, baseline: Evaluation | None = None) -> None:
    """A row a class, in percent. With a `baseline`, the differences from its figures."""

    def table(each: Evaluation) -> Array:
        rows = [*(curve.figures(each.min_score) for curve in each.curves.values()), each.means()]
        return 100 * np.array([list(row.values()) for row in rows])

    values = table(evaluation) - (table(baseline) if baseline else 0)
    objects = [curve.objects for curve in evaluation.curves.values()]
    width = max(len(name) for name in ("class", *evaluation.curves))
    headings = "".join(f"{name:>10}" for name in evaluation.means())
    say(f"{'class':<{width}}{'objects':>9}{headings}", "bold")
    rows = zip([*evaluation.curves, "mean"], [*objects, sum(objects)], values, strict=True)
    for name, count, row in rows:
        cells = "".join(format(value, "+10.1f" if baseline else "10.1f") for value in row)
        say(f"{name:<{width}}{count:>9}{cells}")


def report(evaluation: Evaluation, folder: Path) -> None:
    """Print the figures, and write the tables and plots."""
    _print_figures(evaluation)
    say(f"Precision, recall and F1 are at IoU 0.5, for scores from {evaluation.min_score:g}.")
    evaluation.write_tables(folder)
    if find_spec("matplotlib"):
        from fruit_perception.learning.evaluation.plots import write_plots

        write_plots(evaluation, *(folder / name for name in PLOT_FILES))
    else:
        warn("The curves are in metrics.json. Install matplotlib to have them drawn.")


def _with_split_of_training(dataset: Dataset, models: list[Settings]) -> Dataset:
    """If a model was trained on some of these photos, the others are the fair test."""
    splits, notes = [""] * len(dataset.photos), list(dataset.notes)
    for folder in (open_model(each.model).path for each in models):
        if (folder / PLAN_FILE).exists():
            own = Plan.load(folder).dataset.splits_of(dataset.photos)
            pairs = zip(splits, own, strict=True)
            splits = ["train" if new == "train" else old or new for old, new in pairs]
            if seen := own.count("train"):
                notes.append(f"{folder} was trained on {seen} of these photos: --split train.")
    if not any(splits):
        return dataset
    if len(models) == 1:
        notes.append("To measure another model on the same photos, add --against MODEL.")
    photos = [
        replace(photo, split=split or photo.split or "val")
        for photo, split in zip(dataset.photos, splits, strict=True)
    ]
    return Dataset(dataset.class_names, photos, notes)

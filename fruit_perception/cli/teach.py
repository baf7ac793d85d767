"""`teach`: fit a crop profile to a few labelled photos."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception.cli.model_options import (
    DATA_HELP,
    add_label_options,
    dataset_from,
    model_path,
)
from fruit_perception.cli.options import add_pipeline_options, settings_from
from fruit_perception.cli.output import add_output_options, output_folder
from fruit_perception.cli.terminal import progress, say, warn
from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.errors import InputError
from fruit_perception.core.target import PART_KINDS
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.labels.split import folds_of, with_training_photos
from fruit_perception.learning.teaching.lesson import Lesson
from fruit_perception.learning.teaching.observations import Observer
from fruit_perception.learning.teaching.profile_text import TAUGHT_MARK, not_fitted, profile_text
from fruit_perception.learning.teaching.rejection import is_partly_labelled
from fruit_perception.learning.teaching.sizes import with_sizes
from fruit_perception.settings import Settings
from fruit_perception.settings.crops import Crop, Crops
from fruit_perception.settings.profiles import is_path
from fruit_perception.stages.detect.class_map import ClassMeanings, read_class_map
from fruit_perception.stages.detect.class_words import ANY_FRUIT, guess_class_map

_FOLDS = 4


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("data", type=Path, metavar="LABELS", help=DATA_HELP)
    add("--diameter", type=float, nargs="+", default=[], metavar="M", help="of a few fruit, in m")
    add("--complete", action="store_true", help="every fruit is labelled: all else is false")
    add("--label-map", metavar="YAML", help="a class map for the labels' classes")
    add_label_options(parser)
    add_pipeline_options(parser, depth=False)
    add_output_options(parser)


def run(arguments: Namespace) -> int:
    """Write the profile, and print how it does. Gives the exit code."""
    if not all(0.003 <= metres <= 0.3 for metres in arguments.diameter):
        raise InputError("--diameter is in metres, from 0.003 to 0.3: write 55 mm as 0.055.")
    settings = settings_from(arguments)
    settings = settings.changed({"model": model_path(settings.model)})
    given = dataset_from(arguments.data, arguments)
    dataset = with_training_photos(given).part("train")
    species, meanings, is_fruit = _read_classes(dataset, settings, arguments.label_map)
    folds = folds_of(dataset.photos, _FOLDS)
    if len(set(folds)) < 2:
        raise InputError("One photo is too few to teach from. Label about 20 different ones.")
    start = replace(Crops(settings.crops)[species], species=species)
    observer = Observer(settings, start, meanings, is_fruit)

    folder, name = None, re.sub(r"[^\w-]+", "_", species) + ".yaml"
    if arguments.out and is_path(arguments.out.name):
        folder, name = arguments.out.expanduser().parent, arguments.out.name
    named = (arguments.data, arguments.config, arguments.label_map, *settings.crops)
    with output_folder(arguments, [name], map(Path, filter(None, named)), folder) as out:
        photos = progress(enumerate(dataset.photos), "Looking", len(dataset.photos))
        fruit, found = zip(*(observer.observe(each, row) for row, each in photos), strict=True)
        lesson = Lesson(Rows.joined(*fruit), Rows.joined(*found), folds, True)
        lesson.is_complete = arguments.complete or not is_partly_labelled(lesson.found)
        taught = with_sizes(lesson.fitted(start), lesson.fruit, arguments.diameter)
        notes = not_fitted(start, taught, lesson, bool(arguments.diameter))
        text = profile_text(start, taught, notes)
        (out.staging / name).write_text(text, "utf-8")
        say(f"{len(lesson.fruit)} fruit in {len(folds)} training photos of {len(given.photos)}.")
        _print_table(lesson, start, taught)
    say("\n".join(line for line in text.splitlines() if TAUGHT_MARK in line))
    for note in (*dataset.notes, *notes):
        warn(note)
    say(f"Wrote {out.folder / name}. Name it in `crops`, and set `species` to {species}.", "bold")
    return 0


def _read_classes(
    dataset: Dataset, settings: Settings, label_map: str | None
) -> tuple[str, ClassMeanings, Array]:
    """The species to teach, what each class means, and which are its sound fruit. It says so."""
    names, is_used = dataset.class_names, dataset.class_counts().any(0)
    guess = guess_class_map(names, settings.species[0] if settings.species else "")
    meanings = ClassMeanings.of(names, read_class_map(label_map, names) if label_map else guess)
    is_sound = is_used & (meanings.defect == "") & ~np.isin(meanings.species, (*PART_KINDS, ""))
    species, *others = settings.species or set(meanings.species[is_sound].tolist()) or [""]
    is_fruit = is_sound & (meanings.species == species)
    if others or species == ANY_FRUIT or not is_fruit.any():
        raise InputError(
            "A profile is for one species that has labels, and the labels' classes are "
            f"{', '.join(np.array(names)[is_used]):.200}. Name it with --species, or give each "
            "class its meaning with --label-map."
        )
    for row in np.flatnonzero(is_used):
        meaning = f"{meanings.ripeness[row]} {species}".strip() if is_fruit[row] else "to reject"
        say(f"Class {names[row]}: {meaning}")
    return species, meanings, is_fruit


def _print_table(lesson: Lesson, start: Crop, taught: Crop) -> None:
    before = lesson.counts(start)
    after = lesson.cross_validated(start, taught.reject_rule != start.reject_rule)
    say(f"{'':<26}{'before':>8}{'after':>8}", "bold")
    for row in before:
        if before[row] or after[row]:
            say(f"{row:<26}{before[row]:>8}{after[row]:>8}")
    say("After: each photo is judged by a fit to other photos. Passed: verified, and not rejected.")

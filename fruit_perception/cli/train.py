"""`train`: from labelled photos to a model folder that the pipeline loads."""

import shlex
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from fruit_perception.cli.evaluate import report
from fruit_perception.cli.model_options import (
    DATA_HELP,
    RUNS,
    add_label_options,
    comma_list,
    dataset_from,
    model_path,
)
from fruit_perception.cli.options import assignment
from fruit_perception.cli.output import claimed
from fruit_perception.cli.terminal import say, warn
from fruit_perception.core.errors import InputError
from fruit_perception.io.whole_file import PARTIAL_SUFFIX
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.labels.combination import combined
from fruit_perception.learning.labels.dataset import SPLITS, Dataset
from fruit_perception.learning.labels.split import with_split, with_training_photos
from fruit_perception.learning.model_files import FACTS_FILE, open_model
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK, NETWORKS, find_network
from fruit_perception.learning.training.memory import remembering
from fruit_perception.learning.training.plan import CHECKPOINT_FILE, PLAN_FILE, Plan, make_plan
from fruit_perception.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    """The labelled photos, the network, and how to train it."""
    add = parser.add_argument
    add("data", nargs="*", type=Path, metavar="DATA", help=f"one or more sets of {DATA_HELP}")
    add("--out", type=Path, metavar="DIR", help="the model folder; by default runs/NETWORK")
    add("--resume", type=Path, metavar="DIR", help="go on with the training that stopped in DIR")
    add("--no-int8", action="store_true", help="leave the model in floating point")
    add(
        "--ablation", type=int, nargs="?", const=1, metavar="SEEDS",
        help="train a paper's base, each of its changes alone and all together, and compare them",
    )  # fmt: skip
    add = parser.add_argument_group("training").add_argument
    add("--network", help=f"one that `models` lists; by default {DEFAULT_NETWORK}")
    add("--changes", metavar="A,B", help="switch on only these of its changes, or none")
    add("--weights", metavar="MODEL", help="a model folder or .pt file to start from, or none")
    add("--only-my-classes", action="store_true",
        help="let the model forget the crops and the farms that it started with")  # fmt: skip
    add("--val", type=Path, metavar="DATA", help="validation photos that are kept apart")
    add("--species", default="", help="the species of classes such as ripe, whose names omit it")
    add("--class-map", default="", metavar="YAML", help="what the classes mean")
    add("--epochs", type=int, metavar="N")
    add("--minutes", type=float, metavar="M", help="train for this long, in place of --epochs")
    add("--batch", type=int, metavar="N")
    add("--image-size", type=int, metavar="PX", help="the photos' long side; by default 640")
    add("--seed", type=int, default=0, help="of the split, the weights and the augmentation")
    add("--device", default="", help="cpu, or GPUs such as 0 or 0,1; by default every GPU")
    add("--threads", type=int, default=0, metavar="N", help="on a CPU; by default the idle cores")
    add("--set", action="append", default=[], metavar="NAME=VALUE",
        help="another of Ultralytics' training arguments, such as lr0=0.001")  # fmt: skip
    add_label_options(parser)


def run(arguments: Namespace) -> int:
    """Train, resume or compare. Raises InputError for unusable labels, options or folders."""
    if bool(arguments.data) == bool(arguments.resume):
        raise InputError("Give either labelled photos to train on, or --resume DIR.")
    if min(arguments.seed, arguments.threads) < 0:
        raise InputError("--seed and --threads must not be negative.")
    if arguments.resume:
        folder = arguments.resume.expanduser()
        with claimed(folder):
            _train(_resumed(arguments, folder), folder, arguments)
        return 0
    plan, is_ablation = _plan_from(arguments), arguments.ablation is not None
    folder = (arguments.out or RUNS / (plan.network + "-ablation" * is_ablation)).expanduser()
    with claimed(folder) as names:
        if is_ablation:
            _ablate(plan, folder, arguments)
        else:
            _check_unused(folder, names)
            _train(plan, folder, arguments)
    return 0


def _train(plan: Plan, folder: Path, arguments: Namespace) -> None:
    from fruit_perception.learning.export.formats import try_int8, write_network
    from fruit_perception.learning.training.fit import fit

    _describe(plan)
    try:
        write_network(fit(plan, folder, arguments.device, arguments.threads), folder)
        if not arguments.no_int8:
            check = try_int8(folder, plan.dataset)
            outcome = "is in INT8" if check.passed else "stays in floating point"
            say(f"{check}. The model {outcome}.")
        _measure(plan, folder)
        (folder / CHECKPOINT_FILE).unlink()
    finally:
        if (folder / CHECKPOINT_FILE).exists():
            warn(f"Stopped. Go on with: fruit-perception train --resume {shlex.quote(str(folder))}")
    say(f"Run it with --model {folder}, or in ROS with model:={folder.absolute()}")


def _ablate(plan: Plan, folder: Path, arguments: Namespace) -> None:
    from fruit_perception.learning.papers.ablation import ablation_table

    _describe(plan)
    say(ablation_table(plan, folder, arguments.ablation, arguments.device, arguments.threads, warn))
    say(f"The table and the models are in {folder}")


def _plan_from(arguments: Namespace) -> Plan:
    network, weights = arguments.network or DEFAULT_NETWORK, arguments.weights
    changes = None if arguments.changes is None else set(comma_list(arguments.changes)) - {"none"}
    if weights is not None and weights.lower() == "none":
        weights = ""
    elif weights is not None:
        start = open_model(model_path(weights))
        weights = start.path
        if not arguments.network:
            if start.network not in NETWORKS:
                raise InputError(f"Say with --network which network {start.path} should start.")
            network, changes = start.network, set(start.changes) if changes is None else changes
    plan = make_plan(
        _split_photos(arguments, network),
        network,
        changes,
        weights,
        _training_arguments(arguments),
        arguments.class_map,
        arguments.species,
    )
    return plan if arguments.only_my_classes else remembering(plan)


def _check_unused(folder: Path, names: set[str]) -> None:
    if CHECKPOINT_FILE in names:
        raise InputError(f"A training stopped in {folder}. Pass --resume {folder}, or a new --out.")
    # A training that ended within its first epoch leaves nothing of value.
    leftovers = {PLAN_FILE, "log"} if PLAN_FILE in names else set()
    if names - leftovers - {name + PARTIAL_SUFFIX for name in (PLAN_FILE, CHECKPOINT_FILE)}:
        raise InputError(f"{folder} is not empty. Choose another --out.")


def _resumed(arguments: Namespace, folder: Path) -> Plan:
    plan = Plan.load(folder)
    if (folder / FACTS_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise InputError(f"{folder} is finished. To train it further, pass it as --weights.")
    usual = ArgumentParser()
    add_arguments(usual)
    for name, value in vars(usual.parse_args([])).items():
        is_free = name in ("resume", "device", "threads", "batch", "no_int8")
        if not is_free and getattr(arguments, name) != value:
            raise InputError(f"A resumed training keeps its --{name.replace('_', '-')}.")
    batch = {} if arguments.batch is None else {"batch": arguments.batch}
    return replace(plan, arguments={**plan.arguments, **batch})


def _split_photos(arguments: Namespace, network: str) -> Dataset:
    """Each data set is split by itself, unless --val names the photos to hold out."""
    is_single = len(arguments.data) == 1
    if arguments.classes and not is_single:
        raise InputError(
            "--classes would rename the classes of every data set alike. Put a classes.txt in each "
            "YOLO set that has no names."
        )
    held_out = [dataset_from(arguments.val, arguments)] if arguments.val else []
    for photo in (photo for each in held_out for photo in each.photos):
        photo.split = "val"
    held_paths = {photo.path.resolve() for each in held_out for photo in each.photos}
    shares, sets = find_network(network).split, []
    for path in arguments.data:
        dataset, title = dataset_from(path, arguments), "" if is_single else f"{path}: "
        dataset.photos = [p for p in dataset.photos if p.path.resolve() not in held_paths]
        if not dataset.labelled_names():
            raise InputError(f"{title}--val leaves no labelled photos to train on.")
        try:
            dataset = with_training_photos(dataset)
            dataset = dataset if held_out else with_split(dataset, shares, arguments.seed)
        except InputError as error:
            raise InputError(f"{title}{error}") from error
        sets.append(replace(dataset, notes=[title + note for note in dataset.notes]))
    return combined([*sets, *held_out])


def _training_arguments(arguments: Namespace) -> dict[str, Any]:
    named = {
        "epochs": arguments.epochs,
        "time": None if arguments.minutes is None else arguments.minutes / 60,
        "batch": arguments.batch,
        "imgsz": arguments.image_size,
        "seed": arguments.seed,
    }
    given = {name: value for name, value in named.items() if value is not None}
    return {**given, **dict(map(assignment, arguments.set))}


def _describe(plan: Plan) -> None:
    dataset, kept = plan.dataset, plan.kept
    for note in dataset.notes:
        warn(note)
    sizes = ", ".join(f"{len(dataset.part(split).photos)} {split}" for split in SPLITS)
    say(f"Training {plan.network} from {plan.weights or 'random weights'}. Photos: {sizes}.")
    for name, count in zip(dataset.class_names, dataset.class_counts().sum(axis=0), strict=True):
        meaning = ", ".join(plan.class_map.get(name, {}).values())
        origin = "kept from the starting model" if name in kept else f"{count} boxes"
        say(f"  {name}: {origin}, {f'reported as {meaning}' if meaning else 'never reported'}")


def _measure(plan: Plan, folder: Path) -> None:
    photos = plan.dataset.part(plan.test_split)
    say(f"On the {len(photos.photos)} {plan.test_split} photos:")
    evaluation = evaluate(Settings(model=str(folder)), photos)
    report(evaluation, folder)
    if not plan.weights:
        return
    try:
        start = evaluate(Settings(model=plan.weights), photos, plan.class_map)
    except InputError:
        return  # The starting model knows none of these classes.
    before = 100 * start.means()["mAP50"]
    say(f"The starting weights have mAP50 {before:.1f} there, over {', '.join(start.curves)}.")
    if set(start.curves) == set(evaluation.curves) and before > 100 * evaluation.means()["mAP50"]:
        warn("The training did not improve on them. Label more photos, or train for longer.")

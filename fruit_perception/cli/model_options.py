"""What `train`, `evaluate` and `export` share: labelled photos, and models by name."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.labels.folder import FORMS, read_dataset
from fruit_perception.learning.labels.yolo import read_name_file
from fruit_perception.learning.networks.registry import DEFAULT_NETWORK, NETWORKS

DATA_HELP = "labelled photos: a folder in YOLO, Pascal VOC or COCO form, a data.yaml or a COCO file"
RUNS = Path("runs")
SHIPPED = "shipped"


def add_label_options(parser: ArgumentParser) -> None:
    """The options that `dataset_from` reads."""
    add = parser.add_argument_group("labels").add_argument
    add("--classes", metavar="A,B", help="the names of YOLO's class numbers, or a file of them")
    add("--labels", choices=FORMS, help="the form to read, where a folder holds several")


def dataset_from(path: Path, arguments: Namespace) -> Dataset:
    """The photos at `path`, read as --classes and --labels say. Raises InputError."""
    names = comma_list(arguments.classes or "")
    if len(names) == 1 and Path(names[0]).suffix.lower() in (".txt", ".names", ".labels"):
        names = read_name_file(Path(names[0]).expanduser())
    return read_dataset(path, names, arguments.labels or "")


def comma_list(text: str) -> list[str]:
    """The words between the commas, without spaces and empty ones."""
    return [word.strip() for word in text.split(",") if word.strip()]


def model_path(name: str) -> str:
    """A path as it is, or "" for SHIPPED. A network's name means what `train` wrote for it."""
    if name not in (*NETWORKS, SHIPPED) or Path(name).exists():
        return name
    if name == SHIPPED:
        return ""
    if (RUNS / name).exists():
        return str(RUNS / name)
    if name == DEFAULT_NETWORK:
        return ""
    raise InputError(
        f"No weights ship for {name}, and {RUNS / name} does not exist. "
        f"Train it first: fruit-perception train DATA --network {name}"
    )

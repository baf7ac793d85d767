"""Read a user's labelled photos, in the layout that their labelling tool gave them."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.coco import read_coco_sheets
from fruit_perception.learning.labels.dataset import Dataset, LabelledPhoto
from fruit_perception.learning.labels.layout import PhotoIndex, split_in_folders
from fruit_perception.learning.labels.manifest import Manifest, listed_splits, read_manifest
from fruit_perception.learning.labels.sheet import Sheet, fault, labelled_photo
from fruit_perception.learning.labels.voc import read_voc
from fruit_perception.learning.labels.yolo import (
    NAME_FILES,
    looks_like_yolo,
    read_name_file,
    read_yolo,
)
from fruit_perception.settings.profiles import is_path

FORMS = {"yolo": ".txt", "voc": ".xml", "coco": ".json"}
_MOST_FAULTS = 10


def read_dataset(path: Path | str, class_names: Sequence[str] = (), form: str = "") -> Dataset:
    """`path` is a folder, a data.yaml or a COCO file. `class_names` name YOLO's class numbers.

    `form` is one of FORMS, or empty for all. Raises InputError with each faulty file and line.
    """
    path = Path(os.path.normpath(Path(path).expanduser().absolute()))
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if path.is_dir() or is_path(path.name):
        manifest = read_manifest(path)
        files = manifest.files()
        suffixes = [FORMS[form]] if form else FORMS.values()
        label_files = [file for file in files if file.suffix.lower() in suffixes]
    elif path.suffix.lower() == ".json":
        in_own_folder = path.parent.name.lower() in ("annotations", "labels")
        manifest = Manifest(path.parent.parent if in_own_folder else path.parent)
        files, label_files = manifest.files(), [path]
    else:
        raise InputError(f"{path} is not a folder, a data.yaml or a COCO file. Unpack archives.")

    reader = _Reader(manifest, files, class_names)
    if not reader.index.photos:
        raise InputError(f"There are no photos in {manifest.root}. Put them with their labels.")
    faults: list[str] = []
    for file in label_files:
        try:
            reader.read(file)
        except InputError as error:
            faults.append(str(error))
            if len(faults) == _MOST_FAULTS:
                break
    if faults:
        raise InputError("\n".join(dict.fromkeys(faults)))
    dataset = reader.dataset(mention_unlabelled=label_files != [path])
    if not dataset.class_counts().any():
        raise InputError(f"Found no YOLO, Pascal VOC or COCO boxes for the photos in {path}.")
    return dataset


class _Reader:
    def __init__(self, manifest: Manifest, files: list[Path], class_names: Sequence[str]) -> None:
        self.manifest = manifest
        self.index = PhotoIndex(files)
        self._given_names = list(class_names or manifest.class_names)
        self._name_files = {f.parent: f for n in NAME_FILES[::-1] for f in files if f.name == n}
        self._splits = listed_splits(manifest, files, self.index)
        self._class_names: dict[str, None] = {}
        self._photos: dict[Path, tuple[LabelledPhoto, Path]] = {}
        self._orphans: list[Path] = []

    def read(self, file: Path) -> None:
        if file.suffix.lower() == ".json":
            names, sheets = read_coco_sheets(file) or ([], [])
            self._learn(names)
            for sheet in sheets:
                if not self._add(sheet):
                    raise fault(file, sheet.line, self._why_missing(sheet.photo_hints[0].name))
        elif file.suffix.lower() == ".xml":
            if (voc_sheet := read_voc(file)) and not self._add(voc_sheet):
                self._orphans.append(file)
        elif file.name not in NAME_FILES and self.index.find([file], file):
            names = self._given_names or self._names_near(file)
            self._learn(names)
            self._add(read_yolo(file, names, self.manifest.has_keypoints))
        elif looks_like_yolo(file):
            self._orphans.append(file)

    def dataset(self, mention_unlabelled: bool) -> Dataset:
        notes = _note(self._orphans, "Label files left out, as they have no photo")
        unlabelled = [p for p in self.index.photos if p not in self._photos and self._is_wanted(p)]
        if self.manifest.class_names:
            for path in unlabelled:
                self._add(Sheet(path, [path]))
            notes += _note(unlabelled, "Photos without a label file, which data.yaml makes empty")
        elif mention_unlabelled:
            notes += _note(unlabelled, "Photos left out, as they have no labels")
        photos = [photo for photo, _ in self._photos.values()]
        return Dataset(list(self._class_names), photos, notes)

    def _why_missing(self, name: str) -> str:
        other = next((photo for photo in self.index.photos if photo.name == name), None)
        if other is None:
            return f"no photo {name} in {self.manifest.root}."
        return (
            f"no photo {name} in this file's folder or split. If it means {other}, "
            "give that path as its file_name."
        )

    def _learn(self, names: Iterable[str]) -> None:
        self._class_names.update(dict.fromkeys(names))

    def _names_near(self, file: Path) -> list[str]:
        above = [self._name_files[f] for f in file.parents if f in self._name_files]
        lists = [read_name_file(each) for each in above[:1] or self._name_files.values()]
        if not lists or any(names != lists[0] for names in lists):
            raise InputError(
                f"YOLO labels give class numbers, and no one file names those in {file.parent}. "
                "Put a classes.txt there, or pass --classes NAME,NAME."
            )
        return lists[0]

    def _is_wanted(self, photo: Path) -> bool:
        return not self.manifest.entries or photo in self._splits

    def _add(self, sheet: Sheet) -> bool:
        """Whether the sheet's photo exists."""
        path = self.index.find(sheet.photo_hints, sheet.source, sheet.split)
        if path is None or not self._is_wanted(path):
            return path is not None
        self._learn(mark.class_name for mark in sheet.marks)
        photo = labelled_photo(sheet, path, list(self._class_names))
        by_folder = (split_in_folders(each, self.manifest.root) for each in (path, sheet.source))
        photo.split = self._splits.get(path) or sheet.split or next(filter(None, by_folder), "")
        earlier, source = self._photos.setdefault(path, (photo, sheet.source))
        if not _agree(earlier, photo):
            raise InputError(
                f"{source} and {sheet.source} label {path.name} differently. Remove one, name "
                "the COCO file itself, or choose with --labels yolo, voc or coco."
            )
        earlier.split = earlier.split or photo.split
        return True


def _agree(first: LabelledPhoto, second: LabelledPhoto) -> bool:
    """As they do when one file was converted from the other."""
    same_classes = np.array_equal(first.classes, second.classes)
    return same_classes and np.allclose(first.boxes, second.boxes, atol=2)


def _note(paths: list[Path], what: str) -> list[str]:
    return [f"{what}: {len(paths)}, such as {paths[0]}."] if paths else []

"""Where a labelling tool puts its files: which photo a label means, and which split it is in."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath

from fruit_perception.core.errors import InputError
from fruit_perception.io.pictures import PHOTO_SUFFIXES

# Folders that tell photos from labels, and so say nothing about which photo is meant.
_ROLE_FOLDERS = {"images", "jpegimages", "img", "imgs", "photos", "labels", "annotations"}
_NOT_DATA = {"__macosx", "segmentationclass", "segmentationobject", "grad-cam", "eigen-cam"}
_OWN_OUTPUT = {"plan.json", "metrics.json", "model.json", "detections.jsonl"}
_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def list_files(root: Path) -> list[Path]:
    """All files below root, but for hidden ones, masks and what our commands wrote there."""
    files, visited = [], set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        real = os.path.realpath(folder)
        if real in visited or (Path(folder) != root and _OWN_OUTPUT.intersection(names)):
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(s for s in subfolders if s[0] != "." and s.lower() not in _NOT_DATA)
        files += [Path(folder, name) for name in sorted(names) if name[0] != "."]
    return files


def split_in_name(name: str) -> str:
    """The split that a name such as valid, obj_train_data or instances_val2017 gives, or ""."""
    splits = {_SPLIT_WORDS.get(word) for word in re.findall("[a-z]+", name.lower())} - {None}
    return str(splits.pop()) if len(splits) == 1 else ""


def split_in_folders(photo: Path, root: Path) -> str:
    """The split that the photo's nearest folder below `root` names, or ""."""
    folders = reversed(photo.parent.relative_to(root).parts) if photo.is_relative_to(root) else ()
    return next(filter(None, map(split_in_name, folders)), "")


class PhotoIndex:
    """The photos among some files, to be found from the names in label files."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.photos = [file for file in files if file.suffix.lower() in PHOTO_SUFFIXES]
        self._by_place: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for photo in self.photos:
            place = _place(photo)
            self._by_place[place].append(photo)
            self._by_stem[place[-1]].append(photo)

    def find(self, hints: Sequence[PurePath], source: Path) -> Path | None:
        """The photo in a hint's place or, failing that, the only one with a hint's name."""
        places = [_place(hint) for hint in hints]
        found = [self._by_place.get(place) for place in places]
        found += [self._by_stem.get(place[-1]) for place in places]
        for hint, photos in zip([*hints, *hints], found, strict=True):
            if not photos:
                continue
            exact = [photo for photo in photos if photo == hint]
            photos = exact or [photo for photo in photos if photo.name == hint.name] or photos
            if len(photos) > 1:
                raise InputError(f"{source} could mean {photos[0]} or {photos[1]}. Rename one.")
            return photos[0]
        return None


def _place(path: PurePath) -> tuple[str, ...]:
    """What a photo and its label file have in common, however Windows or macOS spelt them."""
    plain = PurePath(unicodedata.normalize("NFC", os.path.normpath(path)).lower())
    stem = plain.name
    for suffixes in ((".txt", ".xml"), PHOTO_SUFFIXES):
        stem = PurePath(stem).stem if PurePath(stem).suffix in suffixes else stem
    return (*(part for part in plain.parent.parts if part not in _ROLE_FOLDERS), stem)

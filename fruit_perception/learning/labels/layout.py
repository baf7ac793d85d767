"""Where a labelling tool puts its files: which photo a label means, and which split it is in."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, product
from pathlib import Path, PurePath

from fruit_perception.core.errors import InputError
from fruit_perception.io.pictures import PHOTO_SUFFIXES

# Folders that tell photos from labels, and so say nothing about which photo is meant.
_ROLE_FOLDERS = {"images", "jpegimages", "img", "imgs", "photos", "labels", "annotations"}
_LABEL_SUFFIXES = (".txt", ".xml")
_NOT_DATA = {"__macosx", "segmentationclass", "segmentationobject", "grad-cam", "eigen-cam"}
_OWN_OUTPUT = {"plan.json", "metrics.json", "model.json", "detections.jsonl"}
_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_Place = tuple[str, ...]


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


def split_in_folders(file: Path, root: Path) -> str:
    """The split that the file's nearest folder below `root` names, or ""."""
    folders = reversed(file.parent.relative_to(root).parts) if file.is_relative_to(root) else ()
    return next(filter(None, map(split_in_name, folders)), "")


class PhotoIndex:
    """The photos among some files, to be found from the names in label files."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.photos = [file for file in files if file.suffix.lower() in PHOTO_SUFFIXES]
        # By a photo's name with and without its suffix, and then by its place.
        self._named: dict[str, dict[_Place, list[Path]]] = defaultdict(lambda: defaultdict(list))
        for photo in self.photos:
            for name in (photo.stem, photo.name):
                self._named[_plain(name)][_place(photo)].append(photo)
        self._places = set(map(_place, self.photos))

    def find(self, hints: Sequence[PurePath], source: Path, split: str = "") -> Path | None:
        """The photo in a hint's place or, failing that, the only one that can be meant.

        A hint is the path of a photo or of its label file. `source` gave the hints, for photos of
        `split` if it tells one. Raises InputError if two photos can be meant.
        """
        # Labels whose own folder has photos are for those, even where one has been deleted.
        home = next((place for place in map(_place, hints) if place in self._places), ())

        def elsewhere(hint: PurePath) -> list[Path]:
            return [
                photo
                for name in _photo_names(hint)
                for photo in chain.from_iterable(self._named.get(name, {}).values())
                if not _in_other_split(photo, hint, split)
            ]

        for search, hint in product((self._in_place, elsewhere), hints):
            if photos := [each for each in search(hint) if _place(each)[: len(home)] == home]:
                return _best_named(photos, hint, source)
        return None

    def _in_place(self, hint: PurePath) -> list[Path]:
        by_place = (self._named.get(name, {}) for name in _photo_names(hint))
        return [photo for each in by_place for photo in each.get(_place(hint), ())]


def _photo_names(hint: PurePath) -> list[str]:
    """A label file 1.jpg.txt is for 1.jpg.png or 1.jpg. A photo 1.jpg may have become 1.png."""
    if hint.suffix.lower() in _LABEL_SUFFIXES:
        return [_plain(hint.stem)]
    return [_plain(hint.name), *[_plain(hint.stem)] * (hint.suffix.lower() in PHOTO_SUFFIXES)]


def _best_named(photos: list[Path], hint: PurePath, source: Path) -> Path:
    def fit(photo: Path) -> tuple[bool, ...]:
        same_name = _plain(photo.name) == _plain(hint.name)
        same_stem = _plain(photo.stem) == _plain(hint.stem)
        return photo == hint, photo.name == hint.name, same_name, same_stem

    best, *others = sorted(dict.fromkeys(photos), key=fit, reverse=True)
    if others and fit(others[0]) == fit(best):
        raise InputError(f"{source} could mean {best} or {others[0]}. Rename one.")
    return best


def _in_other_split(photo: Path, hint: PurePath, split: str) -> bool:
    """Only the folders below those that the two paths share can tell."""
    own, hinted = _place(photo), _place(hint)
    shared = sum(own[:end] == hinted[:end] for end in range(1, len(own) + 1))
    stated = {split, *map(split_in_name, hinted[shared:])} - {""}
    found = next(filter(None, map(split_in_name, reversed(own[shared:]))), "")
    return bool(stated and found and found not in stated)


def _place(path: PurePath) -> _Place:
    """The folders that a photo and its label file have in common."""
    folders = PurePath(_plain(os.path.normpath(path))).parent.parts
    return tuple(folder for folder in folders if folder not in _ROLE_FOLDERS)


def _plain(name: str) -> str:
    """The same however Windows or macOS spelt it."""
    return unicodedata.normalize("NFC", name).lower()

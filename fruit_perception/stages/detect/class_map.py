"""What each of a model's classes means: a species or a part, and perhaps the fruit's state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array, Rows
from fruit_perception.core.errors import InputError, naming, unknown_name
from fruit_perception.core.target import OCCLUSIONS, PART_KINDS, RIPENESS
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.settings.crops import PROFILED_SPECIES
from fruit_perception.settings.yaml_file import read_yaml
from fruit_perception.stages.detect.class_words import fruit_state, guess_class_map, name_words

ClassMap = dict[str, dict[str, str]]
"""For each class that is reported: its species, and any ripeness, occlusion or defect."""

_CHOICES = {"species": (), "ripeness": RIPENESS, "occlusion": OCCLUSIONS, "defect": ()}
_NOT_RIPE = ("unripe", "turning")
_NONE = "none"  # The class says nothing of a field, whatever its name suggests.


@dataclass(eq=False)
class ClassMeanings(Rows):
    """One row of strings a class. "" says nothing; a class with no species is dropped."""

    species: Array
    ripeness: Array
    occlusion: Array
    defect: Array

    @classmethod
    def of(cls, class_names: Sequence[str], class_map: ClassMap) -> "ClassMeanings":
        """A row for each name, in order. One that the map omits has no species."""
        rows = [class_map.get(name, {}) for name in class_names]
        columns = (np.array([row.get(field, "") for row in rows]) for field in _CHOICES)
        return cls(*(np.where(column == _NONE, "", column) for column in columns))

    @property
    def speaks_against_picking(self) -> Array:
        """For each class, whether its fruit have a defect or are not ripe."""
        return (self.defect != "") | np.isin(self.ripeness, _NOT_RIPE)


def class_meanings(model: DetectorModel, class_map_path: str) -> ClassMeanings:
    """What `class_map_of` gives, as a row for each class number."""
    return ClassMeanings.of(model.class_names, class_map_of(model, class_map_path))


def class_map_of(model: DetectorModel, class_map_path: str = "") -> ClassMap:
    """The user's class map, else the one stored with the model, else what the names say."""
    names = model.class_names
    if class_map_path:
        class_map = read_class_map(class_map_path, names)
    elif model.class_map is not None:
        class_map = checked_class_map(model.class_map, names, model.path)
    else:
        class_map = guess_class_map(names)
    if not class_map:
        raise InputError(
            f"None of the classes of {model.path} ({', '.join(names):.200}) is known as a fruit. "
            "Set class_map to a YAML file with lines such as `name: apple`."
        )
    return class_map


def read_class_map(path: str, class_names: Sequence[str]) -> ClassMap:
    """The class map in a YAML file. Raises InputError if it is wrong or reports nothing."""
    class_map = checked_class_map(read_yaml(path), class_names, path)
    if not class_map:
        example = f"{class_names[0]}: apple"
        raise InputError(f"{path}: The class map reports no class. Add lines like `{example}`.")
    return class_map


def checked_class_map(
    entries: Mapping[Any, Any], class_names: Sequence[str], source: object
) -> ClassMap:
    """Keys are class names or numbers. A value is a species, a mapping, or nothing to ignore it."""
    meanings: ClassMap = {}
    with naming(source):
        for key, value in entries.items():
            name = _class_name(key, class_names)
            meaning = (
                {}
                if value is None or str(value).lower() in ("", "ignore")
                else _meaning(name, value)
            )
            if meanings.setdefault(name, meaning) != meaning:
                raise InputError(f"{name} has two meanings, by its name and its number. Keep one.")
    return {name: meaning for name, meaning in meanings.items() if meaning}


def _class_name(key: object, class_names: Sequence[str]) -> str:
    if str(key) in class_names:
        return str(key)
    if str(key).isdecimal() and int(str(key)) < len(class_names):
        return class_names[int(str(key))]
    raise unknown_name("class", key, class_names)


def _meaning(name: str, value: Any) -> dict[str, str]:
    fields = dict(value) if isinstance(value, dict) else {"species": value}
    fields.setdefault("species", guess_class_map([name]).get(name, {}).get("species"))
    for field, text in fields.items():
        if field not in _CHOICES:
            raise unknown_name("field", field, _CHOICES)
        if not isinstance(text, str) or not text:
            raise InputError(f"The {field} of {name} must be a name, not {text!r}.")
        if _CHOICES[field] and text not in (*_CHOICES[field], _NONE):
            raise unknown_name(field, text, _CHOICES[field])
    # As a species of its own, Apples would have no profile, and Stem would be picked.
    plain = "".join(name_words(fields["species"]))
    if plain in (*PROFILED_SPECIES, *PART_KINDS):
        fields["species"] = plain
    if (fields["species"] if fields["species"] == name else plain) in (*RIPENESS, *OCCLUSIONS):
        raise InputError(
            f"{fields['species']!r} is not a species. Write, for example, "
            f"`{name}: {{species: apple, ripeness: ripe, occlusion: clear}}`."
        )
    if fields["species"] not in PART_KINDS:
        # `rotten_apple: apple` gives the species. It does not make the fruit sound.
        for field, text in fruit_state(name).items():
            if field == "defect" or text in _NOT_RIPE:
                fields.setdefault(field, text)
    return fields

"""Declare a setting once; validation, ROS parameters and the reference page all read it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from numbers import Real
from pathlib import Path
from typing import Any, TypeVar

from fruit_perception.core.errors import InputError, unknown_name

GroupT = TypeVar("GroupT", bound="Group")


@dataclass(frozen=True)
class Declaration:
    """The default's type is the setting's type: bool, int, float, str, or a tuple of str."""

    default: Any
    description: str
    unit: str = ""
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    live: bool = True
    """Whether a running node may change it."""

    def checked(self, name: str, value: Any) -> Any:
        """`value` in the setting's type. Raises InputError, with `name`, if it is not allowed."""
        kind = type(self.default)
        if isinstance(value, Path):
            value = str(value)
        if value is None and self.default == "":
            value = ""
        if kind is tuple:
            items = [value] if isinstance(value, str) else [] if value is None else value
            if isinstance(items, list | tuple) and all(isinstance(i, str | Path) for i in items):
                return tuple(str(item) for item in items if item)
        elif kind in (int, float):
            if isinstance(value, Real) and not isinstance(value, bool):
                low, high = self.limits or (-1e300, 1e300)
                if not low <= float(value) <= high:
                    span = f"{low:g} to {high:g} {self.unit}".strip()
                    raise InputError(f"{name} must be from {span}, not {value}.")
                if kind(value) == value:
                    return kind(value)
        elif isinstance(value, kind):
            if self.choices and value not in self.choices:
                raise unknown_name(name, value, self.choices)
            return value
        raise InputError(f"{name} must be {_KIND_NAMES[kind]}, not {value!r}.")


_KIND_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    tuple: "a name or a list of names",
}


def setting(default: Any, description: str, **details: Any) -> Any:
    """A field of a Group. `details` are Declaration's unit, limits, choices and live."""
    return field(default=default, metadata={"is": Declaration(default, description, **details)})


@dataclass(frozen=True)
class Group:
    """A frozen dataclass of `setting` fields and nested Groups, validated as it is made."""

    def __post_init__(self) -> None:
        for member in fields(self):
            if declared := member.metadata.get("is"):
                value = declared.checked(member.name, getattr(self, member.name))
                object.__setattr__(self, member.name, value)

    def walk(self, prefix: str = "") -> Iterator[tuple[str, Declaration, Any]]:
        """Each setting's dotted name, declaration and present value."""
        for member in fields(self):
            value = getattr(self, member.name)
            if isinstance(value, Group):
                yield from value.walk(f"{prefix}{member.name}.")
            else:
                yield prefix + member.name, member.metadata["is"], value

    def changed(self: GroupT, changes: Mapping[str, Any]) -> GroupT:
        """A copy with these values, given by dotted names or as nested mappings."""
        declared = {name: declaration for name, declaration, _ in self.walk()}
        values = {}
        for name, value in flatten(changes):
            if value is None and any(each.startswith(f"{name}.") for each in declared):
                continue  # A group whose lines are all commented out.
            if name not in declared:
                raise unknown_name("setting", name, declared)
            values[name] = declared[name].checked(name, value)
        return self._with(values)

    def _with(self: GroupT, values: Mapping[str, Any], prefix: str = "") -> GroupT:
        members = {
            name: old._with(values, f"{prefix}{name}.")
            if isinstance(old, Group)
            else values.get(prefix + name, old)
            for name, old in vars(self).items()
        }
        return replace(self, **members)


def flatten(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested mappings as dotted names and values."""
    for name, value in values.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value

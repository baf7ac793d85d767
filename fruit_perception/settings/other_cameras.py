"""The names of further cameras: a setting that perception and the planner share."""

import re
from dataclasses import dataclass, field
from typing import Any

from fruit_perception.core.errors import InputError
from fruit_perception.settings.declaration import Declaration


@dataclass(frozen=True)
class _Names(Declaration):
    """Each becomes a part of a topic's name."""

    def checked(self, name: str, value: Any) -> tuple[str, ...]:
        names: tuple[str, ...] = super().checked(name, value)
        for each in names:
            if not re.fullmatch(r"[A-Za-z]\w*", each, re.ASCII) or names.count(each) > 1:
                raise InputError(
                    f"{name} has {each!r}. Give each camera a name of its own, of letters, digits "
                    "and underscores."
                )
        return names


def other_cameras_setting() -> Any:
    """The `other_cameras` field of a Group."""
    about = (
        "Names of further cameras. Each has the main one's topics under its name. Put it under "
        "`/**`, for both nodes."
    )
    return field(default=(), metadata={"is": _Names((), about, live=False)})

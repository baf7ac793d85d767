"""What a run has to say about its input, counted and bounded however long the run is."""

import re
from collections.abc import Iterator

MOST_KINDS = 20


def kind_of(text: str) -> str:
    """The same for texts that differ only in their numbers."""
    return re.sub(r"[-+]?[0-9]+([.,][0-9]+)*(e[-+]?[0-9]+)?", "#", text)


class Notes:
    """Texts that differ only in their numbers count as one."""

    def __init__(self) -> None:
        self._by_kind: dict[str, tuple[str, int]] = {}

    def add(self, text: str) -> None:
        """The first text of a kind is kept. Kinds past the first MOST_KINDS count as one."""
        kind = kind_of(text)
        if kind not in self._by_kind and len(self._by_kind) >= MOST_KINDS:
            kind = text = "There were further problems."
        first, count = self._by_kind.get(kind, (text, 0))
        self._by_kind[kind] = first, count + 1

    def __iter__(self) -> Iterator[str]:
        for text, count in self._by_kind.values():
            yield text if count == 1 else f"{text} ({count} times)"

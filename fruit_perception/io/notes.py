"""What a run has to say about its input, counted and bounded however long the run is."""

import re
from collections.abc import Iterator

_MOST_NOTES = 20


class Notes:
    """Texts that differ only in their numbers count as one."""

    def __init__(self) -> None:
        self._by_kind: dict[str, tuple[str, int]] = {}

    def add(self, text: str) -> None:
        kind = re.sub(r"[0-9]+", "", text)
        if kind not in self._by_kind and len(self._by_kind) >= _MOST_NOTES:
            kind = text = "There were further problems."
        first, count = self._by_kind.get(kind, (text, 0))
        self._by_kind[kind] = first, count + 1

    def __iter__(self) -> Iterator[str]:
        for text, count in self._by_kind.values():
            yield text if count == 1 else f"{text} ({count} times)"

"""A run's warnings, or its reasons for unlocated fruit, with the frames that each one touches."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fruit_perception.io.notes import MOST_KINDS, kind_of

_MOST_SPANS = 6
_LONGEST_TEXT = 1000


@dataclass
class Remark:
    """All texts that differ only in their numbers. `text` is the first of them."""

    text: str
    camera: str = ""
    count: int = 0
    frames: int = 0
    last_index: int = -1
    spans: list[list[str]] = field(default_factory=list)
    """The names of the first and last frame of each unbroken stretch, for the first few."""
    later_frames: int = 0
    """How many of its frames come after `spans`."""
    varies: bool = False
    picture: int | None = None
    """The index of a frame of the report that shows it."""

    def where(self, total_frames: int, noun: str = "frame") -> str:
        """Such as "4 of 90 frames: 7 to 9, 30"."""
        spans = ", ".join(" to ".join(span) for span in self.spans)
        later = f" and {self.later_frames} more" * bool(self.later_frames)
        text = f"{self.frames} of {total_frames} {noun}{'s' * (total_frames != 1)}"
        text += f": {spans}{later}"
        return text + "; the numbers are from the first" * self.varies

    def add(self, index: int, frame_name: str) -> None:
        """Count one more text, in the frame of this index. Indices must not go back."""
        self.count += 1
        if index == self.last_index:
            return
        if self.spans and index == self.last_index + 1 and not self.later_frames:
            self.spans[-1][1:] = [frame_name]
        elif len(self.spans) < _MOST_SPANS:
            self.spans.append([frame_name])
        else:
            self.later_frames += 1
        self.frames, self.last_index = self.frames + 1, index


class Remarks:
    """Its size is bounded: kinds past the first MOST_KINDS count as one, called `others`."""

    def __init__(self, others: str) -> None:
        self._others = others
        self._by_kind: dict[tuple[str, str], Remark] = {}

    def add(self, text: str, index: int, frame_name: str, camera: str = "") -> Remark:
        """Each camera has its own remarks. `index` counts its frames, which come in order."""
        text = text[:_LONGEST_TEXT]
        kind = kind_of(text)
        if (camera, kind) not in self._by_kind and len(self._by_kind) >= MOST_KINDS:
            kind = text = self._others
        remark = self._by_kind.setdefault((camera, kind), Remark(text, camera))
        remark.add(index, frame_name)
        remark.varies |= text != remark.text
        return remark

    def __iter__(self) -> Iterator[Remark]:
        return iter(self._by_kind.values())

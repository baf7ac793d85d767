"""What a training pixel may be, and a picture with such labels."""

from enum import IntEnum
from typing import NamedTuple

from fruit_perception.core.arrays import Array


class Label(IntEnum):
    """Finer than the classes, since some pixels may belong to either of two."""

    LEAF = 0
    FRUIT = 1
    WOOD = 2  # Hard, and perhaps a line.
    HARD = 3  # Hard, and no line.
    SKY = 4
    DISTANT = 5  # Grass and the next row: far, or else leaves.
    ROD = 6  # Hard, and a line.
    INDOORS = 7  # Hard and no line, but for the odd plant, sky or cable.
    UNKNOWN = 8


class Picture(NamedTuple):
    """8-bit RGB, and a `Label` for each pixel."""

    color: Array
    labels: Array

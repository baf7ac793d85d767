"""The parallel arrays that the stages hand to each other: one row a fruit."""

from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np

Array: TypeAlias = np.ndarray
NO_MAP: Any = None
"""The second map of `cv2.remap` when the first holds both x and y. Its stubs lack that form."""
RowsT = TypeVar("RowsT", bound="Rows")


@dataclass(eq=False)
class Rows:
    """A dataclass whose fields are arrays or Rows of one length. A mask or indices select rows."""

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def __getitem__(self: RowsT, rows: Array | slice) -> RowsT:
        return type(self)(**{name: column[rows] for name, column in vars(self).items()})

    def __setitem__(self: RowsT, rows: Array | slice, values: RowsT) -> None:
        for name, column in vars(self).items():
            column[rows] = getattr(values, name)

    def joined(self: RowsT, *others: RowsT) -> RowsT:
        """These rows, then the others."""
        columns = zip(*(vars(each).values() for each in (self, *others)), strict=True)
        return type(self)(
            *(Rows.joined(*c) if isinstance(c[0], Rows) else np.concatenate(c) for c in columns)
        )


def dot(first: Array, second: Array) -> Array:
    """Dot products along the last axis. The other axes broadcast."""
    return np.einsum("...i,...i->...", first, second)


def length(vectors: Array) -> Array:
    """Along the last axis. np.linalg.norm spends longer on its arguments than on a few vectors."""
    return np.sqrt((vectors * vectors).sum(-1))


def unit(vectors: Array) -> Array:
    """Scaled to length 1 along the last axis. A zero vector stays zero."""
    return vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True) + 1e-30)


def row_medians(values: Array) -> Array:
    """Of each row's numbers, or NaN. NaN sorts last; np.nanmedian is far slower."""
    medians: Array = np.sort(values)[np.arange(len(values)), np.isfinite(values).sum(1) // 2]
    return medians

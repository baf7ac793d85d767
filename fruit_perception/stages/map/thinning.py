"""Which cubes to keep when there are too many."""

import numpy as np

from fruit_perception.core.arrays import Array, dot

BLOCK = 0.04
"""Metres. Away from the arm's ways, one cube stands for a block of this edge."""


def thinned(points: Array, blocks: Array, ways: Array, most: int) -> tuple[Array, Array]:
    """The rising rows of the `most` points (N, 3) to keep, and a row of each block that has none.

    `blocks` (N,) are the points' keys on a grid of BLOCK, and `ways` (M, 3) are where the arm will
    work. Up to half of the rows give each block one point. Those nearest to a way fill the rest.
    """
    _, first, block_of = np.unique(blocks, return_index=True, return_inverse=True)
    middles, ways = ((each - ways[0]).astype(np.float32) for each in (points[first], ways))
    squares = (dot(ways, ways) - 2 * middles @ ways.T).min(1) + dot(middles, middles)
    priority = squares[block_of]
    priority[first[np.argsort(squares)[: most // 2]]] = -1
    rows = np.sort(np.argpartition(priority, most)[:most])
    return rows, np.delete(first, block_of[rows])

"""Draw triangles into an image of inverse depth, in which 0 is nothing and larger is nearer."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import Images, compiled

Image: TypeAlias = Annotated[Array, np.float32, 2]
# Nearer than this, in metres, is the camera's own housing.
NEAR = 0.02


@compiled
def draw(triangles: Images, width: int, height: int) -> Array:
    """Triangles (N, 3, 3) in homogeneous pixels (u z, v z, z), from both sides.

    The edge functions are homogeneous too (Olano and Greer, 1997), so a triangle that reaches
    behind the camera needs no clipping.
    """
    image = np.zeros((height, width), np.float32)
    edges = np.zeros((3, 3))
    for corners in triangles:
        left, top, right, bottom = math.inf, math.inf, -math.inf, -math.inf
        for index in range(3):
            start, end = corners[index - 1], corners[index]
            for axis in range(3):
                first, second = np.float64(start[axis - 2]), np.float64(start[axis - 1])
                edges[index, axis] = first * end[axis - 1] - second * end[axis - 2]
            # The bounds hold each corner beyond the near plane, and where each edge crosses it.
            crossing = (start[2] - NEAR) / (start[2] - end[2])
            for share in (0.0 if start[2] >= NEAR else -1.0, crossing):
                if 0 <= share <= 1:
                    z = start[2] + share * (end[2] - start[2])
                    u = (start[0] + share * (end[0] - start[0])) / z
                    v = (start[1] + share * (end[1] - start[1])) / z
                    left, right = min(left, u), max(right, u)
                    top, bottom = min(top, v), max(bottom, v)
        volume = edges[2, 0] * corners[0, 0] + edges[2, 1] * corners[0, 1]
        volume += edges[2, 2] * corners[0, 2]
        if right < 0 or bottom < 0 or left > width or top > height or volume == 0:
            continue
        scale = 1 / volume
        for row in range(math.ceil(max(top, 0.0)), int(min(bottom, height - 1.0)) + 1):
            for column in range(math.ceil(max(left, 0.0)), int(min(right, width - 1.0)) + 1):
                least, inverse_depth = 0.0, 0.0
                for index in range(3):
                    weight = edges[index, 0] * column + edges[index, 1] * row + edges[index, 2]
                    least = min(least, weight * scale)
                    inverse_depth += weight * scale
                if least >= 0 and image[row, column] < inverse_depth <= 1 / NEAR:
                    image[row, column] = inverse_depth
    return image


@compiled
def widen_rows(image: Image, margin: float, least_pixels: float) -> Array:
    """Spread each pixel along its row, the nearer the further: `margin` is in pixels at 1 m."""
    widened = np.zeros(image.shape, np.float32)
    for row in range(image.shape[0]):
        for column in range(image.shape[1]):
            inverse_depth = image[row, column]
            if inverse_depth > 0:
                reach = int(margin * inverse_depth + least_pixels + 0.5)
                span = widened[row, max(column - reach, 0) : column + reach + 1]
                for index in range(len(span)):
                    span[index] = max(span[index], inverse_depth)
    return widened

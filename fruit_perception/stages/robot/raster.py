"""Draw triangles into an image of inverse depth, in which 0 is nothing and larger is nearer."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.compiled import Images, compiled, helper
from fruit_perception.core.target import Box

Image: TypeAlias = Annotated[Array, np.float32, 2]
Point: TypeAlias = tuple[float, float, float]
# Nearer than this, in metres, is the camera's own housing.
NEAR = 0.02


@compiled
def draw(triangles: Images, width: int, height: int) -> Array:
    """Triangles (N, 3, 3) in homogeneous pixels (u z, v z, z), from both sides.

    The edge functions are homogeneous too (Olano and Greer, 1997), so a triangle that reaches
    behind the camera needs no clipping.
    """
    image = np.zeros((height, width), np.float32)
    for index in range(len(triangles)):
        a, b, c = (
            _corner(triangles, index, 0),
            _corner(triangles, index, 1),
            _corner(triangles, index, 2),
        )
        bounds = _bounds(
            a, b, _bounds(b, c, _bounds(c, a, (float(width), float(height), -1.0, -1.0)))
        )
        left, top = math.ceil(max(bounds[0], 0.0)), math.ceil(max(bounds[1], 0.0))
        right, bottom = (
            math.floor(min(bounds[2], width - 1)),
            math.floor(min(bounds[3], height - 1)),
        )
        first, second, third = _cross(b, c), _cross(c, a), _cross(a, b)
        scale = 1 / (first[0] * a[0] + first[1] * a[1] + first[2] * a[2])
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                of_a = (first[0] * column + first[1] * row + first[2]) * scale
                of_b = (second[0] * column + second[1] * row + second[2]) * scale
                of_c = (third[0] * column + third[1] * row + third[2]) * scale
                if (
                    min(of_a, of_b, of_c) >= 0
                    and image[row, column] < of_a + of_b + of_c < 1 / NEAR
                ):
                    image[row, column] = of_a + of_b + of_c
    return image


@helper
def _corner(triangles: Array, index: int, corner: int) -> Point:
    u, v, z = triangles[index, corner, 0], triangles[index, corner, 1], triangles[index, corner, 2]
    return np.float64(u), np.float64(v), np.float64(z)  # type: ignore[return-value]


@helper
def _cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@helper
def _bounds(start: Point, end: Point, bounds: Box) -> Box:
    """Widened to an edge's start if that is beyond the near plane, and to where it crosses that."""
    left, top, right, bottom = bounds
    if start[2] >= NEAR:
        u, v = start[0] / start[2], start[1] / start[2]
        left, top, right, bottom = min(left, u), min(top, v), max(right, u), max(bottom, v)
    if (start[2] >= NEAR) != (end[2] >= NEAR):
        share = (start[2] - NEAR) / (start[2] - end[2])
        u = (start[0] + share * (end[0] - start[0])) / NEAR
        v = (start[1] + share * (end[1] - start[1])) / NEAR
        left, top, right, bottom = min(left, u), min(top, v), max(right, u), max(bottom, v)
    return left, top, right, bottom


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

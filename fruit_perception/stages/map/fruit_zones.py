"""Where the located fruit lie on the grid. Their range is known, and says much of what is near."""

import math

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.camera import Camera
from fruit_perception.core.compiled import Bytes2D, Floats2D, Singles2D, compiled, helper
from fruit_perception.stages.outputs import Locations

# The bits of a cell's zone.
ON_SKIN = 1  # its reading lies on a fruit or its calyx
FACE = 2  # well inside a fruit's outline
RIM = 4  # just outside it
STEM = 8  # where a fruit's stem must be

_FACE_RADII, _RIM_RADII = 0.8, 1.35
_SKIN_SLACK = 0.004  # metres, and as much again at 1 m for the depth's noise
_CALYX_RADIUS = 0.016
_STEM_LENGTH, _STEM_HALF_WIDTH = 0.03, 0.008


def fruit_zones(camera: Camera, depth: Array, fruit: Locations) -> tuple[Array, Array, Array]:
    """Each cell's zone bits; and the nearest fruit's depth in metres and its row modulo 256."""
    zones, ranges = np.zeros(depth.shape, np.uint8), np.full(depth.shape, np.inf, np.float32)
    owners = np.zeros(depth.shape, np.uint8)
    table = np.column_stack([fruit.position, fruit.axis, fruit.diameter / 2, fruit.length / 2])
    _mark(camera.fx, camera.fy, camera.cx, camera.cy, table, depth, zones, ranges, owners)
    return zones, ranges, owners


@compiled
def _mark(
    fx: float, fy: float, cx: float, cy: float, fruit: Floats2D, depth: Singles2D, zones: Bytes2D,
    ranges: Singles2D, owners: Bytes2D,
) -> None:  # fmt: skip
    height, width = depth.shape
    for index in range(len(fruit)):
        x, y, z = fruit[index, 0], fruit[index, 1], fruit[index, 2]
        axis_x, axis_y, axis_z = fruit[index, 3], fruit[index, 4], fruit[index, 5]
        radius, half_length = fruit[index, 6], fruit[index, 7]
        if not z > 0:
            continue
        slack = _SKIN_SLACK * (1 + z * z)
        wide, long = radius + slack, half_length + slack
        reach = max(_RIM_RADII * max(radius, half_length), half_length + _STEM_LENGTH)
        reach *= math.sqrt(x * x + y * y + z * z) / z
        top, bottom = int((y - reach) / z * fy + cy), int((y + reach) / z * fy + cy) + 2
        left, right = int((x - reach) / z * fx + cx), int((x + reach) / z * fx + cx) + 2
        by_wide, by_long, by_radius, by_half = wide**-2, long**-2, radius**-2, half_length**-2
        for row in range(_within(top, height), _within(bottom, height)):
            for column in range(_within(left, width), _within(right, width)):
                ray_x, ray_y = (column - cx) * (1 / fx), (row - cy) * (1 / fy)
                seen = depth[row, column]
                dx, dy, dz = ray_x * seen - x, ray_y * seen - y, seen - z
                along = dx * axis_x + dy * axis_y + dz * axis_z
                across_squared = dx * dx + dy * dy + dz * dz - along * along
                radii_squared = across_squared * by_wide + along * along * by_long
                from_top_squared = across_squared + (along - half_length) ** 2
                if radii_squared < 1 or from_top_squared < _CALYX_RADIUS**2:
                    zones[row, column] |= ON_SKIN

                # The ray's nearest point to the centre.
                nearest = (ray_x * x + ray_y * y + z) / (ray_x * ray_x + ray_y * ray_y + 1)
                dx, dy, dz = ray_x * nearest - x, ray_y * nearest - y, nearest - z
                along = dx * axis_x + dy * axis_y + dz * axis_z
                across_squared = dx * dx + dy * dy + dz * dz - along * along
                radii_squared = across_squared * by_radius + along * along * by_half
                zone = 0
                if radii_squared < _FACE_RADII**2:
                    zone = FACE
                elif (
                    0 < along < half_length + _STEM_LENGTH and across_squared < _STEM_HALF_WIDTH**2
                ):
                    zone, nearest = STEM, nearest + along * axis_z
                elif 1 < radii_squared < _RIM_RADII**2:
                    zone = RIM
                zones[row, column] |= zone
                if (zone or radii_squared <= 1) and nearest < ranges[row, column]:
                    ranges[row, column], owners[row, column] = nearest, index % 256


@helper
def _within(index: int, size: int) -> np.uint32:
    """Unsigned, since those index quicker."""
    return np.uint32(min(max(index, 0), size))

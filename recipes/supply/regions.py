"""Find single objects and leaves in photos that have no labels for them."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.random import Generator

from fruit_perception.core.arrays import Array


def stable_regions(color: Array, rng: Generator, green: bool) -> Iterator[tuple[Array, Array]]:
    """The box and mask of compact regions (MSER) in random order, no two at one place."""
    lightness, red, yellow = cv2.split(cv2.cvtColor(color, cv2.COLOR_RGB2LAB))
    finder = cv2.MSER.create(3, 350, color.size // 24, 0.5)
    regions = [
        points
        for channel in ([lightness] if green else [lightness, red, yellow])
        for points in finder.detectRegions(channel)[0]
    ]
    taken = np.zeros(color.shape[:2], bool)
    for index in rng.permutation(len(regions))[:400]:
        points = regions[index]
        x, y, width, height = cv2.boundingRect(points)
        is_compact = len(points) > 0.7 * cv2.contourArea(cv2.convexHull(points))
        if not is_compact or max(width, height) > 2.2 * min(width, height):
            continue
        columns, rows = points.T
        if taken[rows, columns].any() or (green and red[rows, columns].mean() > 121):
            continue
        mask: Array = np.zeros(color.shape[:2], np.uint8)
        mask[rows, columns] = taken[rows, columns] = 1
        mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
        yield np.array([x, y, x + width, y + height], float), mask


def tennis_balls(color: Array) -> Iterator[tuple[Array, Array]]:
    """The box and mask of each yellow-green ellipse."""
    hsv = cv2.cvtColor(color, cv2.COLOR_RGB2HSV)
    felt = cv2.inRange(hsv, np.array([25, 70, 70]), np.array([48, 255, 255]))
    for outline in cv2.findContours(felt, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        hull = cv2.convexHull(outline)
        x, y, width, height = cv2.boundingRect(hull)
        is_round = 0.68 < cv2.contourArea(hull) / (width * height) < 0.85
        is_round &= cv2.contourArea(outline) > 0.75 * cv2.contourArea(hull)
        if is_round and min(width, height) > max(20, 0.6 * max(width, height)):
            mask = cv2.fillConvexPoly(np.zeros_like(felt), hull, [1])
            yield np.array([x, y, x + width, y + height], float), mask
